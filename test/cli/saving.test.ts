import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { App, piped } from '../support/app.ts';
import { COMMAND, environment, run, start } from '../support/command.ts';
import { freshHome } from '../support/home.ts';
import { Pty } from '../support/pty.ts';

const GAME = '--players ann,ben --keep-order --deal WEP/KWO/KO';
const HINT = 'Your game is saved. To go on with it, run: memory-game resume';
const onPosix = test.skipIf(process.platform === 'win32');
const flipsIn = (home) => home.games().map(({ flips }) => flips);

test('resume goes on with the same turn and first card, and no cheat sheet', () => {
  const home = freshHome();
  expect(run(GAME, ['1 1', '1 2', '2 1', 'q'], home.env).lines).toContain(HINT);
  const { status, stdout } = run('resume', ['3 1', '1 1', '2 2', '2 3', '3 2', '', '1', 'q'], home.env);
  expect(stdout).toMatch(
    /^Resuming game\n.*2 \| K \|.*Player Ben.*Enter second card[^\n]*3 1\nOpen K\nCorrect/s,
  );
  expect(stdout).toMatch(/Winners with 3 matched pairs: Ben.*game level.*Starting new game/s);
  expect(status).toBe(0);
  expect(stdout).not.toContain(HINT);
  expect(home.files()).toHaveLength(1);
  expect(run('resume', [], home.env)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('nothing to resume'),
  });
});

test('resume takes the game played last, and leaves the others', async () => {
  const home = freshHome();
  await piped(GAME, ['1 1'], home.env);
  await piped('symbols --size 2 --players cy', ['1 1'], home.env);
  expect((await piped('resume', [], home.env)).stdout).toContain('Cy choose a card');
  expect(flipsIn(home)).toEqual([[0], [0]]);
});

test('no trace is left by a script, a game with no flip, or bots alone', () => {
  const home = freshHome();
  expect(run(GAME, ['1 1', 'q'], { HOME: home.path, LOCALAPPDATA: home.path }).lines).not.toContain(HINT);
  expect(run(GAME, ['9 9', 'q'], home.env).lines).not.toContain(HINT);
  run('--players bot:easy,bot:hard --level 1', [], home.env);
  expect(readdirSync(home.path)).toEqual([]);
});

test("a terminal stores in the platform's folder", async () => {
  const home = freshHome();
  const game = Pty.game(GAME, { env: { MEMORY_GAME_HOME: '', HOME: home.path, LOCALAPPDATA: home.path } });
  onTestFinished(() => game.end());
  await game.sees('CHEAT SHEET');
  await game.type('2 2\rqy').exit();
  expect(game.text).toContain(HINT);
  expect(home.files()).toEqual([expect.stringContaining('memory-game')]);
});

test('the live board resumes with the first card up', async () => {
  const home = freshHome();
  await piped(GAME, ['2 2'], home.env);
  const game = await App.open('resume', { home });
  expect(game.openCards).toEqual(['W']);
  expect(game.text).toContain('Ann, pick your second card');
});

test('two terminals never disturb each other, even on one game', async () => {
  const home = freshHome();
  const flip = async ({ child, seen }, move, face) => {
    child.stdin.write(`${move}\n`);
    await vi.waitUntil(() => seen.stdout.includes(`Open ${face}`), 20_000);
  };
  const one = start(GAME, home.env);
  await flip(one, '1 1', 'W');
  const two = start('resume', home.env);
  await flip(two, '1 2', 'E');
  await flip(one, '1 3', 'P');
  await flip(two, '2 1', 'K');
  for (const { child } of [one, two]) child.stdin.end();
  await Promise.all([one.exited, two.exited]);
  expect(flipsIn(home).sort()).toEqual([
    [0, 1, 3],
    [0, 2],
  ]);
});

