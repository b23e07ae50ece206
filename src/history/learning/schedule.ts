// When a pair is due, and whether it is known. This is the one door to ts-fsrs.

import { createEmptyCard, type FSRSState, fsrs, Rating, State } from 'ts-fsrs';
import { daysAfter, daysBetween } from '../../game/dates.ts';
import { compact } from '../../text/collections.ts';
import type { Verdict } from './evidence.ts';

/** A learner's day on which a pair was seen, and its first answer that counts, if there was one. */
interface PairDay {
  readonly day: string;
  readonly verdict?: Verdict;
}

// Only a day's first answer decides, so the library's steps within a day are not wanted.
const scheduler = fsrs({ enable_short_term: false });

export function isKnownAfter(days: readonly PairDay[]): boolean {
  const verdicts = days.flatMap(({ verdict }) => verdict ?? []);
  return verdicts.at(-1) === 'right' && verdicts.at(-2) === 'right';
}

/** The day on which a pair is next due, given its days, oldest first. Undefined, if there are none. */
export function dueAfter(days: readonly PairDay[]): string | undefined {
  const answered = days.filter(({ verdict }) => verdict);
  const last = answered.at(-1);
  const seenSince = days.find(({ day }) => day > (last?.day ?? ''));
  const afterAnswer = last && daysAfter(last.day, waitAfter(answered));
  const afterSighting = seenSince && daysAfter(seenSince.day, 1);
  const [earlier] = compact([afterAnswer, afterSighting]).sort();
  return earlier;
}

/** How many days a pair rests after these answers. */
function waitAfter(answered: readonly PairDay[]): number {
  const earlier = answered.slice(0, -1);
  const [before, last] = [earlier.at(-1), answered.at(-1)];
  if (!before || last?.verdict !== 'right' || !earlier.some(({ verdict }) => verdict === 'right')) return 1;

  // `next` works out a date for each of four grades. Only the last answer needs a date, so the others skip that.
  const memory = earlier.reduce<FSRSState | null>(
    (state, { day, verdict }, place) =>
      scheduler.next_state(
        state,
        daysBetween(earlier[place - 1]?.day ?? day, day),
        verdict === 'right' ? Rating.Good : Rating.Again,
      ),
    null,
  );
  const card = { ...createEmptyCard(), ...memory, state: State.Review, last_review: new Date(before.day) };
  return scheduler.next(card, new Date(last.day), Rating.Good).card.scheduled_days;
}
