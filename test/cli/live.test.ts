import { expect, test } from 'vitest';
import { claimedCards, cursorRow, open, openCards, placeOf } from '../support/live.ts';
import { KEYS, pause } from '../support/session.ts';

const DEAL = '--players cindy,alan,ben --keep-order --deal HSIS/VGTT/OGVI/OIIH';
const TINY = '--players ann,ben --keep-order --deal XZ/ZX --no-cheat-sheet';
const play = (options) => open(`${DEAL} --no-cheat-sheet`, 'Cindy starts', options);

test("set-up asks in the specification's words, and keeps what is typed ahead", async () => {
  const game = await open('', 'Enter player name or <ENTER> to exit (min 2, max 4 players):');
  expect(game.text).toMatch(/symbols or deck.*--help/);
  await game.type('\r').sees('Minimum 2 players. Currently, 0 player');
  await game.type('ben\rBEN\r').sees('Repeated name. Choose another name');
  await game.type('小明\r\r3\r').sees(/Level 1: .* Level 2: .*Please enter a valid game level/s);
  await game.type('2\r8\r').sees('Please enter a valid grid size');
  await game.type('3\r').sees('CHEAT SHEET');
  expect(game.text).toMatch(/小明 +0/);
  expect(game.text).toContain('NIL');
});

test('the cheat sheet lies where the cards will, and a doubled Enter only hides it', async () => {
  const game = await open(DEAL, '--no-cheat-sheet');
  expect(openCards(game).join('')).toBe('HSISVGTTOGVIOIIH');
  const place = placeOf(game, 4, 4);
  await game.type('\r\r').sees('Cindy, pick your first card');
  expect([openCards(game), placeOf(game, 4, 4), cursorRow(game)]).toEqual([[], place, 1]);
});

test('cards are picked by cursor, by typing and by clicking', async () => {
  const game = await play();
  await game.type(`${KEYS.up}${KEYS.right}${KEYS.down}lh `).sees('second card');
  expect(openCards(game)).toEqual(['G']);
  await game.type('3 9\x7f2').sees('(row column): 3 2_');
  expect(cursorRow(game)).toBe(3);
  await game.type('\r').sees('A match! Cindy goes again.');
  await game
    .click(...placeOf(game, 1, 1))
    .click(...placeOf(game, 4, 4))
    .sees(/Cindy +2/);
  expect(claimedCards(game)).toEqual(['H', 'G', 'G', 'H']);
});

test('Esc clears what is typed, and refusals give their reasons', async () => {
  const game = await play();
  await game.type('12').sees('12_');
  await game.type(KEYS.escape).sees('arrows move');
  await game.type('1e0 1\r').sees('Please enter a row and a column, such as 1 2');
  await game.type('9 9\r').sees('within the grid');
  await game.type('(1, 1)\r\n').sees('Cindy turned up a card');
  await game.type(' ').sees('from your earlier choice');
  expect(openCards(game)).toEqual(['H']);
});

test.each([
  ['Enter', (game) => game.type('\r')],
  ['Space', (game) => game.type(' ')],
  ['click', (game) => game.click(...placeOf(game, 1, 2))],
])('a doubled %s neither hides a miss nor flips for the next player', async (_, press) => {
  const game = await play();
  await game.type(' l').sees('second card');
  press(press(game));
  await game.sees('No match for Cindy');
  await pause();
  expect(openCards(game)).toEqual(['H', 'S']);
  press(press(game));
  await game.sees('Alan, pick');
  await pause();
  expect(game.text).toContain('Alan, pick your first card');
  expect([...game.lines(), ...game.lines('normal')].join('\n')).not.toMatch(/\b[HS]\b/);
});

test('a double click on a card is one pick, with no refusal', async () => {
  const game = await play();
  const place = placeOf(game, 2, 2);
  await game
    .click(...place)
    .click(...place)
    .type('3')
    .sees('3_');
  expect([openCards(game), game.text.includes('Cindy turned up a card')]).toEqual([['G'], true]);
});

