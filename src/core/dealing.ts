// People share seeds, so the order in which these functions draw random numbers must never change.
import { cardCount, isWholeBetween, range, requireLegalShape, type Shape } from './grid.ts';
import { MemoryCard } from './memory-card.ts';
import { coin, type Random, seededRandom, shuffled } from './random.ts';

/** A board's shape and its cards, in reading order. */
export interface Deal extends Shape {
  readonly cards: readonly MemoryCard[];
}

export const LEVEL_1_SIZE = 4;
export const LEVEL_2_SIZES = { min: 2, max: 7 } as const;
export const DAILY_SHAPE: Shape = { columns: 6, rows: 4 };

export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** 4x4 letters. A coin puts each new letter on two cards or on four. */
export function dealLevel1(seed: string): Deal {
  const random = seededRandom(seed);
  const total = LEVEL_1_SIZE ** 2;
  let letters = '';
  for (const letter of shuffled([...ALPHABET], random)) {
    const room = total - letters.length;
    if (room === 0) break;
    letters += letter.repeat(room > 2 && coin(random) ? 4 : 2);
  }
  return layOutLetters(LEVEL_1_SIZE, shuffled([...letters], random));
}

/** A square of letters. A coin decides between all pairs, and pairs with two single letters. */
export function dealLevel2(size: number, seed: string): Deal {
  if (!isLevel2Size(size)) {
    throw new RangeError(
      `A level 2 grid has a size of ${LEVEL_2_SIZES.min} to ${LEVEL_2_SIZES.max}, not ${size}`,
    );
  }
  const random = seededRandom(seed);
  const alphabet = shuffled([...ALPHABET], random);
  const singles = alphabet.splice(0, coin(random) ? 2 : 0);
  const pairs = alphabet.splice(0, (cardCount({ columns: size, rows: size }) - singles.length) / 2);
  return layOutLetters(size, shuffled([...singles, ...pairs, ...pairs], random));
}

/** Pairs of ASCII symbols, from `!` on. */
export function dealSymbols(columns: number, rows: number, seed: string): Deal {
  requireLegalShape({ columns, rows });
  return { columns, rows, cards: symbolCards({ columns, rows }, seededRandom(seed)) };
}

/** Pairs of capital letters, from a date such as `2026-12-25` alone. */
export function dealDaily(day: string): Deal {
  const random = seededRandom(`daily/${day}`);
  const letters = shuffled([...ALPHABET], random).slice(0, cardCount(DAILY_SHAPE) / 2);
  return { ...DAILY_SHAPE, cards: letterCards(shuffled([...letters, ...letters], random)) };
}

export function symbolCards(shape: Shape, random: Random): MemoryCard[] {
  const cards = range(cardCount(shape)).map((id) => new MemoryCard(id));
  return shuffled(cards, random);
}

export function layOutLetters(size: number, letters: readonly string[]): Deal {
  return { columns: size, rows: size, cards: letterCards(letters) };
}

function letterCards(letters: readonly string[]): MemoryCard[] {
  return letters.map((letter, id) => new MemoryCard(id, ALPHABET.indexOf(letter), letter));
}

export function isLevel2Size(size: number): boolean {
  return isWholeBetween(size, LEVEL_2_SIZES.min, LEVEL_2_SIZES.max);
}

/** How many cards have each value that occurs, in no special order. */
export function groupSizes(cards: readonly MemoryCard[]): number[] {
  const sizes: Record<number, number> = {};
  for (const card of cards) sizes[card.getValue()] = (sizes[card.getValue()] ?? 0) + 1;
  return Object.values(sizes);
}
