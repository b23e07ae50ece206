// How far people have got with their lists. This is also the shape of `learning` in the JSON of `stats`.

import type { Pair } from '../../decks/deck.ts';
import type { Learner, PairRecord } from './learner.ts';

const HARDEST_LISTED = 5;

export interface Progress {
  readonly name: string;
  /** How many the list has. */
  readonly pairs: number;
  readonly seen: number;
  /** Last got right, and not yet due. */
  readonly known: number;
  readonly due: number;
  /** Those that were got wrong in the most games. */
  readonly hardest: readonly (Pair & Pick<PairRecord, 'wrong' | 'right'>)[];
}

export interface ListProgress {
  readonly deck: string;
  readonly language?: string;
  readonly people: readonly Progress[];
}

export function progressOf(learner: Learner, pairs: readonly Pair[]): Progress {
  const seen = pairs.flatMap((pair) => {
    const record = learner.recordOf(pair);
    return record ? { ...pair, ...record } : [];
  });
  return {
    name: learner.name,
    pairs: pairs.length,
    seen: seen.length,
    known: seen.filter(({ lastVerdict, isDue }) => lastVerdict === 'right' && !isDue).length,
    due: seen.filter(({ isDue }) => isDue).length,
    hardest: seen
      .filter(({ wrong }) => wrong > 0)
      .sort((a, b) => b.wrong - a.wrong || a.right - b.right)
      .slice(0, HARDEST_LISTED)
      .map(({ front, back, wrong, right }) => ({ front, back, wrong, right })),
  };
}
