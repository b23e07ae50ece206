import type { BoardView } from '../../../core/view.ts';
import type { Seating } from '../../../game/ui.ts';
import type { Style } from '../../terminal/cells.ts';

/** All that the cards are drawn from. */
export interface Tabletop {
  readonly seating: Seating;
  readonly board: BoardView;
  readonly cursor?: { readonly cell: number; readonly style: Style };
  /** Taken cards that are drawn as brightly as open ones. */
  readonly fresh: readonly number[];
}
