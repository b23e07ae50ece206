// Finds the pairs among a sheet's rows, and notes each row that is left out.
import { hasControls } from '../../text/safe.ts';
import { widthOf } from '../../text/width.ts';
import { type Pair, pairKey } from '../deck.ts';
import { faceFault, MAX_FACE_WIDTH, USUAL_FACE_WIDTH } from '../faces.ts';
import { type Columns, commonestLength, countsUp } from './columns.ts';
import type { Row, Sheet } from './sheet.ts';

export type Reason =
  | 'heading'
  | 'half pair'
  | 'long line'
  | 'picture or sound'
  | 'cloze note'
  | 'line with an extra column'
  | 'unprintable line';

export interface FoundPairs {
  readonly pairs: readonly Pair[];
  readonly repeats: number;
  readonly hasLongSides: boolean;
  /** The numbers of the lines. */
  readonly leftOut: ReadonlyMap<Reason, readonly number[]>;
}

const SECTION =
  /^(?:lesson|unit|week|chapter|part|section|day|list|topic|lektion|kapitel|lecci[oó]n|unidad|leçon|lezione|урок) ?(\d+)$/i;
const NUMBERED = /^\(?(\d+)(?:[.)、]\s*(?=[^\d\s])|[.)]\s+)/;
const BARE_NUMBERED = /^(\d+) (?=\p{L}{2})/u;

/** `mediaLines` had a picture or a sound in place of some text. */
export function findPairs(
  sheet: Sheet,
  body: readonly Row[],
  columns: Columns,
  mediaLines: ReadonlySet<number>,
): FoundPairs {
  const [frontColumn = 0, backColumn = sheet.form === 'typed' ? frontColumn + 1 : frontColumn] =
    columns.sides;
  const numbering = numberingOf(sheet, body, frontColumn);
  const usualLength =
    sheet.form === 'delimited' && sheet.separator !== '\t' ? commonestLength(body) : Infinity;

  const read = ({ line, cells }: Row): Pair | Reason => {
    const front = numbering ? (cells[frontColumn] ?? '').replace(numbering, '') : (cells[frontColumn] ?? '');
    const back = backColumn === frontColumn ? front : (cells[backColumn] ?? '');
    if (front.includes('{{c') || back.includes('{{c')) return 'cloze note';
    if (!front || !back)
      return mediaLines.has(line) ? 'picture or sound' : cells.length > 1 ? 'half pair' : 'heading';
    // A comma that should have been quoted has moved the sides along.
    if (cells.length > usualLength && cells.slice(usualLength).some(Boolean))
      return 'line with an extra column';
    if (sheet.form === 'typed' && sheet.separator !== '=' && isSectionTitle(front, back)) return 'heading';
    if (hasControls(front) || hasControls(back)) return 'unprintable line';
    return faceFault(front) || faceFault(back)
      ? 'long line'
      : { front: front.normalize(), back: back.normalize() };
  };
  const readings = body.map(read);
  const fits = (reading: Pair | Reason, width: number): boolean =>
    typeof reading !== 'string' && widthOf(reading.front) <= width && widthOf(reading.back) <= width;
  // Every card is as large as the longest side, so a few long ones are not worth it.
  const whole = readings.filter((reading) => typeof reading !== 'string' || reading === 'long line');
  const short = whole.filter((reading) => fits(reading, USUAL_FACE_WIDTH)).length;
  const isShort = short >= 2 && short >= whole.length / 2;

  const pairs = new Map<string, Pair>();
  const leftOut = new Map<Reason, number[]>();
  let repeats = 0;
  readings.forEach((reading, index) => {
    if (typeof reading === 'string' || !fits(reading, isShort ? USUAL_FACE_WIDTH : MAX_FACE_WIDTH)) {
      const reason = typeof reading === 'string' ? reading : 'long line';
      if (!leftOut.has(reason)) leftOut.set(reason, []);
      leftOut.get(reason)?.push(body[index]?.line ?? 0);
      return;
    }
    const key = pairKey(reading);
    if (pairs.has(key)) repeats++;
    else pairs.set(key, reading);
  });
  return { pairs: [...pairs.values()], repeats, leftOut, hasLongSides: !isShort };
}

/** Such as `Lesson 3: Food`, but not `day 3 - día 3`. */
function isSectionTitle(front: string, back: string): boolean {
  const number = SECTION.exec(front)?.[1];
  return number !== undefined && !back.includes(number);
}

/** Numbers that count up are dropped, unless they are what tells the fronts apart, as in `1. May`, `2. May`. */
function numberingOf({ form, separator }: Sheet, body: readonly Row[], column: number): RegExp | undefined {
  const fronts = body
    .slice(0, 200)
    .filter(({ cells }) => form === 'whole' || cells.length > 1)
    .map(({ cells }) => cells[column] ?? '');
  // A bare number may well be part of a sum or a phrase, so it takes a longer list to be sure.
  const mayBeBare = form === 'typed' && separator !== '=' && fronts.length >= 8;
  return [NUMBERED, ...(mayBeBare ? [BARE_NUMBERED] : [])].find((pattern) => {
    const numbered = fronts.filter((front) => pattern.test(front));
    const rests = new Set(numbered.map((front) => front.replace(pattern, '')));
    const numbers = numbered.map((front) => Number(pattern.exec(front)?.[1]));
    return numbered.length > fronts.length / 2 && rests.size > 0.7 * numbered.length && countsUp(numbers);
  });
}
