// A file of any kind becomes a sheet: rows of cells, which still have their markup.

export interface NumberedLine {
  /** From 1. */
  readonly line: number;
  readonly text: string;
}

export interface Row {
  readonly line: number;
  /** A line that is no pair at all, such as a heading, has one. */
  readonly cells: string[];
}

export interface Sheet {
  readonly rows: readonly Row[];
  /** How it was split, to follow "Read 8 pairs,". */
  readonly how: string;
  /** `typed` lines were split at a sign, `delimited` ones are a spreadsheet's, and `whole` ones are single items. */
  readonly form: 'typed' | 'delimited' | 'whole' | 'table';
  readonly separator?: string;
}

/** Further ones are never looked at. */
export const MOST_COLUMNS = 100;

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
