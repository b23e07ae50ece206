// What the stored games say about who knows a list. Its scheduler is slow to load, so this file is reached only
// through `import()`.

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../core/random.ts';
import { type Deck, type DeckLabel, FOLDER_LIST, type Pair } from '../../decks/deck.ts';
import { DeckFault } from '../../decks/fault.ts';
import { idOf, type Player } from '../../game/players.ts';
import { freshSeed } from '../../game/round.ts';
import type { Setup } from '../../game/setup.ts';
import { pairsOn } from '../../game/variants.ts';
import { choosePairs } from '../../history/learning/choose-pairs.ts';
import { Learner, learnersAt } from '../../history/learning/learner.ts';
import { playedLists } from '../../history/learning/played-lists.ts';
import { type ListProgress, type Progress, progressOf } from '../../history/learning/progress.ts';
import type { Summary } from '../../history/summary.ts';
import type { Host } from '../../terminal/host.ts';
import { errorCode } from '../../text/errors.ts';
import { loadBuiltInDeck } from '../../ui/words/languages.ts';

export function pairsWorthPlaying(deck: Deck, setup: Setup, games: readonly Summary[], now: Date): Pair[] {
  return choosePairs(
    { deck, count: pairsOn(setup) },
    learnersAt(setup.players, games, now),
    seededRandom(freshSeed()),
  );
}

export function progressAt(
  players: readonly Player[],
  pairs: readonly Pair[],
  games: readonly Summary[],
  now: Date,
): Progress[] {
  return learnersAt(players, games, now).map((learner) => progressOf(learner, pairs));
}

/** Each list is measured as it is today. If its file has gone or is over `mostBytes`, the pairs that were played stand in. */
export async function readProgressOnLists(
  games: readonly Summary[],
  host: Host,
  mostBytes: number,
): Promise<ListProgress[]> {
  const learners = new Map<string, Learner>();
  const learnerFor = (player: Player): Learner => {
    const learner = learners.get(idOf(player)) ?? new Learner(player, games, host.clock.date());
    learners.set(idOf(player), learner);
    return learner;
  };
  const lists: ListProgress[] = [];
  for (const { deck, people, pupils, pairs: played } of playedLists(games)) {
    const pairs = (await readCurrentPairs(deck, host, mostBytes)) ?? played;
    lists.push({
      deck,
      pupils,
      people: people.map((player) => progressOf(learnerFor(player), pairs)),
    });
  }
  return lists;
}

async function readCurrentPairs(
  label: DeckLabel,
  host: Host,
  mostBytes: number,
): Promise<readonly Pair[] | undefined> {
  if (!label.file) return (await loadBuiltInDeck(label, host))?.pairs;
  const { path: own, isFolder, ...options } = label.file;
  const path = isFolder ? join(own, FOLDER_LIST) : own;
  try {
    if (statSync(path).size > mostBytes) return undefined;
    const { openListFile } = await import('../../lists/open.ts');
    const read = await openListFile(path, (work) => host.interruptibly(work));
    const { fault, pairs } = read(options);
    return fault ? undefined : pairs;
  } catch (error) {
    if (error instanceof DeckFault || errorCode(error)) return undefined;
    throw error;
  }
}
