// Which pairs can lie on one board. No two may share a face, and no card may be a true mate of another pair's card,
// as "to know" and "conocer" are beside `to know = saber` and `to meet = conocer`.

import { oncePer } from '../text/memoized.ts';
import type { Pair } from './deck.ts';
import { faceKey, lookAlikesAmong } from './faces.ts';
import { haveMeaningInCommon, meaningKeysOf } from './meanings.ts';

/** A list with a number for each face. Faces that a player can't tell apart have the same one. */
interface NumberedList {
  numberOf(face: string): number;
  /** Those of each pair's front and back, in turn. */
  readonly sides: Int32Array;
  /** For each face, how many sides have it. */
  readonly uses: Int32Array;
}

/** Up to `wanted` of the candidates, which are pairs of `list`. Earlier ones come first, if that gives enough. */
export function disjointPairs(candidates: readonly Pair[], wanted: number, list: readonly Pair[]): Pair[] {
  const inOrder = takeInOrder(candidates, wanted, list);
  if (inOrder.length === wanted) return inOrder;
  const allowed = new Set(candidates);
  const inListOrder = list.filter((pair) => allowed.has(pair));
  const loosest = loosestFirst(inListOrder, list);
  return [[...candidates.slice(0, 1), ...loosest], loosest, inListOrder]
    .map((order) => takeInOrder(order, wanted, list))
    .reduce((best, next) => (next.length > best.length ? next : best), inOrder);
}

/**
 * How many pairs, up to a limit, `disjointPairs` is sure to find in the whole list, however it is shuffled. A tangled
 * list may allow a few more, but no quick way to find the most is known.
 */
export function countDisjoint(list: readonly Pair[], limit: number): number {
  const { length } = takeInOrder(list, limit, list);
  return length === limit
    ? limit
    : Math.max(length, takeInOrder(loosestFirst(list, list), limit, list).length);
}

/** The pairs that rule out the fewest others come first. */
export function loosestFirst(pairs: readonly Pair[], list: readonly Pair[]): Pair[] {
  const { numberOf, uses } = numbered(list);
  const ties = pairs.map(({ front, back }) => (uses[numberOf(front)] ?? 0) + (uses[numberOf(back)] ?? 0));
  const places = [...pairs.keys()].sort((a, b) => (ties[a] ?? 0) - (ties[b] ?? 0));
  return places.map((place) => pairs[place] as Pair);
}

/** As `disjointPairs`, but a pair that shares a meaning with an earlier one is taken only if no other is left. */
export function pairsForGame(candidates: readonly Pair[], wanted: number, list: readonly Pair[]): Pair[] {
  const usual = disjointPairs(candidates, wanted, list);
  const keysOf = oncePer((pair: Pair) => meaningKeysOf([pair]));
  const clash: Clash = (one, other) => haveMeaningInCommon(keysOf(one), keysOf(other), list);
  if (takeInOrder(usual, wanted, list, clash).length === usual.length) return usual;
  const apart = takeInOrder(candidates, wanted, list, clash);
  const filled = takeInOrder([...apart, ...candidates], wanted, list);
  return filled.length < usual.length ? usual : filled;
}

/** A further reason why two pairs can't lie on one board. */
export type Clash = (one: Pair, other: Pair) => boolean;

/** Takes each pair that can lie beside those taken before it. */
export function takeInOrder(
  pairs: readonly Pair[],
  wanted: number,
  list: readonly Pair[],
  clash?: Clash,
): Pair[] {
  const { numberOf } = numbered(list);
  const taken: Pair[] = [];
  const ruledOut = new Set<number>();
  for (const pair of pairs) {
    if (taken.length === wanted) break;
    if (ruledOut.has(numberOf(pair.front)) || ruledOut.has(numberOf(pair.back))) continue;
    if (clash && taken.some((other) => clash(pair, other))) continue;
    taken.push(pair);
    for (const face of facesRuledOutBy(pair, list)) ruledOut.add(face);
  }
  return taken;
}

/** Tells of the pair at any place in the list whether it can lie beside this one. */
export function fitsBeside(pair: Pair, list: readonly Pair[]): (place: number) => boolean {
  const { sides } = numbered(list);
  const ruledOut = new Set(facesRuledOutBy(pair, list));
  return (place) =>
    !ruledOut.has(sides[2 * place] as number) && !ruledOut.has(sides[2 * place + 1] as number);
}

/** The list's pairs that have a face of this one, which is among them. */
export const kinOf = (pair: Pair, list: readonly Pair[]): Pair[] =>
  placesOfKin(pair, list).map((place) => list[place] as Pair);

function facesRuledOutBy(pair: Pair, list: readonly Pair[]): number[] {
  const { sides } = numbered(list);
  return placesOfKin(pair, list).flatMap((place) => [...sides.subarray(2 * place, 2 * place + 2)]);
}

function placesOfKin({ front, back }: Pair, list: readonly Pair[]): number[] {
  const { numberOf, sides } = numbered(list);
  const places: number[] = [];
  for (const face of [numberOf(front), numberOf(back)])
    for (let side = sides.indexOf(face); side >= 0; side = sides.indexOf(face, side + 1))
      places.push(Math.floor(side / 2));
  return places;
}

/** Numbering a long list is slow, so the result is kept. */
const numbered = oncePer((list: readonly Pair[]): NumberedList => {
  const lookAlikes = lookAlikesAmong(list);
  const numbers = new Map<string, number>();
  const numberOf = (face: string): number => {
    const own = faceKey(face);
    const key = lookAlikes.get(own) ?? own;
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key) as number;
  };
  const sides = new Int32Array(2 * list.length);
  for (const [place, { front, back }] of list.entries())
    sides.set([numberOf(front), numberOf(back)], 2 * place);
  const uses = new Int32Array(numbers.size);
  for (const face of sides) uses[face] = (uses[face] ?? 0) + 1;
  return { numberOf, sides, uses };
});
