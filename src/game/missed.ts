// Which pairs of a word deck the players missed, and a board to practise them on.

import { cardCount } from '../core/grid.ts';
import type { Flip } from '../core/view.ts';
import { type DeckRecipe, nearestRecipe } from '../decks/deal.ts';
import type { Pair } from '../decks/deck.ts';
import type { Round } from './round.ts';
import { twoSidedPairs } from './round.ts';

/** With fewer, luck would clear the board. */
const FEWEST_TO_PRACTISE = 4;

export interface PlayedPair extends Pair {
  readonly misses: number;
}

/** Two flips by one seat. */
export interface Turn {
  readonly first: Flip;
  /** How many flips came before it. */
  readonly flipsBefore: number;
  readonly isMatch: boolean;
  /** Whether the first card's mate had been shown. Face up, it always has. */
  readonly wasMateShown: boolean;
}

/** For a deck, where each value is on two cards. A turn that is still open is left out. */
export function turnsOf({ faceUp = false }: Round, history: readonly Flip[]): Turn[] {
  const shownCells = new Map<number, Set<number>>();
  return history.flatMap((first, flipsBefore) => {
    const shown = shownCells.get(first.value) ?? new Set();
    shownCells.set(first.value, shown.add(first.cell));
    const second = history[flipsBefore + 1];
    if (flipsBefore % 2 === 1 || !second) return [];
    return {
      first,
      flipsBefore,
      isMatch: second.value === first.value,
      wasMateShown: faceUp || shown.size === 2,
    };
  });
}

export const isMiss = ({ wasMateShown, isMatch }: Turn): boolean => wasMateShown && !isMatch;

/** The round's pairs, the most missed by people first, if their sides differ. */
export function playedPairs(round: Round, history: readonly Flip[]): PlayedPair[] {
  const pairs = twoSidedPairs(round);
  if (pairs.length === 0) return [];
  const missedFaces = turnsOf(round, history)
    .filter((turn) => isMiss(turn) && !round.players[turn.first.seat]?.bot)
    .map(({ first }) => first.face);
  return pairs
    .map(({ front, back }) => ({
      front,
      back,
      misses: missedFaces.filter((face) => face === front || face === back).length,
    }))
    .sort((a, b) => b.misses - a.misses);
}

/** All the missed pairs, and as few others as fill a rectangle. */
export function recipeOfMissed({ deck }: DeckRecipe, played: readonly PlayedPair[]): DeckRecipe | undefined {
  const missed = played.filter(({ misses }) => misses > 0).length;
  if (missed === 0) return undefined;
  for (let count = Math.max(missed, FEWEST_TO_PRACTISE); ; count++) {
    const pairs = played.slice(0, count).map(({ front, back }) => ({ front, back }));
    const board = nearestRecipe({ ...deck, pairs }, count);
    if (count >= played.length || cardCount(board.shape) === 2 * count) return board;
  }
}
