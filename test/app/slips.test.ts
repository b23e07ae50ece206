// No slip of the hand costs a game or a move, and nothing that the app remembers goes stale.

import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { replay } from '../../src/game/round.ts';
import { Tally } from '../../src/game/tally.ts';
import { NO_PREFERENCES } from '../../src/history/preferences.ts';
import { App, piped } from '../support/app.ts';
import { COMMAND, fixture } from '../support/command.ts';
import { letters } from '../support/deals.ts';
import { freshHome } from '../support/home.ts';
import { Pty } from '../support/pty.ts';
import { GIVEN_BACK, KEYS } from '../support/screen.ts';

const TINY = '--players ann,ben --keep-order --deal XZ/ZX --no-cheat-sheet';
const WIN = '1 1\r2 2\r1 2\r2 1\r';

test.each([['2', ' '], ['2', ' ', '\r'], ['2 2\r']])('Esc and then %j drops no game', async (...keys) => {
  const app = await App.open(TINY);
  await app.press('1 1\r', KEYS.escape, ...keys);
  expect(app.home.games()).toMatchObject([{ flips: [0] }]);
});

test('a new deal needs no question before the first flip', async () => {
  const app = await App.open(TINY);
  await app.press(KEYS.escape);
  await app.choose('New deal');
  expect(app.text).toContain('Ann, pick your first card');
});

test.each(
  [150, 300, 650, 1200].flatMap((gap) => [
    [gap, ' '],
    [gap, ' \r'],
  ]),
)("taps of a second card %i ms apart, on %j, never flip the next player's card", async (gap, keys) => {
  const app = await App.open(TINY);
  await app.type(' l');
  for (const tap of range(12)) {
    await app.type(keys[tap % keys.length]);
    await app.wait(gap);
  }
  expect(app.home.games()[0].flips).toEqual([0, 1]);
  expect(app.text).toContain('Your turn, Ben');
  await app.wait(2000);
  await app.press(' ');
  expect(app.openCards).toEqual(['Z']);
});

test('the taps that take the last pair do not start another game', async () => {
  const app = await App.open(TINY);
  await app.type('1 1\r2 2\r1 2\rhj');
  for (const _ of range(8)) {
    await app.type('\r');
    await app.wait(250);
  }
  expect(app.text).toContain('Play again');
});

test('Tab in Players moves down, and seats nobody', async () => {
  const app = await App.open();
  await app.choose('Pictures', 'Players');
  await app.press('mia\r', '\r', '\t', '\r');
  expect(app.text).toContain('Mia and Player 2 so far');
});

test('a resize leaves the cursor of a menu where it was', async () => {
  const app = await App.open();
  await app.choose('Pictures');
  await app.type(KEYS.down + KEYS.down);
  const before = app.text.match(/► \w+/)[0];
  await app.resize(90, 30);
  expect(app.text.match(/► \w+/)[0]).toBe(before);
});

test('a long list says that it goes on', async () => {
  const app = await App.open('', { rows: 14 });
  await app.choose('Symbols', 'Size');
  expect(app.text).toContain('4 of 15');
});

test('a paste on the home screen is drawn once', async () => {
  const app = await App.open();
  const before = app.output.length;
  await app.press('a long line that is no name at all\r'.repeat(200));
  expect(app.text).toContain('at most 20 columns');
  expect(app.output.length - before).toBeLessThan(1_000_000);
});

test('an answer that no longer suits its list is forgotten', async () => {
  const home = freshHome();
  const path = home.write('words.csv', 'dog,perro\ncat,gato');
  home.write(
    'preferences.json',
    JSON.stringify({ ...NO_PREFERENCES, version: 1, lists: [{ path, columns: '1,3' }] }),
  );
  const app = await App.open('', { home });
  await app.choose('Words and sums', 'Deck', 'words.csv');
  expect(app.text).toMatch(/Deck +words.csv/);
});

test('Play again deals a list as it is now', async () => {
  const home = freshHome();
  const app = await App.open(['deck', home.write('w.txt', 'a = 1\nb = 2'), '--players=ann'], { home });
  await app.win();
  home.write('w.txt', 'a = 1\nb = 3');
  await app.choose('Play again');
  expect(app.openCards.sort()).toEqual(['1', '3', 'a', 'b']);
});

test("after midnight, Play again is the new day's first attempt", async () => {
  const app = await App.open('daily --players sam', { date: new Date('2026-12-25T23:59') });
  await app.win();
  await app.wait(120_000);
  await app.choose('Play again');
  await app.flip('1 1');
  expect(app.home.games().map(({ setup, practice }) => [setup.day, practice])).toEqual([
    ['2026-12-25', false],
    ['2026-12-26', false],
  ]);
});

