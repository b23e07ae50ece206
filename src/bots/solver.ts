// Exact play for players with perfect memory, who take every pair that they know. docs/bots.md explains it.
import type { Rules } from '../core/rules.ts';
import { NOTHING_SEEN, Odds, type Seen } from './odds.ts';

/** Smaller differences are rounding. On a tie the expert turns up a new card. */
const TIE = 1e-9;
const SAME_SEAT = 0;
const NEXT_SEAT = 1;

export class Solver {
  readonly odds: Odds;
  readonly #seats: number;
  /** A row for each state, and a spare one. */
  readonly #shares: Shares;
  readonly #spareRow: number;
  readonly #passes = new Set<Seen>();

  constructor(rules: Rules, cards: number, seats: number) {
    this.odds = new Odds(rules, cards);
    this.#seats = seats;
    this.#shares = new Shares(this.odds.states + 1, seats);
    this.#spareRow = this.odds.states;
    for (const seen of this.odds.lastToFirst) {
      this.#weighNewFirstCard(seen);
      if (seats === 2) this.#weighPassing(seen);
    }
  }

  /** The pairs that a seat can expect from the start of a turn with no known pair. Seat 0 is to move. */
  share(seen: Seen, seat: number): number {
    return this.#shares.get(seen, seat);
  }

  /** Whether to spend the turn on two known cards. */
  passes(seen: Seen): boolean {
    return this.#passes.has(seen);
  }

  /** Whether to follow an unmatched first card, now seen this many times, with a known card. */
  playsSafe(seen: Seen, firstTimes: number): boolean {
    return this.#safeBeats(this.#weighNewSecondCard(seen, firstTimes), seen);
  }

  #weighNewFirstCard(seen: Seen): void {
    const { odds } = this;
    for (let times = 0; times < odds.copies; times++) {
      const chance = odds.chance(seen, times) * odds.values(seen, times);
      if (chance === 0) continue;
      const next = odds.after(seen, times);
      // A value seen an odd number of times has a known card waiting for this one.
      if (times % 2 === 1) {
        this.#shares.add(seen, chance, SAME_SEAT, 1, next);
        continue;
      }
      const bold = this.#weighNewSecondCard(next, times + 1);
      if (this.#safeBeats(bold, next)) this.#shares.add(seen, chance, NEXT_SEAT, 0, next);
      else this.#shares.add(seen, chance, SAME_SEAT, 0, bold);
    }
  }

  /** Returns the row that holds the result, until the next call. */
  #weighNewSecondCard(seen: Seen, firstTimes: number): number {
    const { odds } = this;
    const row = this.#spareRow;
    // Alone, every pair is yours in the end. Charging a pair for each miss makes the fewest turns best.
    const missCost = this.#seats === 1 ? 1 : 0;
    this.#shares.fill(row, 0);
    for (let times = 0; times < odds.copies; times++) {
      const chance = odds.chance(seen, times);
      if (chance === 0) continue;
      const next = odds.after(seen, times);
      const mates = times === firstTimes ? 1 : 0;
      if (mates) this.#shares.add(row, chance, SAME_SEAT, 1, next);
      // The mate of any other known card is a gift to the next player.
      const gift = times % 2;
      this.#shares.add(row, chance * (odds.values(seen, times) - mates), NEXT_SEAT, gift - missCost, next);
    }
    return row;
  }

  // After a safe flip nothing more has been seen, and the mover has become the last seat.
  #safeBeats(boldRow: number, seen: Seen): boolean {
    const canHelp = this.#seats > 1 && this.odds.knownCards(seen) >= 2;
    return canHelp && this.#shares.get(seen, this.#seats - 1) > this.#shares.get(boldRow, 0) + TIE;
  }

  // Between two players a pass is answered by a pass, so it is worth an even split.
  #weighPassing(seen: Seen): void {
    const [mine, theirs] = [this.share(seen, 0), this.share(seen, 1)];
    if (this.odds.knownCards(seen) < 2 || mine > theirs - TIE) return;
    this.#passes.add(seen);
    this.#shares.fill(seen, (mine + theirs) / 2);
  }
}

const solvers = new Map<string, Solver>();

/** A solver remembers its results, so each kind of game shares one. */
export function solverFor(rules: Rules, cards: number, seats: number): Solver {
  const key = `${rules} ${cards} ${seats}`;
  const solver = solvers.get(key) ?? new Solver(rules, cards, seats);
  solvers.set(key, solver);
  return solver;
}

/** The turns that one player with perfect memory can expect to need for plain pairs. */
export function parFor(pairs: number): number {
  const pairsLessMisses = solverFor('symbols', 2 * pairs, 1).share(NOTHING_SEEN, 0);
  return 2 * pairs - pairsLessMisses;
}

/**
 * Rows of the pairs that each seat can expect, starting with the seat that is to move. They lie in one
 * flat array, because making thousands of small ones would slow the expert's first pick.
 */
class Shares {
  readonly #seats: number;
  readonly #table: Float64Array;

  constructor(rows: number, seats: number) {
    this.#seats = seats;
    this.#table = new Float64Array(rows * seats);
  }

  get(row: number, seat: number): number {
    return this.#table[row * this.#seats + seat] ?? 0;
  }

  fill(row: number, share: number): void {
    this.#table.fill(share, row * this.#seats, (row + 1) * this.#seats);
  }

  /** Adds one way for a turn to go: `mover` is next to move, and takes `pairs` before row `next` follows. */
  add(row: number, chance: number, mover: 0 | 1, pairs: number, next: number): void {
    const table = this.#table;
    const seats = this.#seats;
    for (let seat = 0; seat < seats; seat++) {
      const to = row * seats + ((mover + seat) % seats);
      const share = table[next * seats + seat] ?? 0;
      table[to] = (table[to] ?? 0) + chance * (seat === 0 ? share + pairs : share);
    }
  }
}
