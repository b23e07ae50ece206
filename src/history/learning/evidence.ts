// What one game shows about who knows which pair.

import { cardToPointAt } from '../../bots/knowledge.ts';
import { Game } from '../../core/game.ts';
import { positionOf } from '../../core/grid.ts';
import { type Pair, pairKey } from '../../decks/deck.ts';
import { isMiss, type PairTurns } from '../../game/missed.ts';
import type { Round } from '../../game/round.ts';

export type Verdict = 'right' | 'wrong';

/** A pair that was seen in a game. */
export interface Evidence extends Pair {
  readonly key: string;
  /** For each seat, if it gave one. A lucky match gives none, and nor does a helped one. */
  readonly verdicts: readonly (Verdict | undefined)[];
}

/** A seat's first verdict on a pair stands, so a pair that is missed and then taken was still got wrong. */
export function evidenceIn(round: Round, pairs: readonly PairTurns[]): Evidence[] {
  // An unfinished game may not have come to every pair.
  const met = pairs.filter(({ turns }) => turns.length > 0);
  const helped = met.length > 0 && round.players.some((player) => player.helped) ? helpedTurns(round) : [];
  return met.map((pair) => {
    const verdicts: (Verdict | undefined)[] = [];
    for (const turn of pair.turns) {
      if (isMiss(turn)) verdicts[turn.seat] ??= 'wrong';
      else if (turn.wasMateShown && !helped.includes(turn.flipsBefore)) verdicts[turn.seat] ??= 'right';
    }
    return { front: pair.front, back: pair.back, key: pairKey(pair), verdicts };
  });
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
