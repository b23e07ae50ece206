// Decides for each row of a table whether it is a pair, and if not, why.

import { type Pair, pairKey, type ReadOptions } from '../../decks/deck.ts';
import { faceFault, USUAL_FACE_WIDTH } from '../../decks/faces.ts';
import type { Reason } from '../../decks/report.ts';
import { hasControls } from '../../text/safe.ts';
import { widthOf } from '../../text/width.ts';
import { DAMAGE } from '../encoding.ts';
import { type IsPicture, isCloze } from '../formats/markup.ts';
import { asLine, countsUp, type Row, shareOf, type Table, UNREADABLE, usualLength } from '../table.ts';
import type { TidyTable } from './candidates.ts';
import { isFramed } from './signs.ts';

/** What becomes of a row: a pair, or the reason why it is none. */
export type Fate = Pair | Reason | 'repeat';

const SECTION =
  /^(?:lesson|unit|week|chapter|part|section|day|list|topic|lektion|kapitel|lecci[oó]n|unidad|leçon|lezione|урок) ?(\d+)$/i;
export const NUMBERED = /^\(?(\d+)(?:[.)、]\s*(?=[^\d\s])|[.)]\s+)/;
/** What a spreadsheet writes for a formula that failed, in any of its languages: `#N/A`, `#DIV/0!`, `#¿NOMBRE?`. */
const ERROR_VALUE = /^#(?:N\/[AD]|NV|Н\/Д|GETTING_DATA|[¡¿]?\p{Lu}{3,}(?:\/0)?[!?])$/u;
const BARE_NUMBERED = /^(\d+) (?=\p{L}{2})/u;

/** How the sides are taken from a row. `numbering` is taken off each front. */
export interface SideOptions extends Pick<ReadOptions, 'lastCell' | 'keepLong'> {
  /** The columns of the front and of the back. For single items, they are the same. */
  readonly sides: readonly [number, number];
  readonly numbering?: RegExp;
  readonly isPicture: IsPicture;
}

/** The columns that hold this row's sides. */
export function sidesIn({ cells }: Row, { sides, lastCell }: SideOptions): readonly [number, number] {
  if (!lastCell) return sides;
  const [front = sides[0], ...later] = [...cells.keys()].filter(
    (column) => column >= sides[0] && cells[column],
  );
  return [front, later.at(-1) ?? cells.length];
}

export function judgeRows(
  table: TidyTable,
  body: readonly Row[],
  options: SideOptions,
): { fates: Fate[]; hasLongSides: boolean } {
  const { numbering, lastCell, keepLong, isPicture } = options;
  const separator = table.split.by === 'separator' ? table.split.separator : undefined;
  const isDelimited = table.form === 'cells' && separator !== undefined;
  const mostCells = isDelimited && separator !== '\t' && !lastCell ? usualLength(body) : Infinity;

  const whyHalfEmpty = ({ line, cells }: Row): Reason => {
    if (table.mediaLines.has(line)) return 'media';
    if (cells.length > 1 || !(separator || table.form === 'typed')) return 'half-pair';
    return isFramed(cells[0] ?? '') ? 'heading' : 'no-separator';
  };
  const read = (row: Row): Pair | Reason => {
    const [frontColumn, backColumn] = sidesIn(row, options);
    const first = row.cells[frontColumn] ?? '';
    const front = numbering ? first.replace(numbering, '') : first;
    const back = backColumn === frontColumn ? front : (row.cells[backColumn] ?? '');
    const flaw = flawIn(front, isDelimited) ?? flawIn(back, isDelimited);
    if (flaw) return flaw;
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

  const dealt = new Set<string>();
  const fates = readings.map((reading): Fate => {
    if (typeof reading === 'string') return reading;
    if (isShort && !fits(reading, USUAL_FACE_WIDTH) && !fitsAsPictures(reading)) return 'long';
    const key = pairKey(reading);
    if (dealt.has(key)) return 'repeat';
    dealt.add(key);
    return reading;
  });
  return { fates, hasLongSides: !isShort };
}

function flawIn(side: string, isDelimited: boolean): Reason | undefined {
  if (isCloze(side)) return 'cloze';
  if (side.includes(UNREADABLE) || (isDelimited && ERROR_VALUE.test(side))) return 'unreadable';
  return side.includes(DAMAGE) ? 'damaged' : undefined;
}

/** A side that is merged down belongs to each of its rows. A heading does not, because it is not among them. */
export function withMergedSides(rows: readonly Row[], columns: readonly number[]): readonly Row[] {
  if (!rows.some(({ mergedFrom }) => mergedFrom)) return rows;
  const cellsAt = new Map(rows.map(({ line, cells }) => [line, cells]));
  return rows.map((row) => {
    const cells = [...row.cells];
    for (const column of columns) {
      const merged = cellsAt.get(row.mergedFrom?.[column] ?? 0)?.[column];
      if (merged) cells[column] ||= merged;
    }
    return { ...row, cells: Array.from(cells, (cell) => cell ?? '') };
  });
}

/** Gives each further list a row of its own, with its sides moved to the columns of the first. */
export function withListsStacked(
  rows: readonly Row[],
  lists: readonly (readonly number[])[],
): readonly Row[] {
  const [first = [], ...further] = lists;
  if (further.length === 0) return rows;
  const moved = further.flat();
  return rows.flatMap((row) => {
    const own = { ...row, cells: row.cells.map((cell, column) => (moved.includes(column) ? '' : cell)) };
    const beside = further.map((columns) => ({
      line: row.line,
      cells: row.cells.map((_, column) => row.cells[columns[first.indexOf(column)] ?? -1] ?? ''),
    }));
    return [own, ...beside].filter((each) => asLine(each).text !== '');
  });
}

/** A line with no separator goes on with the answer above it, as Quizlet exports an answer of several lines. */
export function withLinesJoined(rows: readonly Row[]): Row[] {
  const joined: Row[] = [];
  for (const row of rows) {
    const { cells } = row;
    const above = joined.at(-1)?.cells ?? [];
    if (cells.length === 1 && above.length > 1) above.push(`${above.pop()} ${cells[0]}`.trim());
    else joined.push({ ...row, cells: [...cells] });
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
