import { type Deal, groupSizes } from './dealing.ts';
import { GameBoard } from './game-board.ts';
import { cellAt, isWholeBetween, type Position, positionOf, range, type Shape } from './grid.ts';
import { MemoryCard } from './memory-card.ts';
import { MAX_SEATS } from './rules.ts';
import { type CellView, type Flip, type Outcome, openFlip, type Refusal, type View } from './view.ts';

/** The turn engine for every kind of deal. A game is over when no pair is left to take. */
export class Game {
  readonly #shape: Shape;
  readonly #board: GameBoard;
  /** The very cards that lie on the board. */
  readonly #cards: readonly MemoryCard[];
  /** The seat that took the card in each cell. */
  readonly #owners: Record<number, number> = {};
  readonly #scores: number[];
  readonly #history: Flip[] = [];
  #pairsLeft: number;
  #turn = 0;

  /** Seat 0 starts. The deal is copied, so it can be played again. */
  constructor({ columns, rows, cards }: Deal, seats: number) {
    if (!isWholeBetween(seats, 1, MAX_SEATS)) {
      throw new RangeError(`A game has 1 to ${MAX_SEATS} players, not ${seats}`);
    }
    this.#shape = { columns, rows };
    this.#cards = cards.map((card) => new MemoryCard(card.getId(), card.getValue(), card.getFace()));
    this.#board = new GameBoard(columns, rows, this.#cards);
    this.#scores = range(seats).fill(0);
    this.#pairsLeft = groupSizes(cards).reduce((pairs, size) => pairs + Math.floor(size / 2), 0);
    if (this.#pairsLeft === 0) throw new RangeError('A deal needs at least one pair');
  }

  /** Turns up a card for the player whose turn it is. A refusal changes nothing. */
  flip(position: Position): Outcome {
    const first = openFlip(this.#history);
    const cell = cellAt(this.#shape, position);
    if (this.#pairsLeft === 0) return refuse('game-over');
    if (cell === undefined) return refuse('outside');
    const card = this.#cards[cell];
    if (!card) return refuse('nil');
    if (cell === first?.cell) return refuse('same-card');
    if (this.#board.isCardFlipped(position.column, position.row)) return refuse('face-up');

    this.#turnOver(cell);
    const flip = Object.freeze({ seat: this.#turn, cell, value: card.getValue(), face: card.displayCard() });
    this.#history.push(flip);
    return first ? this.#settle(first, flip) : { kind: 'opened', first: flip };
  }

  view(): View {
    const scores = [...this.#scores];
    const over = this.#pairsLeft === 0;
    return {
      ...this.#shape,
      cells: range(this.#shape.columns * this.#shape.rows).map((cell) => this.#viewOf(cell)),
      scores,
      turn: this.#turn,
      over,
      winners: over ? winnersAmong(scores) : [],
    };
  }

  /** Every card turned up so far, in order: what a player with a perfect memory knows. */
  history(): Flip[] {
    return [...this.#history];
  }

  #settle(first: Flip, second: Flip): Outcome {
    if (!this.#board.isMatch(this.#coordinates(first.cell), this.#coordinates(second.cell))) {
      this.#turnOver(first.cell);
      this.#turnOver(second.cell);
      this.#turn = (this.#turn + 1) % this.#scores.length;
      return { kind: 'missed', first, second };
    }
    this.#owners[first.cell] = this.#turn;
    this.#owners[second.cell] = this.#turn;
    this.#scores[this.#turn] = (this.#scores[this.#turn] ?? 0) + 1;
    this.#pairsLeft--;
    if (this.#pairsLeft === 0) this.#turnUpSingles();
    return { kind: 'matched', first, second };
  }

  #turnUpSingles(): void {
    this.#cards.forEach((card, cell) => {
      if (!card.isFlipped()) this.#turnOver(cell);
    });
  }

  #turnOver(cell: number): void {
    this.#board.flipCard(...this.#coordinates(cell));
  }

  #coordinates(cell: number): [x: number, y: number] {
    const { column, row } = positionOf(this.#shape, cell);
    return [column, row];
  }

  #viewOf(cell: number): CellView {
    const card = this.#cards[cell];
    if (!card) return { state: 'nil' };
    if (!card.isFlipped()) return { state: 'down' };
    const face = card.displayCard();
    const owner = this.#owners[cell];
    return owner === undefined ? { state: 'open', face } : { state: 'claimed', face, owner };
  }
}

function refuse(reason: Refusal): Outcome {
  return { kind: 'refused', reason };
}

/** The seats with the most pairs. More than one make a tie. */
export function winnersAmong(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  return range(scores.length).filter((seat) => scores[seat] === best);
}
