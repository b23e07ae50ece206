// Finds the pairs among a sheet's rows, and notes each row that is left out.

import { type Pair, pairKey, type ReadOptions } from '../../decks/deck.ts';
import { faceFault, USUAL_FACE_WIDTH } from '../../decks/faces.ts';
import type { Reason } from '../../decks/report.ts';
import { addTo } from '../../text/collections.ts';
import { hasControls } from '../../text/safe.ts';
import { widthOf } from '../../text/width.ts';
import { DAMAGE } from '../encoding.ts';
import { type IsPicture, isCloze } from '../formats/markup.ts';
import { countsUp, type Row, shareOf, type Table, UNREADABLE, usualLength } from '../table.ts';
import type { TidyTable } from './candidates.ts';

export interface FoundPairs {
  readonly pairs: readonly Pair[];
  /** The line of each pair. */
  readonly lines: readonly number[];
  readonly repeats: number;
  readonly hasLongSides: boolean;
  /** The numbers of the lines that are left out, for each reason. */
  readonly leftOut: ReadonlyMap<Reason, readonly number[]>;
}

const SECTION =
  /^(?:lesson|unit|week|chapter|part|section|day|list|topic|lektion|kapitel|lecci[oó]n|unidad|leçon|lezione|урок) ?(\d+)$/i;
export const NUMBERED = /^\(?(\d+)(?:[.)、]\s*(?=[^\d\s])|[.)]\s+)/;
const BARE_NUMBERED = /^(\d+) (?=\p{L}{2})/u;

/** How the sides are taken from a row. `numbering` is taken off each front. */
interface SideOptions extends Pick<ReadOptions, 'lastCell' | 'keepLong'> {
  readonly sides: readonly number[];
  readonly numbering?: RegExp;
  readonly isPicture: IsPicture;
}

export function findPairs(
  table: TidyTable,
  body: readonly Row[],
  { sides, numbering, lastCell, keepLong, isPicture }: SideOptions,
): FoundPairs {
  const { mediaLines } = table;
  const [frontColumn = 0, backColumn = table.form === 'typed' ? frontColumn + 1 : frontColumn] = sides;
  const separator = table.split.by === 'separator' ? table.split.separator : undefined;
  const mostCells =
    table.form === 'cells' && separator && separator !== '\t' && !lastCell ? usualLength(body) : Infinity;

  const sidesOf = ({ cells }: Row): Pair => {
    const [first = '', ...later] = lastCell
      ? cells.slice(frontColumn).filter(Boolean)
      : [cells[frontColumn], cells[backColumn]];
    const front = numbering ? first.replace(numbering, '') : first;
    return { front, back: backColumn === frontColumn && !lastCell ? front : (later.at(-1) ?? '') };
  };
  const whyHalfEmpty = ({ line, cells }: Row): Reason => {
    if (mediaLines.has(line)) return 'media';
    return cells.length > 1 ? 'half-pair' : 'heading';
  };
  const read = (row: Row): Pair | Reason => {
    const { front, back } = sidesOf(row);
    if (isCloze(front) || isCloze(back)) return 'cloze';
    if (front.includes(UNREADABLE) || back.includes(UNREADABLE)) return 'unreadable';
    if (front.includes(DAMAGE) || back.includes(DAMAGE)) return 'damaged';
    if (!front || !back) return whyHalfEmpty(row);
    // A comma that should have been quoted has moved the sides along.
    if (row.cells.length > mostCells && row.cells.slice(mostCells).some(Boolean)) return 'extra-column';
    if (table.form === 'typed' && separator !== '=' && isSectionTitle(front, back)) return 'heading';
    if (hasControls(front) || hasControls(back)) return 'unprintable';
    if (faceFault(front) || faceFault(back)) return 'long';
    return { front: front.normalize(), back: back.normalize() };
  };
  const readings = body.map(read);
  const fits = (reading: Pair | Reason, width: number): boolean =>
    typeof reading !== 'string' && widthOf(reading.front) <= width && widthOf(reading.back) <= width;
  // Every card is as large as the longest side, so a few long sides are left out to keep the cards small.
  const whole = readings.filter((reading) => typeof reading !== 'string' || reading === 'long');
  const short = whole.filter((reading) => fits(reading, USUAL_FACE_WIDTH)).length;
  const isShort = !keepLong && short >= 2 && short >= whole.length / 2;
  // A picture's name is not on its card.
  const fitsAsPictures = ({ front, back }: Pair): boolean =>
    [front, back].every((side) => widthOf(side) <= USUAL_FACE_WIDTH || isPicture(side));

  const pairs = new Map<string, Pair>();
  const leftOut = new Map<Reason, number[]>(
    table.notes ? [['note', table.notes.map(({ line }) => line)]] : [],
  );
  const lines: number[] = [];
  let repeats = 0;
  readings.forEach((reading, index) => {
    if (
      typeof reading === 'string' ||
      (isShort && !fits(reading, USUAL_FACE_WIDTH) && !fitsAsPictures(reading))
    ) {
      const reason = typeof reading === 'string' ? reading : 'long';
      addTo(leftOut, reason, body[index]?.line ?? 0);
      return;
    }
    const key = pairKey(reading);
    if (pairs.has(key)) repeats++;
    else {
      pairs.set(key, reading);
      lines.push(body[index]?.line ?? 0);
    }
  });
  return { pairs: [...pairs.values()], lines, repeats, leftOut, hasLongSides: !isShort };
}

/** A line with no separator goes on with the answer above it, as Quizlet exports an answer of several lines. */
export function withLinesJoined(rows: readonly Row[]): Row[] {
  const joined: Row[] = [];
  for (const { line, cells } of rows) {
    const above = joined.at(-1)?.cells ?? [];
    if (cells.length === 1 && above.length > 1) above.push(`${above.pop()} ${cells[0]}`.trim());
    else joined.push({ line, cells: [...cells] });
  }
  return joined;
}

/** Such as `Lesson 3: Food`, but not `day 3 - día 3`. */
function isSectionTitle(front: string, back: string): boolean {
  const number = SECTION.exec(front)?.[1];
  return number !== undefined && !back.includes(number);
}

/** The numbers that count up at the start of the fronts, if there are any, and whether they are only numbering. */
export function leadingNumbers(
  { form, split }: Table,
  body: readonly Row[],
  column: number,
): { pattern: RegExp; isNumbering: boolean } | undefined {
  const fronts = body
    .slice(0, 200)
    .filter(({ cells }) => form === 'items' || cells.length > 1)
    .map(({ cells }) => cells[column] ?? '');
  for (const pattern of [NUMBERED, BARE_NUMBERED]) {
    const numbered = fronts.filter((front) => pattern.test(front));
    if (
      numbered.length <= fronts.length / 2 ||
      !countsUp(numbered.map((front) => Number(pattern.exec(front)?.[1])))
    )
      continue;
    const rests = numbered.map((front) => front.replace(pattern, ''));
    // They may be all that tells the fronts apart, as in `1. May` and `2. May`.
    const areNeeded = new Set(rests).size <= 0.7 * rests.length;
    // A bare number may be part of a sum, or count something, as in `2 pears`.
    const isSum = split.by === 'separator' && split.separator === '=';
    const mayCount =
      form !== 'typed' || isSum || rests.length < 8 || shareOf(rests, (rest) => rest.endsWith('s')) > 0.7;
    return { pattern, isNumbering: !areNeeded && (pattern === NUMBERED || !mayCount) };
  }
  return undefined;
}
