import type { Deal } from '../core/dealing.ts';
import { MAX_CARDS, type Shape } from '../core/grid.ts';
import { MemoryCard } from '../core/memory-card.ts';
import { seededRandom, shuffled } from '../core/random.ts';
import { type Deck, facesOf, MIN_PAIRS, type Pair } from './faces.ts';
import { DeckFault, TooManyPairs } from './fault.ts';
import { disjointPairs } from './matching.ts';
import { faceSizeOf, shapeFor } from './shape.ts';

const USUAL_PAIRS = 8;

export interface DeckBoard {
  readonly deck: Deck;
  /** How many of its pairs are dealt. */
  readonly count: number;
  readonly shape: Shape;
}

/** The board for as many pairs as were asked for, or else for the usual number. */
export function deckBoard(deck: Deck, asked?: number): DeckBoard {
  const { name, pairs } = deck;
  const available = disjointPairs(pairs, Math.min(asked ?? USUAL_PAIRS, MAX_CARDS / 2)).length;
  if (available < MIN_PAIRS) throw new DeckFault('all of its pairs share a face, so only 1 can be dealt');

  const faceSize = faceSizeOf(pairs);
  let count = available;
  let shape = shapeFor(faceSize, count);
  while (!shape) shape = shapeFor(faceSize, --count);
  if (asked === undefined || count === asked) return { deck, count, shape };

  const apart = count < pairs.length ? ' with no face in common' : '';
  throw new TooManyPairs(
    count,
    count < available
      ? `only ${count} pairs of ${name} fit the board`
      : `${name} has only ${count} pairs${apart}`,
  );
}

// People share seeds, so the order in which this draws random numbers must never change.
export function dealDeck({ deck, count, shape }: DeckBoard, seed: string): Deal {
  const random = seededRandom(seed);
  const faces = facesOf(disjointPairs(shuffled(deck.pairs, random), count));
  const cards = faces.map((face, id) => new MemoryCard(id, Math.floor(id / 2), face));
  return { ...shape, cards: shuffled(cards, random) };
}

/** The pairs that a deck's deal was made of. A front has the lower id. */
export function pairsOf({ cards }: Deal): Pair[] {
  const faces = cards
    .toSorted((a, b) => a.getValue() - b.getValue() || a.getId() - b.getId())
    .map((card) => card.getFace());
  return faces.flatMap((front, index) => (index % 2 === 0 ? { front, back: faces[index + 1] ?? front } : []));
}
