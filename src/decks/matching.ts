// Pairs that share a face must not meet on a board. With faces as the nodes of a graph and pairs as its
// edges, that makes a board a matching, and Edmonds' blossom algorithm finds the largest.

import type { Pair } from './deck.ts';
import { faceKey, lookAlikesAmong } from './faces.ts';

type Node = string;
type Mates = Map<Node, Node>;
type Edges = Map<Node, Map<Node, Pair>>;

/** Up to `wanted` pairs with no face in common, and fewer only if no more exist. Earlier pairs come first. */
export function disjointPairs(pairs: readonly Pair[], wanted: number): Pair[] {
  const edges: Edges = new Map();
  const mates: Mates = new Map();
  const lookAlikes = lookAlikesAmong(pairs);
  const nodeOf = (face: string): Node => lookAlikes.get(faceKey(face)) ?? faceKey(face);
  const isEnough = (): boolean => mates.size >= 2 * wanted;
  const link = (from: Node, to: Node, pair: Pair): void => {
    edges.set(from, (edges.get(from) ?? new Map()).set(to, pair));
  };

  for (const pair of pairs) {
    if (isEnough()) break;
    const [front, back] = [nodeOf(pair.front), nodeOf(pair.back)];
    // A face that is paired with itself gets a second node that nothing else can use.
    const other = front === back ? `${back}\n` : back;
    link(front, other, pair);
    link(other, front, pair);
    if (!mates.has(front) && !mates.has(other)) mates.set(front, other).set(other, front);
  }

  const hopeless = new Set<Node>();
  for (const root of edges.keys()) {
    if (!isEnough() && !mates.has(root)) new Search(edges, mates, hopeless).growFrom(root);
  }
  return [...mates].flatMap(([node, mate]) => (node < mate ? (edges.get(node)?.get(mate) ?? []) : []));
}

/** Looks for a path between two free nodes whose edges are unmatched and matched in turn. */
class Search {
  readonly #edges: Edges;
  readonly #mates: Mates;
  /** Nodes of failed searches. No later path runs through one, so skipping them keeps the time linear. */
  readonly #hopeless: Set<Node>;
  /** The nodes that are an even number of steps from the root. It is also the queue. */
  readonly #even = new Set<Node>();
  readonly #parents = new Map<Node, Node>();
  /** An odd cycle, or blossom, acts as one node: the one nearest the root. */
  readonly #bases = new Map<Node, Node>();

  constructor(edges: Edges, mates: Mates, hopeless: Set<Node>) {
    this.#edges = edges;
    this.#mates = mates;
    this.#hopeless = hopeless;
  }

  /** Adds one pair to the matching, if there is such a path. */
  growFrom(root: Node): void {
    this.#even.add(root);
    for (const node of this.#even) {
      for (const next of this.#edges.get(node)?.keys() ?? []) {
        if (this.#hopeless.has(next) || this.#base(node) === this.#base(next)) continue;
        if (this.#even.has(next)) this.#shrinkBlossom(node, next);
        else if (!this.#parents.has(next)) {
          this.#parents.set(next, node);
          const mate = this.#mates.get(next);
          if (mate === undefined) return void this.#swapAlongPath(next);
          this.#even.add(mate);
        }
      }
    }
    for (const node of this.#tree()) this.#hopeless.add(node);
  }

  #tree(): Node[] {
    return [...this.#even, ...this.#parents.keys()];
  }

  #base(node: Node): Node {
    return this.#bases.get(node) ?? node;
  }

  /** Two steps towards the root: to the node's mate, and on to its parent. */
  #above(node: Node): Node | undefined {
    return this.#parents.get(this.#mates.get(node) ?? '');
  }

  #basesToRoot(node: Node | undefined): Node[] {
    return node === undefined ? [] : [this.#base(node), ...this.#basesToRoot(this.#above(this.#base(node)))];
  }

  #shrinkBlossom(one: Node, other: Node): void {
    const ancestors = new Set(this.#basesToRoot(one));
    const base = this.#basesToRoot(other).find((node) => ancestors.has(node)) as Node;
    const inside = new Set<Node>();
    const climb = (node: Node, from: Node): void => {
      if (this.#base(node) === base) return;
      const mate = this.#mates.get(node) as Node;
      inside.add(this.#base(node)).add(this.#base(mate));
      // From now on, the root can also be reached the other way round the cycle.
      this.#parents.set(node, from);
      climb(this.#parents.get(mate) as Node, mate);
    };
    climb(one, other);
    climb(other, one);
    for (const node of this.#tree().filter((node) => inside.has(this.#base(node)))) {
      this.#bases.set(node, base);
      this.#even.add(node);
    }
  }

  #swapAlongPath(end: Node): void {
    const parent = this.#parents.get(end) as Node;
    const freed = this.#mates.get(parent);
    this.#mates.set(end, parent).set(parent, end);
    if (freed !== undefined) this.#swapAlongPath(freed);
  }
}
