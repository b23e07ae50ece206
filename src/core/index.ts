// The package's public interface. Whatever is exported here must keep working in every release.
export { type Deal, dealLevel1, dealLevel2, dealSymbols } from './dealing.ts';
export { Game } from './game.ts';
export { type Coordinates, GameBoard } from './game-board.ts';
export type { Position } from './grid.ts';
export { MemoryCard } from './memory-card.ts';
export type { CellView, Flip, Outcome, Refusal, View } from './view.ts';
