// What comes of reading a list.

import type { Pair, SideLanguages } from '../decks/deck.ts';
import type { DeckFault } from '../decks/fault.ts';
import type { Reason, Report } from '../decks/report.ts';
import type { Decision } from './guess/decisions.ts';
import type { NumberedLine } from './table.ts';

export interface Reading {
  /** The name of a list that was made in the game. */
  readonly ownName?: string;
  readonly pairs: readonly Pair[];
  readonly sideLanguages?: SideLanguages;
  readonly report: Report;
  readonly decisions: readonly Decision[];
  /** The lines that are not played, in order. One with no reason is a title or a header. */
  omitted(): (NumberedLine & { readonly reason?: Reason })[];
  /** The pairs and the lines that are not played, in the file's order. Each has only the chosen columns. */
  entries(): ListEntry[];
  /** Whether every row was a pair in the plainest of forms, so that nobody needs to check. */
  readonly isPlain: boolean;
  /** Why it should not be played as it is read, if it should not. Other answers may mend that. */
  readonly fault?: DeckFault;
}

export interface ListEntry extends NumberedLine {
  readonly pair?: Pair;
}
