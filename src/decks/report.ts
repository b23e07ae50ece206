// How a list was read, as plain facts. Each front end puts them into words.

/** Where the two sides were found. A `separator` is as it is written in the file. */
export type Split =
  | { readonly by: 'separator'; readonly separator: string }
  | { readonly by: 'tables'; readonly count: number }
  | { readonly by: 'items' | 'two-lines' | 'any-sign' | 'cells' };

/** The separator that stands for a wide gap or a change of script. One space stands for any space. */
export const WIDE_GAP = '  ';

/** What a summary only counts, in the order in which it does so. */
export const SKIPPED = [
  'title',
  'header',
  'other-part',
  'other-column',
  'other-line',
  'comment',
  'empty-row',
  'repeat',
] as const;
type Skipped = (typeof SKIPPED)[number];

/** Why a line that may have been meant as a pair is not played. */
export type Reason =
  | 'heading'
  | 'no-separator'
  | 'hash'
  | 'half-pair'
  | 'long'
  | 'media'
  | 'cloze'
  | 'extra-column'
  | 'unprintable'
  | 'unreadable'
  | 'damaged'
  | 'note';

/** Text that was taken off a side. */
const TAKEN_OFF = ['struck-out', 'remarks', 'hidden', 'readings'] as const;
type TakenOff = (typeof TAKEN_OFF)[number];

/** All that the sides which are played may have lost. */
export type Dropped = TakenOff | 'numbers' | 'bullets' | 'markers' | 'labels' | 'markup';

/** Why some text of a file is on no card. */
export type Omission = Skipped | Reason | TakenOff;

export const isSkipped = (omission: Omission): omission is Skipped =>
  SKIPPED.some((kind) => kind === omission);
export const isTakenOff = (omission: Omission): omission is TakenOff =>
  TAKEN_OFF.some((kind) => kind === omission);

/** A part of a file. `--sheet` takes its `name`, which only a sheet and a key have from the file itself. */
export interface PartLabel {
  readonly kind: 'sheet' | 'key' | 'text' | 'tables' | 'lists' | 'paragraphs' | 'margins';
  readonly name: string;
}

export interface Report {
  readonly pairs: number;
  readonly split: Split;
  readonly sheet?: string;
  /** Those that were taken, counted from 1, if there were others. */
  readonly columns?: readonly number[];
  readonly codePage?: string;
  /** Whether all the text of the file is on the cards. */
  readonly isComplete: boolean;
  readonly skipped: Partial<Record<Skipped, number>>;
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
