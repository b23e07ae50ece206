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
