// Which pairs of a list are most worth playing for the people at a table.

import { type Random, shuffled } from '../../core/random.ts';
import type { DeckRecipe } from '../../decks/deal.ts';
import type { Pair } from '../../decks/deck.ts';
import { disjointPairs } from '../../decks/matching.ts';
import type { Grasp, Learner } from './learner.ts';

/** The most pressing first. A pair has the most pressing need that anyone at the table has of it. */
const NEEDS = ['wrong', 'due', 'unseen', 'none'] as const;

function needOf(grasp: Grasp | undefined): (typeof NEEDS)[number] {
  if (!grasp) return 'unseen';
  if (grasp.lastVerdict === 'wrong') return 'wrong';
  return grasp.isDue ? 'due' : 'none';
}

/** Within one need, the pair that was played longest ago comes first, and chance decides between equals. */
export function choosePairs(
  { deck, count }: DeckRecipe,
  learners: readonly Learner[],
  random: Random,
): Pair[] {
  const ranked = shuffled(deck.pairs, random)
    .map((pair) => {
      const grasps = learners.map((learner) => learner.graspOf(pair));
      return {
        pair,
        need: Math.min(...grasps.map((grasp) => NEEDS.indexOf(needOf(grasp)))),
        lastPlayed: Math.max(...grasps.map((grasp) => grasp?.lastPlayed.getTime() ?? 0)),
        isUnseen: grasps.includes(undefined),
      };
    })
    .sort((a, b) => a.need - b.need || a.lastPlayed - b.lastPlayed);

  // Half of the board is kept for unseen pairs, or a few hard ones would hold up the rest of the list.
  const unseen = disjointPairs(
    ranked.flatMap(({ pair, isUnseen }) => (isUnseen ? pair : [])),
    Math.ceil(count / 2),
  );
  return disjointPairs([...new Set([...unseen, ...ranked.map(({ pair }) => pair)])], count);
}
