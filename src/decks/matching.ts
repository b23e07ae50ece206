// Which pairs can lie on one board. No two may share a face, and no card may be a true mate of another pair's card,
// as "to know" and "conocer" are beside `to know = saber` and `to meet = conocer`.

import type { Pair } from './deck.ts';
import { faceKey, lookAlikesAmong } from './faces.ts';

/** A list with a number for each face. Faces that a player can't tell apart have the same one. */
interface NumberedList {
  numberOf(face: string): number;
  /** Those of each pair's front and back, in turn. */
  readonly sides: Int32Array;
  /** For each face, how many sides have it. */
  readonly uses: Int32Array;
}

/** Numbering a long list is slow, so the result is kept. */
const numberedLists = new WeakMap<readonly Pair[], NumberedList>();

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
function loosestFirst(pairs: readonly Pair[], list: readonly Pair[]): Pair[] {
  const { numberOf, uses } = numbered(list);
  const ties = pairs.map(({ front, back }) => (uses[numberOf(front)] ?? 0) + (uses[numberOf(back)] ?? 0));
  const places = [...pairs.keys()].sort((a, b) => (ties[a] ?? 0) - (ties[b] ?? 0));
  return places.map((place) => pairs[place] as Pair);
}

function takeInOrder(pairs: readonly Pair[], wanted: number, list: readonly Pair[]): Pair[] {
  const { numberOf, sides } = numbered(list);
  const taken: Pair[] = [];
  const ruledOut = new Set<number>();
  for (const pair of pairs) {
    if (taken.length === wanted) break;
    const faces = [numberOf(pair.front), numberOf(pair.back)];
    if (faces.some((face) => ruledOut.has(face))) continue;
    taken.push(pair);
    // Each of the two faces is a mate of the other, so they rule themselves out too.
    for (const face of faces)
      for (let side = sides.indexOf(face); side >= 0; side = sides.indexOf(face, side + 1))
        ruledOut.add(sides[side % 2 === 0 ? side + 1 : side - 1] as number);
  }
  return taken;
}

function numbered(list: readonly Pair[]): NumberedList {
  const known = numberedLists.get(list);
  if (known) return known;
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
  const result = { numberOf, sides, uses };
  numberedLists.set(list, result);
  return result;
}
