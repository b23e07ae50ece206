import { expect, test } from 'vitest';
import { range } from '../../../src/core/grid.ts';
import { App } from '../../support/app.ts';
import { clickAt, KEYS } from '../../support/screen.ts';

const play = (options) =>
  App.open('--players ann,ben --keep-order --deal HSIS/VGTT/OGVI/OIIH --no-cheat-sheet', options);
const PRESSES = [
  ['Enter', () => '\r'],
  ['Space', () => ' '],
  ['click', (game) => clickAt(...game.placeOf(1, 2))],
];

async function tap(game, key, times, gap) {
  for (const _ of range(times)) {
    await game.type(key);
    await game.wait(gap);
  }
  return game;
}

test.each(['b 2', 'é "', 'ball 2', 'x   1', '2a 1'])(
  '%j flips nothing, and is told what is wanted',
  async (keys) => {
    const game = await play();
    await game.press(keys);
    expect(game.openCards).toEqual([]);
    expect(game.text).toContain('Please enter a row and a column');
  },
);

test.each(['5', 'x', '1', 'é'])('after %j, three taps of Space flip a card', async (key) => {
  const game = await play();
  await game.type(key);
  await tap(game, ' ', 3, 300);
  expect(game.openCards).toEqual(['H']);
});

test.each([
  '٢ ٣\r',
  '۲،۳\r',
  '२ ३\r',
  '２\u3000３\r',
  '2 3\x1bOM',
  '2    3 \r',
  '\x1bOr \x1bOs\r',
  'sdd ',
  'ЫВВ\u3000',
  'одд ',
  '\t'.repeat(6).concat(' '),
])('%j flips row 2, column 3', async (keys) => {
  const game = await play();
  await game.type(keys);
  expect(game.openCards).toEqual(['T']);
  expect(game.cursor).toEqual([2, 3]);
});

test('Tab passes over cards that are up, and goes round the board both ways', async () => {
  const game = await play();
  await game.type('1 2\r1 4\rh\t');
  expect(game.cursor).toEqual([2, 1]);
  await game.type('\x1b[Z'.repeat(3));
  expect(game.cursor).toEqual([4, 4]);
});

test.each(['ｑｙ', 'йн', 'ЙЙ'])('%j quits', async (keys) => {
  const app = await play();
  await app.type(keys);
  expect(app.exitCode).toBe(0);
});

test.each(['？', '؟'])('%j shows the help', async (key) => {
  const app = await play();
  await app.type(key);
  expect(app.text).toContain('Rules');
});

test.each(PRESSES)('a doubled %s neither hides a miss nor flips for the next player', async (_, keyFor) => {
  for (const gap of [0, 200]) {
    const game = await play();
    await game.type(' l');
    await tap(game, keyFor(game), 2, gap);
    await game.wait(450);
    expect(game.openCards).toEqual(['H', 'S']);
    await tap(game, keyFor(game), 2, gap);
    await game.wait(1000);
    expect(game.openCards).toEqual([]);
    expect(game.text).toContain('Ben, pick your first card');
  }
});

test.each([2, 3, 5, 8])('tapping %i times a second turns a miss back within a second', async (rate) => {
  const game = await play();
  await game.type('\rl');
  const started = game.host.clock.time;
  do await tap(game, '\r', 1, 1000 / rate);
  while (game.openCards.length > 0 && game.host.clock.time < 5000);
  expect(game.host.clock.time - started).toBeLessThanOrEqual(1001);
});

test.each([
  [250, 30],
  [500, 33],
  [660, 90],
])('a held key, which repeats after %i ms every %i, leaves a miss up', async (delay, gap) => {
  const game = await play();
  await game.type(' l');
  await tap(game, ' ', 1, delay);
  await tap(game, ' ', 30, gap);
  await game.wait(1000);
  expect(game.openCards).toEqual(['H', 'S']);
});

test.each(PRESSES)('a doubled %s leaves "A match!" standing', async (_, keyFor) => {
  const game = await play();
  await game.type('1 4\rhh');
  await tap(game, keyFor(game), 2, 200);
  await game.wait(500);
  expect(game.text).toContain('A match!');
});

test('a doubled Enter after the last question leaves the cheat sheet up', async () => {
  const game = await App.open('--players ann,ben');
  await game.type('1\r');
  await game.wait(200);
  await game.press('\r');
  expect(game.text).toContain('CHEAT SHEET');
});

test('a mouse report is never typing, whatever its kind and wherever it is cut', async () => {
  const game = await play();
  const before = game.text;
  await game.type(Buffer.from('\x1b[M 1 \x1b[M#\xe9q', 'latin1'));
  for (const piece of ['\x1b[<35;1', '2;1', '3M']) {
    await game.type(piece);
    await game.wait(100);
  }
  expect(game.text).toBe(before);
});

test('Alt-[ swallows no later key', async () => {
  const game = await play();
  await game.press('\x1b[', KEYS.down);
  expect(game.cursor).toEqual([2, 1]);
});

test.each([
  ['a long paste', `${'1 1\r1 2\r'.repeat(250)}`],
  ['Alt-[', '\x1b['],
])('Ctrl-C goes ahead of %s', async (_, keys) => {
  const game = await play();
  await game.type(`${keys}\x03`);
  expect(game.exitCode).toBe(130);
  expect(game.home.files()).toEqual([]);
});
