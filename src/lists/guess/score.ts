// The one score that chooses among the readings of a list. A point is worth one line in a hundred.

import { memoized } from '../../text/memoized.ts';
import { filledCells, hasTwoCells, type Row, shareOf, type Table, usualLength } from '../table.ts';
import type { Column } from './columns.ts';
import { DELIMITERS } from './delimited.ts';
import type { HeaderChoice } from './header.ts';
import type { Layout } from './layouts.ts';
import {
  ANY_SIGN,
  ARROW,
  COLON,
  DASH,
  EQUALS,
  GAP,
  isSplitBy,
  SIGNS,
  type Sign,
  SPACE,
  splitOnce,
} from './signs.ts';

/** One whole way to read a list. */
export interface Candidate {
  readonly layout: Layout;
  /** A sample of the list in that layout, with its markup gone. */
  readonly table: Table;
  readonly header: HeaderChoice;
  /** The columns of the two sides. A list of single items has only one. */
  readonly sides: readonly Column[];
}

/** Two readings that differ by less than `ask` need a question, and by less than `doubt` a warning. */
export const MARGINS = { ask: 2, doubt: 4 };

export function score({ layout, table, header, sides }: Candidate, isCsv: boolean): number {
  return pointsForLayout(layout, table, isCsv) + header.points + sum(sides.map(({ points }) => points));
}

/** How seldom each sign is anything but a separator. A tab is never text, and a colon often is. */
// biome-ignore format: one line
const TRUST = new Map<string | Sign, number>([['\t', 32], ['|', 24], [ARROW, 12], [EQUALS, 8], [';', 8], [',', 8], [DASH, 4], [COLON, 4]]);

/** Points for the lines that a layout splits, and for how much its separator looks like one. */
const pointsForLayout = memoized(1, (layout: Layout, table: Table, isCsv: boolean): number => {
  const { separator, texts } = layout;
  // Single items win if nothing splits half of the lines, unless tabs or equals signs would be left on cards.
  if (table.form === 'items') return 56 - 200 * shareOf(texts, (text) => /\t\s*\S|=/.test(text));
  if (layout.isOnlyOffered) return -200;
  // A table, or a pattern that every line keeps to, leaves no doubt.
  if (!separator) return 200;

  // Half pairs count, but a spreadsheet of one column also ends each of its lines with delimiters.
  const hasPairs = table.form === 'typed' || separator === '\t' || table.rows.some(hasTwoCells);
  const split = hasPairs ? table.rows.filter(({ cells }) => cells.length > 1) : [];
  // A first side that is the same on every line is a label, such as `Translate:`.
  const isLabel = split.length > 2 && variety(split, 0) === 1 / split.length;
  return sum([
    (100 * split.length) / Math.max(1, table.rows.length),
    TRUST.get(separator) ?? 0,
    isLabel ? -40 : 0,
    typeof separator === 'string'
      ? pointsForDelimiter(separator, texts, split, isCsv)
      : pointsForSign(separator, layout, split, isCsv),
  ]);
});

function pointsForDelimiter(
  delimiter: string,
  texts: readonly string[],
  split: readonly Row[],
  isCsv: boolean,
): number {
  const holding = texts.filter((text) => text.includes(delimiter));
  const length = usualLength(split);
  return sum([
    isCsv ? 20 : 0,
    // A comma or a semicolon with a space after it is punctuation, and a comma between digits is part of a number.
    ',;'.includes(delimiter) ? -28 * shareOf(holding, (text) => text.includes(`${delimiter} `)) : 0,
    delimiter === ',' ? -8 * shareOf(holding, (text) => !/(?<!\d),|,(?!\d)/.test(text)) : 0,
    // A real delimiter gives every row the same number of cells.
    -10 * shareOf(split, ({ cells }) => cells.length !== length),
  ]);
}

function pointsForSign(
  sign: Sign,
  { texts, isFound }: Layout,
  split: readonly Row[],
  isCsv: boolean,
): number {
  if (sign === SPACE && isFound) return startsWithTerms(split) ? -47 : -67;
  if (sign === GAP || sign === ANY_SIGN) {
    // Wide gaps, and a mixture of signs, are also in many lists that have a real separator.
    const splitsMost = (other: string | Sign): boolean =>
      shareOf(texts, (text) => (typeof other === 'string' ? text.includes(other) : isSplitBy(text, other))) >
      0.5;
    return [...SIGNS, ...DELIMITERS].some(splitsMost) ? -60 : sign === GAP ? 6 : 10;
  }
  // In a spreadsheet an equals sign is part of a sum, and a colon with no space is often part of a time.
  const isSum = isCsv && sign === EQUALS;
  const isSpaced = sign === ARROW || shareOf(texts, (text) => hasSpaceBeside(sign, text)) > 0.25;
  return sum([
    isSpaced && !isSum ? 10 : sign === COLON || isSum ? -8 : 0,
    // One character that is found inside words, as in `twenty-one`, leaves halves that come again and again.
    isFound && sign.text.length === 1 ? -100 * (1 - Math.min(variety(split, 0), variety(split, 1))) : 0,
  ]);
}

function hasSpaceBeside(sign: Sign, text: string): boolean {
  const [before = text, after = ''] = splitOnce(text, sign) ?? [];
  return /^\s|\s$/.test(text.slice(before.trimEnd().length, text.length - after.trimStart().length));
}

/** Whether each line could be a word and its meaning: two words, or a first word of some length that no other line has. */
function startsWithTerms(rows: readonly Row[]): boolean {
  const areTerms = variety(rows, 0) === 1 && rows.every(({ cells: [first = ''] }) => first.length > 3);
  return rows.length >= 4 && (areTerms || rows.every(({ cells }) => !cells[1]?.includes(' ')));
}

/** The share of the rows that have a text of their own in one of their filled cells. */
function variety(rows: readonly Row[], place: number): number {
  return new Set(rows.map((row) => filledCells(row)[place])).size / Math.max(1, rows.length);
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);
