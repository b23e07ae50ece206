import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../src/core/grid.ts';
import { periodAt, roundFor } from '../src/game/round.ts';
import { encodeGame } from '../src/saves/format.ts';
import { fileNameAfter } from '../src/saves/stored-games.ts';
import {
  dayWhen,
  gamesToSeeAll,
  recipeOf,
  simulate,
  simulateLessons,
  waitsOf,
  wordList,
} from '../test/support/learners.ts';
import { playOut } from '../test/support/tournament.ts';
import { COMMAND, interleaved, ratio, report, SCRATCH } from './measure.ts';
import { timeInPty } from './pty.ts';

const PAIRS = wordList(200);
const SEEDS = range(20).map(String);

/** A data folder with this many of Ann's games of the list, face down, one every hour. */
function homeWithList(games: number): NodeJS.ProcessEnv {
  const home = join(SCRATCH, `list-${games}`);
  mkdirSync(join(home, 'finished'), { recursive: true });
  const players = [{ name: 'Ann' }];
  for (const game of range(games)) {
    const round = roundFor({ ...recipeOf(PAIRS), players, cheatSheet: true, seed: 'bench' }, game);
    const flips = playOut({ rules: 'deck', deal: round.deal }, ['medium'], round.seed)
      .history()
      .map(({ cell }) => cell);
    const time = new Date(Date.now() - (games - game) * 3_600_000);
    writeFileSync(
      join(home, 'finished', fileNameAfter([], time)),
      encodeGame({ ...round, flips, periods: [periodAt(time)] }, time),
    );
  }
  return { MEMORY_GAME_HOME: home };
}

/** The worst of the seeds, for each of three learners who take a lesson a day. */
async function lessons(): Promise<void> {
  const runs = (days: number, missRate?: number) =>
    Promise.all(SEEDS.map((seed) => simulateLessons({ days, missRate, seed })));
  const worst = (figures: number[]): number => Math.max(...figures);
  const guessed = worst((await runs(30)).map((run) => run.at(-1).after.known));
  report('a guesser: known on day 30', `${guessed / 2}%`, '5%');
  const allKnown = worst((await runs(30, 0)).map((run) => dayWhen(run, ({ known }) => known === 200)));
  report('one who knows it all: all known on day', `${allKnown}`, '27');
  const slipping = await runs(100, 0.25);
  report(
    'one who misses a quarter: longest lesson',
    `${worst(slipping.flat().map(({ size }) => size))} pairs`,
    '55',
  );
  report('  most due after a lesson', `${worst(slipping.flat().map(({ after }) => after.due))}`, '0');
  report(
    '  all seen on day',
    `${worst(slipping.map((run) => dayWhen(run, ({ seen }) => seen === 200)))}`,
    '90',
  );
}

export async function learning(): Promise<void> {
  await lessons();
  for (const [missRate, gamesADay, target] of [
    [0, 100, '25'],
    [0, 1, ''],
    [0.25, 100, '50'],
    [0.25, 1, '50'],
  ] as const) {
    const runs = SEEDS.map((seed) => simulate({ games: 60, missRate, gamesADay, seed }));
    const pace = gamesADay === 1 ? 'a game a day' : 'in one sitting';
    report(
      `games to see 200 pairs, ${100 * missRate}% wrong, ${pace}`,
      `${Math.max(...runs.map(gamesToSeeAll))} at most`,
      target,
    );
    const waits = runs.flatMap(waitsOf);
    if (waits.length > 0)
      report(
        '  wrong pairs back within 3 games',
        `${waits.filter((wait) => wait <= 3).length} of ${waits.length}`,
      );
  }

  const list = join(SCRATCH, 'words.txt');
  writeFileSync(list, PAIRS.map(({ front, back }) => `${front} = ${back}`).join('\n'));
  const [none, thousand] = [0, 1000].map(homeWithList);
  const game = (env) => () => timeInPty('q quit', [COMMAND, 'deck', list, '--players=ann'], env);
  // Either a new pair or a board comes first, and both have this hint.
  const lesson = (env) => () => timeInPty('Esc ', [COMMAND, 'learn', list, '--players=ann'], env);
  const times = await interleaved(
    {
      none: game(none),
      thousand: game(thousand),
      first: lesson(none),
      later: lesson(thousand),
    },
    11,
  );
  report("a lesson's first frame, 1,000 games against none", ratio(times.later, times.first), '3x');
  report("a game's first frame, 1,000 games against none", ratio(times.thousand, times.none), '3x');
}
