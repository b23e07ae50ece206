// Which pairs lie round a question. An answer that the list gives must never be on offer as a wrong one.

import { hasTwoSides, type Pair } from '../../decks/deck.ts';
import {
  type Clash,
  disjointPairs,
  fitsBeside,
  kinOf,
  loosestFirst,
  takeInOrder,
} from '../../decks/matching.ts';
import { haveMeaningInCommon, meaningKeysOf } from '../../decks/meanings.ts';
import { oncePer } from '../../text/memoized.ts';
import { FEWEST_LEFT } from './evidence.ts';

/** Trying every second pair would take too long in a long list, and the loosest are the likeliest. */
const MOST_TRIES = 30;
const SAMPLE_PAIRS = 5;

/** The pairs that rule out so many others that they can have no board. A list that has none at all is only for games. */
export const setAsideIn = oncePer((list: readonly Pair[]): ReadonlySet<Pair> => {
  const sample = sampleBoardOf(list);
  if (sample.length < FEWEST_LEFT) return new Set();
  // A pair that can lie beside two pairs of one board needs no search, and that is nearly every pair.
  const tests = sample.map((pair) => fitsBeside(pair, list));
  const isDoubtful = (place: number): boolean => tests.filter((fits) => fits(place)).length < FEWEST_LEFT - 1;
  return new Set(list.filter((pair, place) => isDoubtful(place) && !smallestBoardAround(pair, list)));
});

const sampleBoardOf = oncePer((list: readonly Pair[]): Pair[] => disjointPairs(list, SAMPLE_PAIRS, list));

/**
 * Up to `size` pairs, with the earliest `others` that fit. It shrinks before it lets two cards share a meaning.
 * `first` must not be set aside.
 */
export function boardAround(
  first: Pair,
  others: readonly Pair[],
  size: number,
  list: readonly Pair[],
): Pair[] {
  const boardWith = (fillers: readonly Pair[], clash?: Clash): Pair[] | undefined => {
    const inOrder = takeInOrder([first, ...fillers], size, list, clash);
    if (inOrder.length >= FEWEST_LEFT) return inOrder;
    const smallest = smallestBoardAround(first, list, clash);
    return smallest && takeInOrder([...smallest, ...fillers], size, list, clash);
  };
  const fairBoard = (fillers: readonly Pair[]): Pair[] =>
    boardWith(fillers, meaningClashIn(list)) ?? boardWith(fillers) ?? [first];
  const board = fairBoard(others);
  // On a board of nothing but twins, such as `hotel = hotel`, no answer is recorded.
  return hasTwoSides(board) ? board : fairBoard(others.filter((pair) => hasTwoSides([pair])).concat(others));
}

function smallestBoardAround(first: Pair, list: readonly Pair[], clash?: Clash): Pair[] | undefined {
  const fits = fitsBeside(first, list);
  const beside = list.filter((_, place) => fits(place));
  for (const second of [...sampleBoardOf(list), ...loosestFirst(beside, list).slice(0, MOST_TRIES)]) {
    const board = takeInOrder([first, second, ...beside], FEWEST_LEFT, list, clash);
    if (board.length === FEWEST_LEFT) return board;
  }
  return undefined;
}

/** Whether a card of one pair has a meaning of the other, or one that another line gives to a card of the other. */
const meaningClashIn = oncePer((list: readonly Pair[]): Clash => {
  const ownKeys = oncePer((pair: Pair) => meaningKeysOf([pair]));
  const kinKeys = oncePer((pair: Pair) => meaningKeysOf(kinOf(pair, list)));
  return (one, other) =>
    haveMeaningInCommon(ownKeys(one), kinKeys(other), list) ||
    haveMeaningInCommon(ownKeys(other), kinKeys(one), list);
});
