// Which pairs of a word deck the players missed, and a board to practise them on.
import { cardCount } from '../core/grid.ts';
import type { Flip } from '../core/view.ts';
import { type DeckRecipe, nearestRecipe, pairsOf } from '../decks/deal.ts';
import type { Pair } from '../decks/deck.ts';
import type { Round } from './round.ts';

/** With fewer, luck would clear the board. */
const FEWEST_TO_PRACTISE = 4;

export interface PlayedPair extends Pair {
  readonly misses: number;
}

/**
 * The round's pairs, the most missed first, if it was a game of words or sums. A pair is missed when a person
 * opens a turn with one side, its mate has been shown, and the turn does not match it.
 */
export function playedPairs({ rules, deal, players }: Round, history: readonly Flip[]): PlayedPair[] {
  const pairs = rules === 'deck' ? pairsOf(deal) : [];
  if (pairs.every(({ front, back }) => front === back)) return [];
  const shownCells = new Map<number, Set<number>>();
  const missedFaces: string[] = [];
  history.forEach(({ seat, cell, value, face }, index) => {
    const shown = shownCells.get(value) ?? new Set();
    shownCells.set(value, shown.add(cell));
    const isMiss = index % 2 === 0 && shown.size === 2 && history[index + 1]?.value !== value;
    if (isMiss && !players[seat]?.bot) missedFaces.push(face);
  });
  return pairs
    .map((pair) => ({
      ...pair,
      misses: missedFaces.filter((face) => face === pair.front || face === pair.back).length,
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
