// What a deck is made of.

/** Two faces that match. A picture is paired with itself. */
export interface Pair {
  readonly front: string;
  readonly back: string;
}

/** Where a list is, and the answers to whatever is ambiguous in it. */
export interface DeckFile {
  readonly path: string;
  /** Two numbers from 1, or two header names, with a comma between. */
  readonly columns?: string;
  readonly separator?: string;
  readonly header?: boolean;
  readonly encoding?: string;
}

export interface DeckLabel {
  /** A built-in deck's name, or a fingerprint of a list's pairs. Games of format version 1 may lack it. */
  readonly id?: string;
  readonly name: string;
  readonly file?: DeckFile;
}

export interface Deck extends DeckLabel {
  readonly pairs: readonly Pair[];
  /** For a list, a line on how it was read. */
  readonly summary?: string;
}

export const LIST_FILE = /\.(txt|csv|tsv|md)$/i;

export const MIN_PAIRS = 2;

export function deckLabelOf({ id, name, file }: DeckLabel): DeckLabel {
  return { id, name, file };
}

export function facesOf(pairs: readonly Pair[]): string[] {
  return pairs.flatMap(({ front, back }) => [front, back]);
}

/** Equal for a pair whichever side comes first. */
export function pairKey({ front, back }: Pair): string {
  return front < back ? `${front}\n${back}` : `${back}\n${front}`;
}

/** Something wrong with a deck. Whoever catches it adds the deck's name. */
export class DeckFault extends Error {
  readonly line: number | undefined;

  constructor(cause: string, line?: number) {
    super(cause);
    this.line = line;
  }

  /** In full, for the deck that was asked for by this name. */
  describe(source: string): string {
    return `${source}${this.line ? `, line ${this.line}` : ''}: ${this.message}`;
  }
}

/** More pairs were asked for than a deck can deal. */
export class TooManyPairs extends Error {
  readonly most: number;

  constructor(most: number, why: string) {
    super(why);
    this.most = most;
  }
}
