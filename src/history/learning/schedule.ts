// When a pair is due. This is the one door to ts-fsrs.

import { createEmptyCard, dateDiffInDays, type FSRSState, fsrs, type Grade, Rating, State } from 'ts-fsrs';
import type { Verdict } from './evidence.ts';

export interface Attempt {
  readonly verdict: Verdict;
  readonly time: Date;
}

// Without the short term, playing a pair again in one sitting does not put it off any further.
const scheduler = fsrs({ enable_short_term: false });

const gradeOf = ({ verdict }: Attempt): Grade => (verdict === 'right' ? Rating.Good : Rating.Again);

/** The attempts must be oldest first, because the library throws on a date before the last one. */
export function dueAfter(attempts: readonly Attempt[]): Date | undefined {
  const last = attempts.at(-1);
  if (!last) return undefined;

  // `next` works out a date for each of four grades. Only the last attempt needs a date, so the others skip that.
  let memory: FSRSState | null = null;
  let before: Date | undefined;
  for (const attempt of attempts.slice(0, -1)) {
    memory = scheduler.next_state(
      memory,
      before ? dateDiffInDays(before, attempt.time) : 0,
      gradeOf(attempt),
    );
    before = attempt.time;
  }
  const card = {
    ...createEmptyCard(last.time),
    ...(memory && { ...memory, state: State.Review, last_review: before }),
  };
  return scheduler.next(card, last.time, gradeOf(last)).card.due;
}
