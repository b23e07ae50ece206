// Which pairs can lie on one board. No two may share a face, and no card may be a true mate of another pair's card,
// as "to know" and "conocer" are beside `to know = saber` and `to meet = conocer`.

import { addTo } from '../text/collections.ts';
import type { Pair } from './deck.ts';
import { faceKey, lookAlikesAmong } from './faces.ts';

/** How the pairs of one list hang together. */
interface Links {
  /** Equal for faces that a player can't tell apart. */
  keyOf(face: string): string;
  /** For a face, its true mates that are also in some other pair. */
  readonly mates: ReadonlyMap<string, readonly string[]>;
  /** The pairs that rule out the fewest others come first. */
  readonly loosestFirst: readonly Pair[];
}

/** They are slow to find for a long list, so they are kept. */
const knownLinks = new WeakMap<readonly Pair[], Links>();

/** Up to `wanted` of the candidates, which are pairs of `list`. Earlier ones come first, if that gives enough. */
export function disjointPairs(candidates: readonly Pair[], wanted: number, list: readonly Pair[]): Pair[] {
  const links = linksIn(list);
  const inOrder = takeInOrder(candidates, wanted, links);
  if (inOrder.length === wanted || links.mates.size === 0) return inOrder;

  const allowed = new Set(candidates);
  const loosest = links.loosestFirst.filter((pair) => allowed.has(pair));
  const withFirst = takeInOrder([...candidates.slice(0, 1), ...loosest], wanted, links);
  const most = takeInOrder(loosest, wanted, links);
  return [inOrder, withFirst, most].reduce((best, next) => (next.length > best.length ? next : best));
}

/**
 * How many pairs, up to a limit, `disjointPairs` is sure to find in the whole list, whatever its order. A tangled
 * list may allow a few more, but no quick way to find the most is known.
 */
export function countDisjoint(list: readonly Pair[], limit: number): number {
  const links = linksIn(list);
  return takeInOrder(links.loosestFirst, limit, links).length;
}

function takeInOrder(pairs: readonly Pair[], wanted: number, { keyOf, mates }: Links): Pair[] {
  const taken: Pair[] = [];
  const ruledOut = new Set<string>();
  for (const pair of pairs) {
    if (taken.length === wanted) break;
    const keys = [keyOf(pair.front), keyOf(pair.back)];
    if (keys.some((key) => ruledOut.has(key))) continue;
    taken.push(pair);
    for (const key of keys.flatMap((own) => [own, ...(mates.get(own) ?? [])])) ruledOut.add(key);
  }
  return taken;
}

function linksIn(list: readonly Pair[]): Links {
  const links = knownLinks.get(list) ?? findLinks(list);
  knownLinks.set(list, links);
  return links;
}

function findLinks(list: readonly Pair[]): Links {
  const lookAlikes = lookAlikesAmong(list);
  const keyOf = (face: string): string => {
    const key = faceKey(face);
    return lookAlikes.get(key) ?? key;
  };
  const uses = new Map<string, number>();
  const usesOf = (face: string): number => uses.get(keyOf(face)) ?? 0;
  for (const { front, back } of list) {
    uses.set(keyOf(front), usesOf(front) + 1);
    if (back !== front) uses.set(keyOf(back), usesOf(back) + 1);
  }

  const mates = new Map<string, string[]>();
  for (const { front, back } of list) {
    if (usesOf(front) === 1 || usesOf(back) === 1) continue;
    addTo(mates, keyOf(front), keyOf(back));
    addTo(mates, keyOf(back), keyOf(front));
  }
  if (mates.size === 0) return { keyOf, mates, loosestFirst: list };
  const ranked = list.map((pair) => ({ pair, ties: usesOf(pair.front) + usesOf(pair.back) }));
  return { keyOf, mates, loosestFirst: ranked.sort((a, b) => a.ties - b.ties).map(({ pair }) => pair) };
}
