import type { BoardView } from '../../../core/view.ts';
import type { Seating } from '../../../game/seating.ts';

/** All that the cards are drawn from. */
export interface Tabletop {
  readonly seating: Seating;
  readonly board: BoardView;
  readonly cursor?: { readonly cell: number; readonly seat: number };
  /** The face-down card that a helping hand points out. */
  readonly glowing?: number;
  /** Taken cards that are drawn as brightly as open ones. */
  readonly fresh: readonly number[];
  /** Only large cards move. Progress runs from 0 to 1, as does the flourish of a match. */
  readonly turning?: {
    readonly cells: readonly number[];
    readonly from: BoardView;
    readonly progress: number;
  };
  readonly flourish?: number;
}
