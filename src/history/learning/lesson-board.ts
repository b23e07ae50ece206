// A lesson's board is a face-up game in which a script turns up each first card.

import { type Flip, openFlip } from '../../core/view.ts';
import type { Script } from '../../game/play.ts';
import type { Round } from '../../game/round.ts';
import { type RoundInfo, roundInfoOf } from '../../game/round-info.ts';

/** Only its round is stored, because a lesson that was left is planned afresh. */
export interface LessonBoard {
  readonly round: Round;
  readonly info: RoundInfo;
  readonly script: Script;
}

/** `cellsToAsk` are the cells to ask about, in order. `later` is how many pairs the lesson has for its later boards. */
export function lessonBoard(round: Round, cellsToAsk: readonly number[], later: number): LessonBoard {
  return {
    round,
    info: { ...roundInfoOf(round), solo: undefined, lesson: { pairsLeft: cellsToAsk.length + later } },
    script: {
      nextFlip: (history) => (openFlip(history) ? undefined : stillToAsk(cellsToAsk, history)[0]),
      isOver: (history) => stillToAsk(cellsToAsk, history).length === 0,
    },
  };
}

/** The cells that are still to be got right, the next one first. One that is missed goes to the back. */
function stillToAsk(cellsToAsk: readonly number[], history: readonly Flip[]): number[] {
  const queue = [...cellsToAsk];
  for (let flips = 2; flips <= history.length; flips += 2) {
    const asked = queue.splice(0, 1);
    if (history[flips - 2]?.value !== history[flips - 1]?.value) queue.push(...asked);
  }
  return queue;
}
