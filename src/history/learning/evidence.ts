// What one game shows about who knows which pair.

import { cardToPointAt } from '../../bots/knowledge.ts';
import { Game } from '../../core/game.ts';
import { positionOf } from '../../core/grid.ts';
import { nearestBoard } from '../../decks/deal.ts';
import { type Deck, hasTwoSides, type Pair, pairKey } from '../../decks/deck.ts';
import { isMiss, type PairTurns, type Turn } from '../../game/missed.ts';
import { learnerDayIn, periodAt, type Round } from '../../game/round.ts';

export type Verdict = 'right' | 'wrong';

/** With fewer pairs on the board, a right answer may be all that was left. */
export const FEWEST_LEFT = 3;

/** With fewer pairs on a board, no answer could count. */
export const canBeLearned = (deck?: Deck): deck is Deck =>
  deck !== undefined && hasTwoSides(deck.pairs) && nearestBoard(deck, FEWEST_LEFT).count >= FEWEST_LEFT;

/** For a deck that can't be learned: whether its pairs are too few or all twins, or else share too much. */
export function whyNotLearned(deck?: Deck): 'needsSides' | 'needsApart' {
  return deck && deck.pairs.length >= FEWEST_LEFT && hasTwoSides(deck.pairs) ? 'needsApart' : 'needsSides';
}

/** A turn that began with one side of a pair. Everyone at the table saw it. */
export interface Sighting {
  readonly seat: number;
  /** A lucky match gives none, and nor does a helped one. */
  readonly verdict?: Verdict;
  /** Whether the verdict tells what the player knows. */
  readonly counts: boolean;
  /** The learner's day. */
  readonly day: string;
  /** When its period of play began. */
  readonly time: Date;
}

/** A pair that was seen in a game. */
export interface Evidence extends Pair {
  readonly key: string;
  readonly sightings: readonly Sighting[];
}

/** `time` is when the round was last played. */
export function evidenceIn(round: Round, pairs: readonly PairTurns[], time: Date): Evidence[] {
  // An unfinished game may not have come to every pair.
  const met = pairs.filter(({ turns }) => turns.length > 0);
  const helped = met.length > 0 && round.players.some((player) => player.helped) ? helpedTurns(round) : [];
  const sightingIn = (turn: Turn): Sighting => {
    const { seat, flipsBefore, wasMateShown, pairsLeft } = turn;
    const isRight = wasMateShown && !helped.includes(flipsBefore);
    const verdict = isMiss(turn) ? 'wrong' : isRight ? 'right' : undefined;
    // The answer is the turn's second flip.
    const period = round.periods?.findLast((each) => each.flipsBefore <= flipsBefore + 1) ?? periodAt(time);
    return {
      seat,
      verdict,
      counts: verdict === 'wrong' || (verdict === 'right' && pairsLeft >= FEWEST_LEFT),
      day: learnerDayIn(period),
      time: period.time,
    };
  };
  return met.map(({ front, back, turns }) => ({
    front,
    back,
    key: pairKey({ front, back }),
    sightings: turns.map(sightingIn),
  }));
}

/** The turns in which a helping hand pointed to the second card, each by the number of flips before it. */
function helpedTurns({ setup: { rules }, deal, players, flips }: Round): number[] {
  const game = new Game(deal, players.length);
  return flips.flatMap((cell, index) => {
    const view = game.view();
    const wasPointedAt =
      index % 2 === 1 &&
      players[view.turn]?.helped &&
      cardToPointAt({ rules, view, history: game.history() }) === cell;
    game.flip(positionOf(deal, cell));
    return wasPointedAt ? index - 1 : [];
  });
}
