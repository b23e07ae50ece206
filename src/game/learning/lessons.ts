// What one game shows about who knows which pair.

import { cardToPointAt } from '../../bots/knowledge.ts';
import { Game } from '../../core/game.ts';
import { positionOf } from '../../core/grid.ts';
import type { Flip } from '../../core/view.ts';
import type { Pair } from '../../decks/deck.ts';
import { pairKey } from '../../decks/deck.ts';
import { isMiss, turnsOf } from '../missed.ts';
import type { Round } from '../round.ts';
import { twoSidedPairs } from '../round.ts';

export type Verdict = 'right' | 'wrong';

/** A pair that was seen in a game. */
export interface Lesson extends Pair {
  readonly key: string;
  /** For each seat, if it gave one. A lucky match gives none, and nor does a helped one. */
  readonly verdicts: readonly (Verdict | undefined)[];
}

/** A seat's first verdict on a pair stands, so a pair that is missed and then taken was still got wrong. */
export function lessonsOf(round: Round, history: readonly Flip[]): Lesson[] {
  const pairs = twoSidedPairs(round);
  if (pairs.length === 0) return [];
  const turns = turnsOf(round, history);
  const helped = helpedTurns(round, history);
  return pairs.flatMap(({ front, back }) => {
    const own = turns.filter(({ first }) => first.face === front || first.face === back);
    const verdicts: (Verdict | undefined)[] = [];
    for (const turn of own) {
      if (isMiss(turn)) verdicts[turn.first.seat] ??= 'wrong';
      else if (turn.wasMateShown && !helped.has(turn.flipsBefore)) verdicts[turn.first.seat] ??= 'right';
    }
    // An unfinished game may not have come to this pair.
    return own.length > 0 ? { front, back, key: pairKey({ front, back }), verdicts } : [];
  });
}

/** The turns in which a helping hand pointed to the second card, each by the number of flips before it. */
function helpedTurns({ rules, deal, players }: Round, history: readonly Flip[]): Set<number> {
  const turns = new Set<number>();
  if (!players.some(({ helped }) => helped)) return turns;
  const game = new Game(deal, players.length);
  history.forEach(({ seat, cell }, index) => {
    const mayBeHelped = index % 2 === 1 && players[seat]?.helped;
    if (mayBeHelped && cardToPointAt({ rules, view: game.view(), history: game.history() }) === cell)
      turns.add(index - 1);
    game.flip(positionOf(deal, cell));
  });
  return turns;
}
