import type { Deal } from '../core/dealing.ts';
import { MAX_CARDS, range, type Shape } from '../core/grid.ts';
import { MemoryCard } from '../core/memory-card.ts';
import { seededRandom, shuffled } from '../core/random.ts';
import { oncePer } from '../text/memoized.ts';
import { type Deck, MIN_PAIRS, type Pair, sidesOf, TooManyPairs } from './deck.ts';
import { DeckFault } from './fault.ts';
import { countDisjoint, pairsForGame } from './matching.ts';
import { type FaceSize, faceSizeOf, PICTURE_SIZE, shapeFor } from './shape.ts';

const USUAL_PAIRS = 8;
/** The numbers of pairs that the Size menu offers. Each fills a rectangle. */
const OFFERED_PAIRS = [2, 3, 4, 6, 8, 10, 12, 15, 18, 20, 24, 32];

export interface DeckBoard {
  readonly deck: Deck;
  /** How many of its pairs are dealt. */
  readonly count: number;
  readonly shape: Shape;
}

/** What limits a deck's boards. It is slow to find for a long list, so it is kept. */
const limitsOf = oncePer((pairs: readonly Pair[]): { apart: number; faceSize: FaceSize } => ({
  apart: countDisjoint(pairs, MAX_CARDS / 2),
  faceSize: faceSizeOf(pairs),
}));

/** The board for this many pairs, or for as many as the deck can deal if that is fewer. */
export function nearestBoard(deck: Deck, wanted: number): DeckBoard {
  const { apart, faceSize: named } = limitsOf(deck.pairs);
  const faceSize = deck.showsPhotos && deck.pictures?.size ? faceSizeOf(deck.pairs, deck.pictures) : named;
  if (apart < MIN_PAIRS) throw new DeckFault((words) => words.allShareAFace);
  for (let count = Math.max(MIN_PAIRS, Math.min(wanted, apart)); ; count--) {
    const shape = shapeFor(faceSize, count, deck.file?.isFolder && !deck.isOwn ? PICTURE_SIZE : faceSize);
    if (shape) return { deck, count, shape };
  }
}

/** The board for as many pairs as were asked for, or else for the usual number. */
export function deckBoard(deck: Deck, asked?: number): DeckBoard {
  const board = nearestBoard(deck, asked ?? USUAL_PAIRS);
  const { count } = board;
  if (asked === undefined || count === asked) return board;
  const apart = count < deck.pairs.length ? ' with no face in common' : '';
  throw new TooManyPairs(
    count,
    count < Math.min(asked, limitsOf(deck.pairs).apart)
      ? `only ${count} pairs of ${deck.name} fit the board`
      : `${deck.name} has only ${count} pairs${apart}`,
  );
}

/** A choice of the boards that a deck can deal, smallest first. */
export function deckBoards(deck: Deck): DeckBoard[] {
  const boards = OFFERED_PAIRS.map((count) => nearestBoard(deck, count));
  return boards.filter(({ count }, index) => count > (boards[index - 1]?.count ?? 0));
}

export const canDeal = (pairs: readonly Pair[]): boolean => limitsOf(pairs).apart >= MIN_PAIRS;

// People share seeds, so the order in which this draws random numbers must never change.
export function dealDeck({ deck, count, shape }: DeckBoard, seed: string): Deal {
  const random = seededRandom(seed);
  const faces = sidesOf(pairsForGame(shuffled(deck.pairs, random), count, deck.pairs));
  const cards = faces.map((face, id) => new MemoryCard(id, Math.floor(id / 2), face));
  return { ...shape, cards: shuffled(cards, random) };
}

/** The pairs that a deck's deal was made of. A front has the lower id. */
export function pairsOf({ cards }: Deal): Pair[] {
  const faces = cards
    .toSorted((a, b) => a.getValue() - b.getValue() || a.getId() - b.getId())
    .map((card) => card.getFace());
  return range(faces.length / 2).map((pair) => ({
    front: faces[2 * pair] ?? '',
    back: faces[2 * pair + 1] ?? '',
  }));
}

/** The second sides of its pairs of unlike faces. */
export function backsOf(deal: Deal): string[] {
  return pairsOf(deal).flatMap(({ front, back }) => (front === back ? [] : back));
}
