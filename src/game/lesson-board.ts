// A lesson's board is a face-up game in which the game turns up each first card.

import type { Flip } from '../core/view.ts';

/** It is not stored, because a lesson that was left is planned afresh. */
export interface LessonBoard {
  /** The cells that are asked about, in order. The other pairs are there to choose among. */
  readonly asks: readonly number[];
  /** How many pairs the lesson has for its later boards. */
  readonly later: number;
}

/** The cells that are still to be got right, the next one first. One that is missed goes to the back. */
export function stillToAsk({ asks }: LessonBoard, history: readonly Flip[]): number[] {
  const queue = [...asks];
  for (let flips = 2; flips <= history.length; flips += 2) {
    const asked = queue.splice(0, 1);
    if (history[flips - 2]?.value !== history[flips - 1]?.value) queue.push(...asked);
  }
  return queue;
}
