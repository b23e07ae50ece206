// What a deck is made of.
import type { Report } from './report.ts';

/** Two faces that match. A picture is paired with itself. */
export interface Pair {
  readonly front: string;
  readonly back: string;
}

/** What options or players have said about how to read a list. Whatever they leave open is worked out. */
export interface ReadOptions {
  /** A part of the file, such as a workbook's sheet, by its name or by its number from 1. */
  readonly sheet?: string;
  readonly encoding?: string;
  readonly separator?: string;
  /** A way to find the sides that has no separator. */
  readonly layout?: NamedLayout;
  readonly header?: boolean;
  /** Two numbers from 1, or two header names, with a comma between. */
  readonly columns?: string;
  /** Whether numbers at the start of the lines are only numbering, and so are dropped. */
  readonly numbered?: boolean;
  /** How many lines come before the list. */
  readonly skip?: number;
  /** Whether the second side is each row's last filled cell, whichever column that is in. */
  readonly lastCell?: boolean;
  /** Whether a line with no separator goes on with the answer above it. */
  readonly continued?: boolean;
  /** Whether a few long sides are dealt too, which makes every card larger. */
  readonly keepLong?: boolean;
}

export const NAMED_LAYOUTS = ['items', 'two-lines', 'any-sign', 'tables'] as const;
type NamedLayout = (typeof NAMED_LAYOUTS)[number];

export interface DeckFile extends ReadOptions {
  readonly path: string;
  readonly isFolder?: boolean;
}

export type Side = 'front' | 'back';
export type SideLanguages = Readonly<Partial<Record<Side, string>>>;

export interface DeckLabel {
  /** A built-in deck's name, or a fingerprint of a list's pairs. Games of format version 1 may lack it. */
  readonly id?: string;
  readonly name: string;
  readonly file?: DeckFile;
  /** For `first-words`, the language of its words. Without one they are English. */
  readonly language?: string;
  /** For a list, the languages that its headings name. */
  readonly sideLanguages?: SideLanguages;
}

export interface Deck extends DeckLabel {
  readonly pairs: readonly Pair[];
  /** For the faces that are files of pictures, their paths. */
  readonly pictures?: ReadonlyMap<string, string>;
  /** Whether it has all its pairs, unlike a deck that is made of a stored game's cards. */
  readonly isWhole?: boolean;
  /** Whether its photos are shown, so that their names need no room on the cards. */
  readonly showsPhotos?: boolean;
  /** Whether it is a list that was made in the game, and so can be changed there. */
  readonly isOwn?: boolean;
  /** For a list, how it was read. */
  readonly report?: Report;
}

/** Reading a smaller list takes no time that anyone would notice. */
export const SLOW_LIST_BYTES = 100_000;

export const MIN_PAIRS = 2;
export const MOST_LIST_MEGABYTES = 5;

export function deckLabelOf({ id, name, file, language, sideLanguages }: DeckLabel): DeckLabel {
  return { id, name, file, language, sideLanguages };
}

export function sidesOf(pairs: readonly Pair[]): string[] {
  return pairs.flatMap(({ front, back }) => [front, back]);
}

/** Whether there is anything to learn, as there is not in pairs of twins. */
export function hasTwoSides(pairs: readonly Pair[]): boolean {
  return pairs.some(({ front, back }) => front !== back);
}

/** Equal for a pair whichever side comes first. */
export function pairKey({ front, back }: Pair): string {
  return front < back ? `${front}\n${back}` : `${back}\n${front}`;
}

/** More pairs were asked for than a deck can deal. */
export class TooManyPairs extends Error {
  readonly most: number;

  constructor(most: number, why: string) {
    super(why);
    this.most = most;
  }
}

/** The list in a folder of pictures that says which are played, and what they are called. */
export const FOLDER_LIST = 'memory-game.txt';

/** Equal for the same part of the same file, however it has been edited. */
export const readingKey = ({ path, sheet, columns }: DeckFile): string =>
  JSON.stringify([path, sheet, columns]);
