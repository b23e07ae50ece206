// How far people have got with their lists.

import type { DeckLabel, Pair } from '../../decks/deck.ts';
import type { Player } from '../../game/players.ts';
import { setAsideIn } from './fair-boards.ts';
import type { Learner, PairRecord } from './learner.ts';

const HARDEST_LISTED = 5;

export type HardPair = Pair & Pick<PairRecord, 'wrong' | 'wrongInLessons' | 'right'>;

export interface Progress {
  readonly player: Player;
  /** How many the list has, without the unseen ones that no lesson can ask, which are `setAside`. */
  readonly pairs: number;
  readonly setAside: number;
  readonly seen: number;
  /** A known pair stays known while it waits to be reviewed, so this never shrinks overnight. */
  readonly known: number;
  readonly due: number;
  readonly knownAndDue: number;
  readonly lessonDays: number;
  /** Those that were got wrong in the most games and lessons. */
  readonly hardest: readonly HardPair[];
}

export interface ListProgress {
  readonly deck: DeckLabel;
  readonly people: readonly Progress[];
  /** The ids of those who have taken a lesson on it. */
  readonly pupils: ReadonlySet<string>;
}

export function progressOf(learner: Learner, pairs: readonly Pair[]): Progress {
  const setAside = setAsideIn(pairs);
  const unseenSetAside = [...setAside].filter((pair) => !learner.recordOf(pair)).length;
  const seen = pairs.flatMap((pair) => {
    const record = learner.recordOf(pair);
    return record ? { ...pair, ...record, isDue: record.isDue && !setAside.has(pair) } : [];
  });
  const known = seen.filter(({ isKnown }) => isKnown);
  return {
    player: learner.player,
    pairs: pairs.length - unseenSetAside,
    setAside: unseenSetAside,
    seen: seen.length,
    known: known.length,
    due: seen.filter(({ isDue }) => isDue).length,
    knownAndDue: known.filter(({ isDue }) => isDue).length,
    lessonDays: learner.lessonDays(seen),
    hardest: seen
      .filter(({ wrong }) => wrong > 0)
      .sort((a, b) => b.wrong - a.wrong || a.right - b.right)
      .slice(0, HARDEST_LISTED),
  };
}

/** An entry of `learning` in the JSON of `stats`. There a pair that is due is not counted as known. */
export function progressJson({ deck, people }: ListProgress): object {
  return {
    deck: deck.name,
    language: deck.language,
    people: people.map(({ player, pairs, setAside, seen, known, knownAndDue, due, hardest }) => ({
      name: player.name,
      pairs: pairs + setAside,
      seen,
      known: known - knownAndDue,
      due,
      hardest: hardest.map(({ front, back, wrong, right }) => ({ front, back, wrong, right })),
    })),
  };
}
