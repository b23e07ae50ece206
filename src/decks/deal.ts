import type { Deal } from '../core/decks.ts';
import { MAX_CARDS, type Shape } from '../core/grid.ts';
import { MemoryCard } from '../core/memory-card.ts';
import { seededRandom, shuffled } from '../core/random.ts';
import { failure, usageError } from '../stop.ts';
import { type Deck, facesOf, MIN_PAIRS, type Pair, requireShowable } from './faces.ts';
import { disjointPairs } from './matching.ts';
import { needsOf, shapeFor } from './shape.ts';

const USUAL_PAIRS = 8;

/** Checks once that the deck can give these pairs, and returns a way to deal them for any seed. */
export function dealerFor({ name, pairs }: Deck, asked?: number): (seed: string) => Deal {
  requireShowable(name, facesOf(pairs));
  const available = disjointPairs(pairs, Math.min(asked ?? USUAL_PAIRS, MAX_CARDS / 2)).length;
  if (available < MIN_PAIRS) throw failure(`${name}: all of its pairs share a face, so only 1 can be dealt`);

  const needs = needsOf(pairs);
  let count = available;
  let shape = shapeFor(needs, count);
  while (!shape) shape = shapeFor(needs, --count);
  if (asked !== undefined && count < asked) {
    const apart = count < pairs.length ? ' with no face in common' : '';
    const limit =
      count < available
        ? `only ${count} pairs of ${name} fit the board`
        : `${name} has only ${count} pairs${apart}`;
    throw usageError(`--pairs takes ${MIN_PAIRS} to ${count} here: ${limit}`);
  }
  return (seed) => deal(pairs, count, shape, seed);
}

// People share seeds, so the order in which this draws random numbers must never change.
function deal(pairs: readonly Pair[], count: number, shape: Shape, seed: string): Deal {
  const random = seededRandom(seed);
  const faces = facesOf(disjointPairs(shuffled(pairs, random), count));
  const cards = faces.map((face, id) => new MemoryCard(id, Math.floor(id / 2), face));
  return { ...shape, cards: shuffled(cards, random) };
}
