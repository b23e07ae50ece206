import { boardText } from './board-text.ts';
import { symbolCards } from './dealing.ts';
import { cardCount, cellAt, requireLegalShape, type Shape } from './grid.ts';
import type { MemoryCard } from './memory-card.ts';

/** x (the column) then y (the row), counted from 1. */
export type Coordinates = readonly [x: number, y: number];

/** A rectangle of cards. It knows nothing of players or turns. */
export class GameBoard {
  readonly #shape: Shape;
  /** In reading order. A cell past the last card is NIL. */
  readonly #cards: readonly MemoryCard[];

  /** Lays out `cards` in reading order or, without them, shuffled pairs of symbols. */
  constructor(columns: number, rows: number, cards?: readonly MemoryCard[]) {
    this.#shape = { columns, rows };
    requireLegalShape(this.#shape);
    this.#cards = cards ? [...cards] : symbolCards(this.#shape, Math.random);
    requireCardsToFill(this.#shape, this.#cards);
  }

  /** The board as text, with no final newline. It takes each character of a face for one column. */
  getBoard(): string {
    const widest = Math.max(...this.#cards.map((card) => card.getFace().length));
    const shown = this.#cards.map((card) => card.displayCard());
    return boardText(this.#shape, shown, widest);
  }

  flipCard(xPos: number, yPos: number): void {
    this.#cardAt(xPos, yPos).toggleFlipped();
  }

  isCardFlipped(xPos: number, yPos: number): boolean {
    return this.#cardAt(xPos, yPos).isFlipped();
  }

  /** Whether two different cards have one value, whichever way up they lie. */
  isMatch(pos1: Coordinates, pos2: Coordinates): boolean {
    const first = this.#cardAt(...pos1);
    const second = this.#cardAt(...pos2);
    return first !== second && first.getValue() === second.getValue();
  }

  #cardAt(column: number, row: number): MemoryCard {
    if (typeof column !== 'number' || typeof row !== 'number') {
      throw new RangeError(`A position must be two numbers, not ${typeof column} and ${typeof row}`);
    }
    const cell = cellAt(this.#shape, { row, column });
    if (cell === undefined) throw new RangeError(`(${column}, ${row}) is off the board`);
    const card = this.#cards[cell];
    if (!card) throw new RangeError(`(${column}, ${row}) is NIL`);
    return card;
  }
}

function requireCardsToFill(shape: Shape, cards: readonly MemoryCard[]): void {
  const most = cardCount(shape);
  // Only an odd board of one column leaves a whole row to NIL.
  const fewest = Math.min(most, shape.columns * (shape.rows - 1) + 1);
  if (cards.length % 2 === 1 || cards.length > most || cards.length < fewest) {
    throw new RangeError(
      `${cards.length} cards don't suit a ${shape.columns}x${shape.rows} board: ` +
        'it takes an even number, with NIL only in its last row',
    );
  }
  const ids = cards.map((card) => card.getId());
  if (ids.some((id, index) => ids.indexOf(id) !== index)) throw new RangeError('Two cards have the same id');
}
