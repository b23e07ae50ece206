import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dealLevel1 } from '../src/core/index.ts';
import { encodeGame } from '../src/saves/format.ts';
import { fileNameAfter } from '../src/saves/stored-games.ts';
import { roundOf } from '../test/support/deals.ts';
import { playOut } from '../test/support/tournament.ts';
import { COMMAND, interleaved, ratio, report, SCRATCH } from './measure.ts';
import { startInPty, timeInPty } from './pty.ts';

/** A data folder with this many level 1 games. The newest `unfinished` of them stop halfway. */
function homeWith(games: number, unfinished: number): NodeJS.ProcessEnv {
  const home = join(SCRATCH, `${games}-${unfinished}`);
  for (const folder of ['finished', 'unfinished']) mkdirSync(join(home, folder), { recursive: true });
  for (let game = 0; game < games; game++) {
    const seed = `bench/${game}`;
    const dealt = { rules: 'level-1', deal: dealLevel1(seed) } as const;
    const all = playOut(dealt, ['medium', 'hard'], seed).history();
    const over = game < games - unfinished;
    const flips = all.slice(0, over ? undefined : all.length / 2).map(({ cell }) => cell);
    const players = [{ name: 'Ann' }, { name: 'Ben' }];
    const round = roundOf({ ...dealt, players, seed, flips });
    const time = new Date(game * 60_000);
    writeFileSync(
      join(home, over ? 'finished' : 'unfinished', fileNameAfter([], time)),
      encodeGame(round, time),
    );
  }
  return { MEMORY_GAME_HOME: home };
}

export async function history(): Promise<void> {
  const one = homeWith(1, 1);
  const many = homeWith(10_000, 1);

  for (const [what, text, args] of [
    ['the home screen', 'Enter player name', [COMMAND]],
    ['resume', 'q quit', [COMMAND, 'resume']],
  ] as const) {
    const withGames = (env: NodeJS.ProcessEnv) => () => timeInPty(text, [...args], env);
    const times = await interleaved({
      one: withGames(one),
      many: withGames(many),
    });
    report(`${what}, 10,000 games against 1`, ratio(times.many, times.one), '1.3x');
  }

  const solo = [COMMAND, '--seed=bench', 'symbols', '--size=2x1', '--players=ann', '--no-cheat-sheet'];
  const ending = (env: NodeJS.ProcessEnv) => async () => {
    const game = startInPty(solo, env);
    await game.shows('q quit');
    return game.answers('1 1\r2 1\r\t', 'Play again').finally(game.end);
  };
  const times = await interleaved({ one: ending(one), many: ending(many) }, 11);
  report('a solo end screen, 10,000 games against 1', ratio(times.many, times.one));
}
