import { commandName } from '../app/shell-command.ts';
import { builtInDeck } from '../decks/built-in.ts';
import { nearestRecipe } from '../decks/deal.ts';
import { type Deck, DeckFault, type DeckLabel } from '../decks/deck.ts';
import { setupOf } from '../game/setup.ts';
import { failure } from '../game/stop.ts';
import { VARIANTS } from '../game/variants.ts';
import { storeFolder } from '../saves/folders.ts';
import { type StoredGame, unfinishedGames } from '../saves/stored-games.ts';
import { requireShowable } from '../ui/faces.ts';
import { abilitiesOf } from '../ui/terminal/abilities.ts';
import { complain, type Host } from '../ui/terminal/host.ts';
import type { Run, Start } from './run.ts';

export function latestUnfinished(host: Host): { stored: StoredGame; dialogue: 'letters' | 'symbols' } {
  const [stored] = unfinishedGames(storeFolder(host.env.MEMORY_GAME_HOME), (message) =>
    complain(host, message),
  );
  if (!stored) throw failure(`nothing to resume; to start a game, run: ${commandName(host)}`);
  return { stored, dialogue: VARIANTS[stored.round.rules].dialogue };
}

/** A game plays again as it began, except in the plain dialogue, whose questions scripts rely on. */
export async function resumeStart(begun: StoredGame, run: Run): Promise<Start> {
  const round = run.frontEnd === 'plain' ? { ...begun.round, begunWith: undefined } : begun.round;
  const setup = setupOf(round);
  if (setup.recipe.rules !== 'deck') return { setup, begun };

  const { deck: own, count } = setup.recipe;
  try {
    requireShowable(own.pairs, abilitiesOf(run.host), run.frontEnd !== 'plain');
  } catch (error) {
    throw error instanceof DeckFault ? failure(error.describe('the stored game')) : error;
  }
  const deck = round.begunWith && (await wholeDeck(own, run));
  return {
    setup: deck ? { ...setup, recipe: { rules: 'deck', ...nearestRecipe(deck, count) } } : setup,
    begun,
  };
}

/** Undefined, if its file has gone or can no longer be used. */
async function wholeDeck({ id, file }: DeckLabel, run: Run): Promise<Deck | undefined> {
  if (!file) return builtInDeck(id, abilitiesOf(run.host).unicode);
  try {
    return (await import('./lists.ts')).openUnasked(file, run);
  } catch (error) {
    if (error instanceof DeckFault) return undefined;
    throw error;
  }
}
