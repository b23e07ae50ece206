import { dayOf } from '../game/dates.ts';
import { nameKey, type Player } from '../game/players.ts';
import { askAbout } from '../game/questions.ts';
import type { Setup } from '../game/setup.ts';
import { dailyRecipe } from '../game/variants.ts';
import { dailyGames } from '../saves/stored-games.ts';
import type { Run, Start } from './run.ts';

/** A first attempt that was left is resumed. Once it is finished, the rest of the day is practice. */
export async function dailyStart(given: readonly Player[], run: Run): Promise<Start | undefined> {
  const setupNow = (players: readonly Player[]): Setup => ({
    recipe: dailyRecipe(dayOf(run.host.clock.date())),
    players,
    cheatSheet: false,
  });
  const [player] = given.length > 0 ? given : ((await askWho(setupNow([]), run)) ?? []);
  if (!player) return undefined;

  const attempts = dailyGames(run.store, dayOf(run.host.clock.date())).filter(
    ({ round }) => nameKey(round.players[0]?.name ?? '') === nameKey(player.name),
  );
  const begun = attempts.find(({ game }) => !game.view().over);
  return { setup: { ...setupNow([player]), isFirstAttempt: attempts.length === 0 }, begun };
}

async function askWho(setup: Setup, run: Run): Promise<readonly Player[] | undefined> {
  if (!run.live) {
    run.greet();
    return (await askAbout(['name'], setup, run.ui))?.players;
  }
  const { choosePlayers } = await import('../ui/live/menus/players-menu.ts');
  const { knownPeople } = await import('./set-up.ts');
  return choosePlayers(run.live.ui.pages, await knownPeople(run, run.live), { min: 1, max: 1 });
}
