// What games and menus ask about learning. The scheduler is slow to load, so that happens only when it is needed.

import { type Deck, hasTwoSides } from '../../decks/deck.ts';
import { areAllBots } from '../../game/players.ts';
import type { Setup } from '../../game/setup.ts';
import type { BoardSpec } from '../../game/variants.ts';
import type { ListProgress, Progress } from '../../history/learning/progress.ts';
import { seated } from '../../history/roster.ts';
import type { Summary } from '../../history/summary.ts';
import type { Host } from '../../terminal/host.ts';
import { readAllGames, type Session } from '../session.ts';

/** A set-up's deck, if it is one to learn, and all of it is at hand. */
function deckToLearn({ deck }: Setup): Deck | undefined {
  return deck?.isWhole && hasTwoSides(deck.pairs) ? deck : undefined;
}

/** Chooses the pairs that are most worth playing. A seed must give the same deal to everyone, so it rules that out. */
export async function chooseBestPairs(setup: Setup, session: Session): Promise<BoardSpec | undefined> {
  const deck = deckToLearn(setup);
  if (!deck || setup.seed !== undefined || areAllBots(setup.players)) return undefined;
  const games = await readAllGames(session);
  if (games.length === 0) return undefined;
  const { pairsWorthPlaying } = await import('./learners.ts');
  return { ...setup, deck: { ...deck, pairs: pairsWorthPlaying(deck, setup, games, session.clock.date()) } };
}

/** How far each player has got with the set-up's deck. Undefined, if there is nothing to learn in it. */
export async function readProgress(
  setup: Setup,
  { archive, clock, preferences }: Session,
): Promise<Progress[] | undefined> {
  const pairs = deckToLearn(setup)?.pairs;
  if (!pairs) return undefined;
  const games = await archive.all();
  const { progressAt } = await import('./learners.ts');
  return progressAt(seated(setup.players, preferences.current), pairs, games, clock.date());
}

/** Everyone's progress on every list. */
export async function readLearning(
  games: readonly Summary[],
  host: Host,
  mostBytes = Infinity,
): Promise<ListProgress[]> {
  if (!games.some(({ evidence }) => evidence.length > 0)) return [];
  const { readProgressOnLists } = await import('./learners.ts');
  return readProgressOnLists(games, host, mostBytes);
}
