// Which pairs of a list are most worth playing for the people at a table.

import { type Random, shuffled } from '../../core/random.ts';
import type { DeckBoard } from '../../decks/deal.ts';
import type { Pair } from '../../decks/deck.ts';
import { pairsForGame } from '../../decks/matching.ts';
import type { Learner, PairRecord } from './learner.ts';

/** The most pressing first. A pair has the most pressing need that anyone at the table has of it. */
const NEEDS = ['wrong', 'due', 'unseen', 'none'] as const;

function needOf(record: PairRecord | undefined): (typeof NEEDS)[number] {
  if (!record) return 'unseen';
  if (record.lastVerdict === 'wrong') return 'wrong';
  return record.isDue ? 'due' : 'none';
}

/** Within one need, the pair that was played longest ago comes first, and chance decides between equals. */
export function choosePairs(
  { deck, count }: Pick<DeckBoard, 'deck' | 'count'>,
  learners: readonly Learner[],
  random: Random,
): Pair[] {
  const ranked = shuffled(deck.pairs, random)
    .map((pair) => {
      const records = learners.map((learner) => learner.recordOf(pair));
      return {
        pair,
        need: Math.min(...records.map((record) => NEEDS.indexOf(needOf(record)))),
        lastPlayed: Math.max(...records.map((record) => record?.lastPlayed.getTime() ?? 0)),
        isUnseen: records.includes(undefined),
      };
    })
    .sort((a, b) => a.need - b.need || a.lastPlayed - b.lastPlayed);

  // Half of the board is kept for unseen pairs, or a few hard ones would hold up the rest of the list.
  const unseen = pairsForGame(
    ranked.flatMap(({ pair, isUnseen }) => (isUnseen ? pair : [])),
    Math.ceil(count / 2),
    deck.pairs,
  );
  return pairsForGame([...new Set([...unseen, ...ranked.map(({ pair }) => pair)])], count, deck.pairs);
}