test('Continue does not resume what another terminal has finished', async () => {
  const home = freshHome();
  await piped(TINY, ['1 1'], home.env);
  const app = await App.open('', { home });
  await piped('resume', ['2 2', '1 2', '2 1'], home.env);
  await app.choose('Continue');
  expect(app.text).toMatch(/in another terminal.*choose a game/s);
  expect(home.games()).toHaveLength(1);
});

test("Ctrl-C in a second game does not print the first one's winner", async () => {
  const app = await App.open(`${TINY} --size 2`);
  await app.press(WIN, '\r', '\x03');
  expect(app.exitCode).toBe(130);
  expect(app.text.trim()).toBe('');
});

test('neither a tie nor a solo game is a win', async () => {
  const evening = new Tally();
  const winsAfter = (names, ...flips) => {
    const round = { deal: letters('AAB/BCC/DD'), players: names.map((name) => ({ name })), flips };
    return evening.countWins(round, replay(round)).wins;
  };
  expect(winsAfter(['Ann'], ...range(8))).toEqual([0]);
  expect(winsAfter(['Ann', 'Ben'], 0, 1, 2, 3, 4, 6, 4, 5, 6, 7)).toEqual([0, 0]);
  expect(winsAfter(['ANN', 'Ben'], ...range(8))).toEqual([1, 0]);
});

test('an empty week in Scores shows no old daily result', async () => {
  const home = freshHome();
  home.write('finished/1.json', fixture('version-2/daily-finished.json'));
  const app = await App.open('', { home, date: new Date(2027, 2, 1) });
  await app.choose('Scores', 'Last seven days');
  expect(app.text).toContain('No finished games');
  expect(app.text).not.toContain('2026-12-25');
});

test('kill -TSTP gives the terminal back before the game stops', async () => {
  let whileStopped: unknown;
  const suspend = (onReturn) => {
    whileStopped = app.state;
    onReturn();
  };
  const app = await App.open(TINY, { suspend });
  app.host.signals.emit('SIGTSTP');
  expect(whileStopped).toEqual(GIVEN_BACK);
  await app.settle();
  expect(app.state.mouseTrackingMode).toBe('vt200');
});

test('a long list is read with the terminal given back, so that Ctrl-Z can stop it at once', async () => {
  const home = freshHome();
  home.write(
    'long.txt',
    range(20_000)
      .map((number) => `a${number} = b${number}`)
      .join('\n'),
  );
  const states = [];
  const interruptibly = (work) => states.push(app.state) && work();
  const app = await App.open('', { home, interruptibly });
  await app.choose('Words and sums', 'Deck', 'long.txt');
  expect(states).toEqual([GIVEN_BACK]);
});

test.skipIf(process.platform === 'win32')('a deleted working folder stops nothing', async () => {
  const { path } = freshHome();
  const script = `mkdir ${path}/gone; cd ${path}/gone; rmdir ${path}/gone; exec "${process.execPath}" "${COMMAND}"`;
  const shell = new Pty('sh', ['-c', script]);
  onTestFinished(() => shell.end());
  await shell.sees('Words and sums');
  await shell.type(`${KEYS.down.repeat(4)}\r`).sees('Deck');
  expect((await shell.type(`${KEYS.down.repeat(2)}\r`).sees('Another file')).exitCode).toBeUndefined();
});

test.each([
  ['as the first card', [], [0]],
  ['as the second card', ['1 2\r', KEYS.left], [1, 0]],
])('a position that is typed just after a Space flips nothing, %s', async (_, before, flips) => {
  const app = await App.open(TINY);
  await app.press(...before);
  for (const key of ' 2 1\r') {
    await app.type(key);
    await app.wait(150);
  }
  expect(app.text).toContain('A Space came first and flipped a card');
  expect(app.openCards).toHaveLength(flips.length);
  await app.flip('2 2');
  expect(app.home.games()).toMatchObject([{ flips: [...flips, 3] }]);
});

test('a position that begins 0.4 seconds after a Space counts', async () => {
  const app = await App.open(TINY);
  await app.type(' ');
  await app.wait(400);
  await app.flip('2 1');
  expect(app.home.games()).toMatchObject([{ flips: [0, 2] }]);
});

test.each(['paste', 'type'])(
  'a position that arrives with its spaces is just the position (%s)',
  async (way) => {
    const app = await App.open(TINY);
    await app[way](' 2 1\n  1 2\n');
    expect(app.home.games()).toMatchObject([{ flips: [2, 1] }]);
  },
);