test('an arrow or a digit turns a miss back and also counts', async () => {
  const game = await play();
  await game.type(`1 1\r1 2\r${KEYS.down}`).sees('Alan, pick your first card');
  expect([openCards(game), cursorRow(game)]).toEqual([[], 2]);
  await game.type(' l 4').sees('Ben, pick your first card (row column): 4_');
  expect(openCards(game)).toEqual([]);
});

test('a pasted game is played whole, and its end screen outlasts a doubled Enter', async () => {
  const game = await open(TINY, 'Ann starts');
  game.type('1 1\r1 2\r1 1\r2 2\r1 2\r2 1\r\r');
  await game.sees('Winners with 2 matched pairs: Ben');
  await pause();
  expect(claimedCards(game)).toEqual(['X', 'Z', 'Z', 'X']);
  expect(game.text).toMatch(/Ben +2 .* 1$/m);
  expect(await game.type('q').exit()).toBe(0);
  expect(game.lines().filter(Boolean)).toEqual([
    'Winners with 2 matched pairs: Ben',
    'Wins so far: Ben 1, Ann 0',
  ]);
});

test('symbols are typed column first, and Enter plays again with the tally running', async () => {
  const game = await open('symbols --players 2 --no-cheat-sheet', 'number of columns');
  await game.type('2\r1\r1 1\r2 1\r').sees('The winner is Player 1');
  await pause();
  await game.type('\r').sees(/Wins so far: Player 1 1, Player 2 0.*number of columns/s);
  await game.type('1\r2\r1 1\r1 2\r').sees(/Player 1 +1 .* 2$/m);
  expect(await game.type('\x04').exit()).toBe(0);
});

test('? shows the rules and keys, and q asks once', async () => {
  const game = await play();
  await game.type('?').sees(/Rules.*two or four cards.*Keys/s);
  await game.type(' q').sees('Quit this game?');
  await game.type('n').sees('Cindy, pick your first card');
  expect(await game.type('qy').exit()).toBe(0);
});

test('a small window says what it needs, and the game waits', async () => {
  const game = await play();
  await game.type(' ').sees('second card');
  const before = game.text;
  await game.resize(30, 8).sees(/needs\s+40x\d+/);
  const [, columns, rows] = game.text.match(/needs\s+(\d+)x(\d+)/).map(Number);
  await game.type('l q').sees('Quit this game?');
  await game.type('n').sees('too small');
  await game.resize(columns, rows).sees('second card');
  await game.resize(80, 24).until(() => game.text === before, 'the same board');
  expect(game.text).toBe(before);
});

test('without colour or UTF-8 it draws in bare ASCII, and never clears the screen', async () => {
  const game = await open('', 'Enter player name', { env: { LANG: 'C', NO_COLOR: '1' } });
  await game.type('a\rb\r\r1\r').sees('CHEAT SHEET');
  await game.type(' 1 1\r').sees('second card');
  expect([...game.output].filter((character) => character > '~')).toEqual([]);
  expect(game.output).not.toMatch(/\[[\d;]*m|\[[23]J/);
});

test('a control character typed at a prompt never reaches the terminal', async () => {
  const game = await open('', 'Enter player name');
  await game.type('a\x9b2Jb\r').sees('A name cannot contain control characters');
  expect(game.output).not.toContain('\x9b');
});

test.each([
  ['--plain', {}],
  ['', { TERM: 'dumb' }],
])('%j with %j is the plain dialogue on a terminal', async (flag, env) => {
  const game = await open(`${TINY} ${flag}`, 'Enter first card', { env });
  await game.type('1 1\r').sees('separated by space: 1 1\nOpen X');
  expect(await game.type('q\r').exit()).toBe(0);
  expect(game.output).not.toContain('\x1b');
});
