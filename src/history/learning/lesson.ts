// What a lesson asks today, and on which boards.

import { seededRandom, shuffled } from '../../core/random.ts';
import { nearestBoard } from '../../decks/deal.ts';
import type { Deck, Pair } from '../../decks/deck.ts';
import { daysBetween } from '../../game/dates.ts';
import { freshSeed, roundFor } from '../../game/round.ts';
import type { Setup } from '../../game/setup.ts';
import { boardWith } from '../../game/variants.ts';
import { FEWEST_LEFT } from './evidence.ts';
import { boardAround, setAsideIn } from './fair-boards.ts';
import type { Learner, PairRecord } from './learner.ts';
import { type LessonBoard, lessonBoard } from './lesson-board.ts';

export const NEW_PAIRS = 8;
/** A day on which more than this were due brings no new pairs. */
const MOST_DUE_WITH_NEW = 24;
const BOARD_PAIRS = 8;
/** Enough to give a board its variety, however long the list is. */
const MOST_SHUFFLED = 1000;

/** A list, as one person stands with it today. The pairs that are set aside are in no part of it. */
export interface Lesson {
  /** Those that are due, and those that were missed today and not put right. The longest due come first. */
  readonly toReview: readonly Pair[];
  /** What is left of the day's new pairs, in the list's order. */
  readonly toMeet: readonly Pair[];
  /** Those that are asked from their second side today. */
  readonly fromBack: ReadonlySet<Pair>;
  readonly seen: readonly Pair[];
  readonly unseen: readonly Pair[];
  readonly seenToday: readonly Pair[];
  /** How many were new, were reviewed, became known, and stopped being known today. */
  readonly done: {
    readonly met: number;
    readonly reviewed: number;
    readonly known: number;
    readonly slipped: number;
  };
  /** The days until there is more to do. */
  readonly daysToNext: number;
}

export function lessonFor(learner: Learner, pairs: readonly Pair[]): Lesson {
  const setAside = setAsideIn(pairs);
  const all = pairs
    .filter((pair) => !setAside.has(pair))
    .map((pair) => ({ pair, record: learner.recordOf(pair) }));
  const unseen = all.flatMap(({ pair, record }) => (record ? [] : pair));
  const seen = all
    .flatMap(({ pair, record }) => (record ? { pair, ...record } : []))
    .sort((a, b) => daysBetween(b.due, a.due));
  const those = (test: (record: PairRecord) => boolean | undefined): Pair[] =>
    seen.filter(test).map(({ pair }) => pair);

  const met = those(({ today }) => today?.wasIntroduced).length;
  const wereDue = those(({ isDue, today }) => isDue || today?.wasDue).length;
  const untilDue = seen[0] ? Math.max(0, daysBetween(learner.today, seen[0].due)) : 1;
  return {
    toReview: those(({ isDue, today }) => isDue || today?.isOwed),
    toMeet: wereDue > MOST_DUE_WITH_NEW ? [] : unseen.slice(0, Math.max(0, NEW_PAIRS - met)),
    fromBack: new Set(those(({ sideToAsk }) => sideToAsk === 'back')),
    seen: those(() => true),
    unseen,
    seenToday: those(({ today }) => today !== undefined),
    done: {
      met,
      reviewed: those(({ isDue, today }) => !isDue && today?.wasDue).length,
      known: those(({ isKnown, today }) => isKnown && today && !today.wasKnown).length,
      slipped: those(({ isKnown, today }) => !isKnown && today?.wasKnown).length,
    },
    daysToNext: unseen.length > 0 ? Math.min(1, untilDue) : untilDue,
  };
}

/**
 * Boards that ask about each of the `wanted` pairs of a lesson. Each keeps two pairs that it never asks about, so that every
 * answer on it counts. `later` is how many pairs the lesson asks about after these.
 */
export function* boardsFor(
  wanted: readonly Pair[],
  { seen, unseen, fromBack }: Lesson,
  setup: Setup & { readonly deck: Deck },
  later = 0,
): Generator<LessonBoard> {
  const random = seededRandom(setup.seed ?? freshSeed());
  const size = nearestBoard(setup.deck, BOARD_PAIRS).count;
  for (let left = wanted, number = 1; left.length > 0; number++) {
    // A pair that has never been seen is the easiest to rule out, so those fill a board last.
    const others = left.concat(shuffled(seen.slice(0, MOST_SHUFFLED), random), seen, unseen);
    const pairs = boardAround(left[0] as Pair, others, size, setup.deck.pairs);
    const selection = boardWith({ ...setup.deck, pairs }, pairs.length);
    const round = roundFor({ ...setup, faceUp: true, cheatSheet: false }, number, { selection });
    const cellOf = (pair: Pair): number =>
      round.deal.cards.findIndex((card) => card.getFace() === (fromBack.has(pair) ? pair.back : pair.front));

    const room = pairs.length - (FEWEST_LEFT - 1);
    const evenShare = Math.ceil(left.length / Math.ceil(left.length / room));
    const asked = left.filter((pair) => pairs.includes(pair)).slice(0, evenShare);
    left = left.filter((pair) => !asked.includes(pair));
    yield lessonBoard(round, shuffled(asked, random).map(cellOf), later + left.length);
  }
}
