/** Something wrong with a deck file. Whoever catches it adds the file's name. */
export class DeckFault extends Error {
  readonly line: number | undefined;

  constructor(cause: string, line?: number) {
    super(cause);
    this.line = line;
  }
}
