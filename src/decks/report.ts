// How a list was read, as plain facts. Each front end puts them into words.

/** Where the two sides were found. A `separator` is as it is written in the file. */
export type Split =
  | { readonly by: 'separator'; readonly separator: string }
  | { readonly by: 'tables'; readonly count: number }
  | { readonly by: 'items' | 'two-lines' | 'any-sign' | 'cells' };

/** What is plainly no pair, in the order in which a summary names it. */
export const SKIPPED = [
  'title',
  'header',
  'other-table',
  'other-line',
  'table',
  'comment',
  'empty-row',
  'repeat',
] as const;
export type Skipped = Partial<Record<(typeof SKIPPED)[number], number>>;

/** Why a line that may have been meant as a pair is not played. */
export type Reason =
  | 'heading'
  | 'half-pair'
  | 'long'
  | 'media'
  | 'cloze'
  | 'extra-column'
  | 'unprintable'
  | 'unreadable'
  | 'damaged'
  | 'note';

/** What was taken off the sides that are played. */
export type Dropped =
  'numbers' | 'bullets' | 'labels' | 'markup' | 'struck-out' | 'remarks' | 'hidden' | 'readings' | 'prose';

export interface Report {
  readonly pairs: number;
  readonly split: Split;
  readonly sheet?: string;
  /** The two that were taken, counted from 1, if there were others. */
  readonly columns?: readonly number[];
  readonly codePage?: string;
  readonly skipped: Skipped;
  /** Each with the numbers of its lines. */
  readonly leftOut: readonly (readonly [Reason, readonly number[]])[];
  readonly dropped: readonly Dropped[];
  /** A line that looks like a header, but was read as a pair. */
  readonly headerLike?: number;
}

/** What a list that is not Unicode may be in, the commoner first. UTF-8 is for one that only some damage has spoilt. */
// biome-ignore format: several to a line
export const CODE_PAGES = [
  'windows-1252', 'macintosh', 'windows-1251', 'windows-1250', 'windows-1254', 'windows-1253', 'gbk', 'shift_jis',
  'euc-kr', 'big5', 'windows-1256', 'windows-1255', 'windows-1257', 'windows-874', 'utf-8',
] as const;
export type CodePage = (typeof CODE_PAGES)[number];
