// What the stored games say about who knows a list. Its scheduler is slow to load, so this file is reached only
// through `import()`.

import { statSync } from 'node:fs';
import { seededRandom } from '../core/random.ts';
import type { DeckLabel, Pair } from '../decks/deck.ts';
import { DeckFault } from '../decks/fault.ts';
import type { Player } from '../game/players.ts';
import { freshSeed } from '../game/setup.ts';
import type { Recipe } from '../game/variants.ts';
import { choosePairs } from '../history/learning/choose-pairs.ts';
import {
  Learner,
  type ListProgress,
  learnersAt,
  type Progress,
  progressOf,
} from '../history/learning/learner.ts';
import { playedLists } from '../history/learning/played-lists.ts';
import type { Summary } from '../history/summary.ts';
import type { Host } from '../terminal/host.ts';
import { errorCode } from '../text/errors.ts';
import { memoized } from '../text/memoized.ts';
import { builtInDeckFor } from '../ui/words/languages.ts';

/** Pairs of a set-up's deck, or of one board. */
type Table = { readonly players: readonly Player[]; readonly pairs: readonly Pair[] };

export function selectionFor(
  recipe: Recipe<'deck'>,
  players: readonly Player[],
  games: readonly Summary[],
  now: Date,
): Recipe {
  const pairs = choosePairs(recipe, learnersAt(players, games, now), seededRandom(freshSeed()));
  return { ...recipe, deck: { ...recipe.deck, pairs } };
}

export function newPairsAt({ players, pairs }: Table, games: readonly Summary[], now: Date): Pair[] {
  const learners = learnersAt(players, games, now);
  return pairs.filter((pair) => learners.some((learner) => !learner.recordOf(pair)));
}

export function progressAt({ players, pairs }: Table, games: readonly Summary[], now: Date): Progress[] {
  return learnersAt(players, games, now).map((learner) => progressOf(learner, pairs));
}

/** Each list is measured as it is today. If its file has gone or is over `mostBytes`, the pairs that were played stand in. */
export async function progressOnLists(
  games: readonly Summary[],
  host: Host,
  titleOf: (deck: DeckLabel) => string,
  mostBytes: number,
): Promise<ListProgress[]> {
  const learnerCalled = memoized(100, (name: string) => new Learner(name, games, host.clock.date()));
  const lists: ListProgress[] = [];
  for (const { deck, people, pairs: played } of playedLists(games)) {
    const pairs = (await pairsToday(deck, host, mostBytes)) ?? played;
    lists.push({
      deck: titleOf(deck),
      language: deck.language,
      people: people.map(({ name }) => progressOf(learnerCalled(name), pairs)),
    });
  }
  return lists;
}

async function pairsToday(
  label: DeckLabel,
  host: Host,
  mostBytes: number,
): Promise<readonly Pair[] | undefined> {
  if (!label.file) return (await builtInDeckFor(label, host))?.pairs;
  const { path, ...answers } = label.file;
  try {
    if (statSync(path).size > mostBytes) return undefined;
    const read = await (await import('../lists/open.ts')).openListFile(path, (work) =>
      host.interruptibly(work),
    );
    const { fault, pairs } = read(answers);
    return fault ? undefined : pairs;
  } catch (error) {
    if (error instanceof DeckFault || errorCode(error)) return undefined;
    throw error;
  }
}
