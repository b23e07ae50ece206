// What comes of reading a list.

import type { Pair, SideLanguages } from '../decks/deck.ts';
import type { DeckFault } from '../decks/fault.ts';
import type { Report } from '../decks/report.ts';
import type { Decision } from './guess/decisions.ts';
import type { DealtRow, Omitted } from './left-out.ts';

export interface Reading {
  /** The name of a list that was made in the game. */
  readonly ownName?: string;
  readonly pairs: readonly Pair[];
  readonly sideLanguages?: SideLanguages;
  readonly report: Report;
  readonly decisions: readonly Decision[];
  /** All the text of the file that is on no card. */
  omitted(): readonly Omitted[];
  /** The pairs with their lines. An own list does not tell. */
  dealtRows?(): readonly DealtRow[];
  /** What a copy of it holds. */
  copy(): (Pair | string)[];
  /** Whether it is a workbook with text on another sheet, which whoever gets the file could read. */
  readonly hasOtherSheets?: boolean;
  /** Whether every row was a pair in the plainest of forms, so that nobody needs to check. */
  readonly isPlain: boolean;
  /** Why it should not be played as it is read, if it should not. Other options may mend that. */
  readonly fault?: DeckFault;
}
