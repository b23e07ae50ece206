// A file of any kind becomes a table: rows of cells, which still have their markup.
import type { Dropped, Split } from '../decks/report.ts';

export interface NumberedLine {
  /** From 1. */
  readonly line: number;
  readonly text: string;
}

export interface Row {
  readonly line: number;
  /** For a row that takes several lines. */
  laterLines?: number[];
  /** A line that is no pair at all, such as a heading, has one. */
  readonly cells: string[];
  /** Its text that could never be a side, such as the tags of an Anki note. */
  unused?: readonly string[];
  /** Whether it heads a later table, of several that make one list. */
  readonly isHeader?: boolean;
  /** For each column in which a merged cell covers it, the line that this cell starts on. */
  readonly mergedFrom?: readonly (number | undefined)[];
}

export interface Table {
  readonly rows: readonly Row[];
  readonly split: Split;
  /**
   * `typed` lines were split at a sign, `cells` are a spreadsheet's, and `items` are whole lines. A `table` is
   * cells whose first row is known to be a header.
   */
  readonly form: 'typed' | 'cells' | 'items' | 'table';
  /** The columns' names, where the file gives them somewhere other than in a row. */
  readonly names?: readonly string[];
  readonly dropped?: readonly Dropped[];
  /** These are suggested as sides only if too few others could be. */
  readonly hiddenColumns?: readonly number[];
  /** These are sides only if someone chooses them. */
  readonly spareColumns?: readonly number[];
}

/** More lines or cells than this would take too much memory. */
export const MOST_ROWS = 480_000;
export const MOST_CELLS = 2_000_000;

/** Stands in a cell for what can't be read exactly. Its line is left out. It is a control code, so it is shown as `?`. */
export const UNREADABLE = '\x18';

export const filledCells = ({ cells }: Row): string[] => cells.filter(Boolean);

export const hasTwoCells = (row: Row): boolean => filledCells(row).length > 1;

/** Whether some headings all come again, as they do over two lists side by side. */
export function repeatsItself(headings: readonly string[]): boolean {
  const { size } = new Set(headings);
  return (
    size > 1 &&
    headings.length % size === 0 &&
    headings.length > size &&
    headings.every((heading, place) => heading === headings[place % size])
  );
}

/** The commonest number of cells, among rows that have more than one. */
export function usualLength(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of sampleOf(rows))
    if (cells.length > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? Infinity;
}

/** Whether numbers are numbering. They may skip, as in a sample of a long list, or start again under a new heading. */
export function countsUp(numbers: readonly number[]): boolean {
  const rises = (number: number, index: number): boolean =>
    index === 0 || number > (numbers[index - 1] ?? 0) || (number === 1 && numbers[index + 1] === 2);
  const isDense = shareOf(numbers.slice(1), (number, index) => number === (numbers[index] ?? 0) + 1) >= 0.5;
  return (
    numbers.length >= 2 &&
    isDense &&
    shareOf(numbers, (number, index) => number >= 0 && rises(number, index)) >= 0.9
  );
}

/** Columns past this one are never looked at. */
export const MOST_COLUMNS = 100;

/** The line under the header of a table in Markdown. */
export const TABLE_RULE = /^[ |]{0,4}:?-+:? *\|[-:| ]*$/m;

export const isComment = (text: string): boolean => text.trimStart().startsWith('#');

const SAMPLE_RUN = 25;

/** Enough of a long list to judge it by. Runs of lines are taken, because a list may repeat a pattern. */
export function sampleOf<T>(items: readonly T[], most = 1000): readonly T[] {
  if (items.length <= most) return items;
  const runs = most / SAMPLE_RUN;
  const starts = Array.from({ length: runs }, (_, run) => Math.floor((run * items.length) / runs));
  return starts.flatMap((start) => items.slice(start, start + SAMPLE_RUN));
}

export function shareOf<T>(items: readonly T[], isSo: (item: T, index: number) => boolean): number {
  return items.length === 0 ? 0 : items.filter(isSo).length / items.length;
}

/** Runs a step that may be slow, in a way that lets Ctrl-C and Ctrl-Z through. */
export type Interruptibly = <T>(work: () => T, isSlow: boolean) => T;

/** A line, or a row as people would write it. */
export function asLine(piece: Row | NumberedLine): NumberedLine {
  if ('text' in piece) return piece;
  return { line: piece.line, text: [...filledCells(piece), ...(piece.unused ?? [])].join(' = ') };
}

/** The lines that a cell takes, which are several if it is merged down. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

/** A row's `mergedFrom`. `above` has the span of each column's latest cell. */
export function mergedInto(line: number, above: readonly Span[]): Row['mergedFrom'] {
  const starts = above.map(({ first, last }) => (last >= line ? first : undefined));
  return starts.some(Boolean) ? starts : undefined;
}

/** A line such as `---`, which only parts others. */
export const isRule = (text: string): boolean => /^\s*[-*_=]{3,}\s*$/.test(text);
