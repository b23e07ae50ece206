import { DeckFault, type DeckFile } from '../deck.ts';

export type Answers = Omit<DeckFile, 'path'>;

/** One way to read a file, and a line of the file as it then comes out. */
export interface Way {
  readonly answers: Answers;
  readonly name: string;
  readonly sample: string;
}

/** A file that can be read in several ways. It is thrown when none is safe to take without asking. */
export class Ambiguity extends DeckFault {
  readonly question: string;
  /** The likeliest comes first. */
  readonly ways: readonly Way[];

  constructor(cause: string, line: number | undefined, question: string, ways: readonly Way[]) {
    super(cause, line);
    this.question = question;
    this.ways = ways;
  }
}

/** Takes note of an ambiguity whose first way is likely enough to go on with. */
export type Doubt = (ambiguity: Ambiguity) => void;