test('after a kill at any moment, the file is whole and has every flip that was shown', async () => {
  for (let delay = 0; delay < 12; delay += 2) {
    const home = freshHome();
    const { child, seen, exited } = start(GAME, home.env);
    child.stdin.write('1 1\n1 2\n'.repeat(3000));
    await vi.waitUntil(() => seen.stdout.includes('Open'), { timeout: 20_000, interval: 5 });
    await sleep(delay * 3);
    child.kill('SIGKILL');
    await exited;
    const [flips, ...others] = flipsIn(home);
    expect(others).toEqual([]);
    expect([0, 1]).toContain(flips.length - seen.stdout.match(/^Open/gm).length);
    expect(run('resume', ['q'], home.env)).toMatchObject({ status: 0, stderr: '' });
  }
});

const edited = (change) => (game) => JSON.stringify({ ...game, ...change });
const withPlayers = (change) => (game) => edited({ setup: { ...game.setup, ...change } })(game);
const withCard = (card) => (game) =>
  edited({ deal: { ...game.deal, cards: game.deal.cards.with(0, card) } })(game);

test.each([
  ['cut short', (game) => JSON.stringify(game).slice(0, 99), 'cut short'],
  ['empty', () => '', 'cut short'],
  ['not an object', () => 'null', 'content is not valid'],
  ['too large', (game) => JSON.stringify(game) + ' '.repeat(2 ** 20), 'over 1 MB'],
  ['from a newer version', () => '{"version":5}', 'newer version'],
  ['with a card flipped twice', edited({ flips: [0, 0] }), 'flip 2 is impossible'],
  ['with a flip off the board', edited({ flips: [99] }), 'flip 1 is impossible'],
  ['with three of a letter', withCard({ value: 10, face: 'K' }), 'cards break the rules'],
  ['with an escape code for a face', withCard({ value: 22, face: '\x1b[2J' }), 'cards break the rules'],
  [
    'with an escape code in a name',
    withPlayers({ players: [{ name: '\x1b[2J' }, { name: 'B' }] }),
    'players break',
  ],
  ['with a repeated name', withPlayers({ players: [{ name: 'b' }, { name: 'B' }] }), 'players break'],
  ['with too few players', withPlayers({ players: [{ name: 'A' }] }), 'players break'],
  ['with no such time', edited({ time: 'noon' }), 'time is not valid'],
])('a file %s is skipped, named once and left alone', async (_, spoil, cause) => {
  const home = freshHome();
  await piped(GAME, ['1 1'], home.env);
  const content = spoil(home.games()[0]);
  const path = home.write('unfinished/9999.json', content);
  for (const command of ['stats', 'resume']) {
    const { status, stderr } = await piped(command, ['1 2', 'q'], home.env);
    expect(status).toBe(0);
    expect(stderr.split('\n')).toEqual([expect.stringContaining(`memory-game: skipped ${path}: `), '']);
    expect(stderr).toContain(cause);
  }
  expect(readFileSync(path, 'utf8')).toBe(content);
  expect(JSON.parse(readFileSync(home.files()[0], 'utf8')).flips).toEqual([0, 1]);
});

test('an unwritable folder gives one warning, and play goes on', async () => {
  const env = { MEMORY_GAME_HOME: freshHome().write('a-file', '') };
  const { status, stdout, stderr } = await piped(GAME, ['1 1', '2 2', '1 2', 'q'], env);
  expect(status).toBe(0);
  expect(stdout).toContain('Open E');
  expect(stdout).not.toContain(HINT);
  expect(stderr).toMatch(/^memory-game: can't save this game \(.+\); play goes on\n$/);
});

onPosix('a disk that fills in mid-write keeps the last whole file', () => {
  const home = freshHome();
  const { status, stdout, stderr } = spawnSync(
    'sh',
    ['-c', `ulimit -f 2; exec "$0" "$1" ${GAME}`, process.execPath, COMMAND],
    {
      input: `${'1 1\n1 2\n'.repeat(200)}q\n`,
      env: environment(home.env),
      encoding: 'utf8',
    },
  );
  expect(status).toBe(0);
  expect(stdout.match(/^Open/gm)).toHaveLength(400);
  expect(stderr).toBe("memory-game: can't save this game (file too large); play goes on\n");
  expect(flipsIn(home)[0].length).toBeGreaterThan(0);
});
