// What everyone at the table knows. Screens and computer players get these, and never a card.
import type { Deal } from './dealing.ts';
import { range, type Shape } from './grid.ts';

export type CellView =
  | { readonly state: 'down' | 'nil' }
  | { readonly state: 'open'; readonly face: string }
  | { readonly state: 'claimed'; readonly face: string; readonly owner: number };

export interface BoardView extends Shape {
  /** In reading order. */
  readonly cells: readonly CellView[];
}

/** Players are seats, numbered from 0 in turn order. */
export interface View extends BoardView {
  readonly scores: readonly number[];
  /** The seat that flips next. */
  readonly turn: number;
  readonly over: boolean;
  /** The seats with the most pairs; empty until the game is over. */
  readonly winners: readonly number[];
}

/** A card that a player turned up for all to see. */
export interface Flip {
  readonly seat: number;
  readonly cell: number;
  readonly value: number;
  readonly face: string;
}

export type Refusal = 'outside' | 'nil' | 'same-card' | 'face-up' | 'game-over';

export type Outcome =
  | { readonly kind: 'refused'; readonly reason: Refusal }
  | { readonly kind: 'opened'; readonly first: Flip }
  | { readonly kind: 'matched' | 'missed'; readonly first: Flip; readonly second: Flip };

/** This turn's first card, if it is up. A turn is two flips, so it is the last of an odd number. */
export function openFlip(history: readonly Flip[]): Flip | undefined {
  return history.length % 2 === 1 ? history.at(-1) : undefined;
}

export function cheatSheetOf({ columns, rows, cards }: Deal): BoardView {
  const cells = range(columns * rows).map((cell): CellView => {
    const card = cards[cell];
    return card ? { state: 'open', face: card.getFace() } : { state: 'nil' };
  });
  return { columns, rows, cells };
}

/** The view as it is while the players look at a miss, which the engine has already turned back. */
export function withCardsUp(view: View, ...flips: Flip[]): View {
  const cells = [...view.cells];
  for (const { cell, face } of flips) cells[cell] = { state: 'open', face };
  return { ...view, cells };
}

/** The faces that are up and unclaimed: a turn's first card, or the two singles that end a game. */
export function openFaces(view: BoardView): string[] {
  return view.cells.flatMap((cell) => (cell.state === 'open' ? cell.face : []));
}

export function whichCard(view: View): 'first' | 'second' {
  return openFaces(view).length === 0 ? 'first' : 'second';
}
