// What the next new card is likely to be, from the dealing rules and the cards seen so far.
import { range } from '../core/grid.ts';
import type { Rules } from '../core/rules.ts';

/**
 * How many values have been seen once, twice, three times and four times, as bit fields of one number.
 * Which values they are makes no difference to the odds.
 */
export type Seen = number;

export const NOTHING_SEEN: Seen = 0;

/** One thing that a deck may be made of, and the chance that the rules deal it. */
interface Makeup {
  readonly singles: number;
  readonly pairs: number;
  readonly fours: number;
  readonly prior: number;
}

export class Odds {
  /** The most cards that can share a value. */
  readonly copies: number;
  /** Every `Seen` is below this, so it can index a table. */
  readonly states: number;
  /** The states that can occur. Each comes after all those that can follow it. */
  readonly lastToFirst: Seen[] = [];
  readonly #cards: number;
  readonly #makeups: readonly Makeup[];
  readonly #bits: number;
  readonly #weights: Float64Array;
  readonly #chances: Float64Array;

  constructor(rules: Rules, cards: number) {
    this.copies = rules === 'level-1' ? 4 : 2;
    this.#cards = cards;
    this.#makeups = makeupsOf(rules, cards);
    // A deck has at most cards / 2 + 1 values, and one more is tried before it is ruled out.
    this.#bits = (cards / 2 + 2).toString(2).length;
    this.states = 1 << (this.#bits * this.copies);
    this.#weights = new Float64Array(this.states);
    this.#chances = new Float64Array(this.states * this.copies);
    this.#weight(NOTHING_SEEN);
  }

  /** After seeing a new card whose value had been seen this many times. */
  after(seen: Seen, times: number): Seen {
    const unit = 1 << (this.#bits * times);
    return seen + unit - (unit >> this.#bits);
  }

  /** How many values have been seen this many times. All those not yet seen count as one. */
  values(seen: Seen, times: number): number {
    return times === 0 ? 1 : (seen >> (this.#bits * (times - 1))) & ((1 << this.#bits) - 1);
  }

  /** The chance that the next new card has one particular of those values. */
  chance(seen: Seen, times: number): number {
    return this.#chances[seen * this.copies + times] ?? 0;
  }

  /** The face-down cards that have been seen, if every known pair has been taken. */
  knownCards(seen: Seen): number {
    return this.values(seen, 1) + this.values(seen, 3);
  }

  /** The chance that the cards seen so far, in the order seen, would have repeated as they did. */
  #weight(seen: Seen): number {
    this.#weights[seen] ||= this.#weigh(seen);
    return this.#weights[seen];
  }

  #weigh(seen: Seen): number {
    const fourTimes = this.values(seen, 4);
    const overTwice = fourTimes + this.values(seen, 3);
    const overOnce = overTwice + this.values(seen, 2);
    const atAll = overOnce + this.values(seen, 1);
    const makeup = this.#makeups.find(
      ({ singles, pairs, fours }) =>
        overTwice <= fours && overOnce <= pairs + fours && atAll <= singles + pairs + fours,
    );
    if (!makeup) return 0;
    if (atAll + overOnce + overTwice + fourTimes === this.#cards)
      return makeup.prior * chanceOfOneArrangement(makeup);

    const row = seen * this.copies;
    let weight = 0;
    for (let times = 0; times < this.copies; times++) {
      const ways = this.values(seen, times);
      if (ways === 0) continue;
      const each = this.#weight(this.after(seen, times));
      this.#chances[row + times] = each;
      weight += ways * each;
    }
    for (let at = row; at < row + this.copies; at++) this.#chances[at] = (this.#chances[at] ?? 0) / weight;
    this.lastToFirst.push(seen);
    return weight;
  }
}

function makeupsOf(rules: Rules, cards: number): Makeup[] {
  const makeup = (singles: number, fours: number, prior: number): Makeup => ({
    singles,
    pairs: (cards - singles) / 2 - 2 * fours,
    fours,
    prior,
  });
  if (rules === 'level-1')
    return range(cards / 4 + 1).map((fours) => makeup(0, fours, chanceOfFours(cards, fours)));
  return rules === 'level-2' ? [makeup(0, 0, 0.5), makeup(2, 0, 0.5)] : [makeup(0, 0, 1)];
}

/** Follows level 1's coin until the cards run out. */
function chanceOfFours(cards: number, fours: number): number {
  if (cards <= 2) return fours === 0 ? 1 : 0;
  return (chanceOfFours(cards - 2, fours) + chanceOfFours(cards - 4, fours - 1)) / 2;
}

/** s! p! 2^p q! 24^q / N!, in logarithms because 188! is too large for a number. */
function chanceOfOneArrangement({ singles, pairs, fours }: Makeup): number {
  const logFactorial = (n: number): number => range(n).reduce((sum, index) => sum + Math.log(index + 1), 0);
  const orders = (groups: number, size: number): number => logFactorial(groups) + groups * logFactorial(size);
  const cards = singles + 2 * pairs + 4 * fours;
  return Math.exp(orders(singles, 1) + orders(pairs, 2) + orders(fours, 4) - logFactorial(cards));
}
