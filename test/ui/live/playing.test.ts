import { expect, test } from 'vitest';
import { App, piped } from '../../support/app.ts';
import { freshHome } from '../../support/home.ts';
import { GIVEN_BACK, KEYS } from '../../support/screen.ts';

const DEAL = '--players cindy,alan,ben --keep-order --deal HSIS/VGTT/OGVI/OIIH';
const TINY = '--players ann,ben --keep-order --deal XZ/ZX --no-cheat-sheet';
const play = (options) => App.open(`${DEAL} --no-cheat-sheet`, options);

test("set-up asks in the specification's words, and keeps what is typed ahead", async () => {
  const game = await App.open();
  expect(game.text).toContain('Enter player name or <ENTER> to exit (min 2, max 4 players):');
  await game.type('\r');
  expect(game.text).toContain('Minimum 2 players. Currently, 0 player');
  await game.type('ben\rBEN\r');
  expect(game.text).toContain('Repeated name. Choose another name');
  await game.type('小明\r\r3\r');
  expect(game.text).toMatch(/Enter game level.*Please enter a valid game level/s);
  await game.type('2\r8\r');
  expect(game.text).toContain('Please enter a valid grid size');
  await game.type('3\r\r');
  expect(game.text).toMatch(/CHEAT SHEET.*小明: +0.*NIL/s);
});

test('the cheat sheet lies where the cards will, and a doubled Enter only hides it', async () => {
  const game = await App.open(DEAL);
  expect(game.openCards.join('')).toBe('HSISVGTTOGVIOIIH');
  const place = game.placeOf(4, 4);
  await game.type('\r');
  await game.wait(200);
  await game.press('\r');
  expect(game.openCards).toEqual([]);
  expect(game.placeOf(4, 4)).toEqual(place);
  expect(game.cursor).toEqual([1, 1]);
});

test('cards are picked by cursor, by typing and by clicking', async () => {
  const game = await play();
  await game.type(`${KEYS.up}${KEYS.right}${KEYS.down}lh `);
  expect(game.openCards).toEqual(['G']);
  await game.wait(400);
  await game.type('3 9\x7f2');
  expect(game.text).toContain('(row, then column): 3 2_');
  expect(game.cursor).toEqual([3, 2]);
  await game.type('\r');
  expect(game.text).toContain('A match! Cindy goes again.');
  await game.click(...game.placeOf(1, 1));
  await game.click(...game.placeOf(4, 4));
  expect(game.claimedCards).toEqual(['H', 'G', 'G', 'H']);
  expect(game.text).toMatch(/Cindy: +2/);
});

test('a match stays lit until the next flip', async () => {
  const game = await play();
  const isLit = () =>
    !game.cellAt(...game.placeOf(1, 1)).isBgDefault() || game.cellAt(...game.placeOf(1, 1)).isInverse() > 0;
  await game.type('1 1\r4 4\r');
  expect(isLit()).toBe(true);
  await game.type('1 2\r');
  expect(isLit()).toBe(false);
});

test('Esc clears what is typed, and refusals give their reasons', async () => {
  const game = await play();
  await game.press('12', KEYS.escape);
  expect(game.text).toContain('arrows move');
  await game.type('1e0 1\r');
  expect(game.text).toContain('Please enter a row and a column, such as 1 2');
  await game.type('9 9\r');
  expect(game.text).toContain('within the grid');
  await game.type('(1, 1)\r\n');
  expect(game.text).toContain('Cindy turned up a card');
  await game.type(' ');
  expect(game.text).toContain('That is your first card');
  expect(game.openCards).toEqual(['H']);
});

test('an arrow or a digit turns a miss back and also counts', async () => {
  const game = await play();
  await game.type(`1 1\r1 2\r${KEYS.down}`);
  expect(game.openCards).toEqual([]);
  expect(game.cursor).toEqual([2, 2]);
  await game.press(' l ');
  await game.type('4');
  expect(game.text).toContain('Ben, pick your first card (row, then column): 4_');
  expect(game.openCards).toEqual([]);
});

test('keys that are waiting are all handled before one frame is drawn', async () => {
  const game = await play();
  const before = game.output.length;
  await game.type('lllhhh'.repeat(300));
  expect(game.output.length).toBe(before);
});

test('a pasted game is played whole, and only its result stays in the shell', async () => {
  const game = await App.open(TINY);
  await game.press('1 1\r1 2\r1 1\r2 2\r1 2\r2 1\r\r');
  expect(game.text).toMatch(
    /Ben wins!\s+Winners with 2 matched pairs: Ben\s+\S+ +. Ben: 2 +\[X\] \[Z\]\n +\S+ +. Ann: 0\n/,
  );
  await game.type('\t');
  expect(game.text).toMatch(/Ben +2 .* 1$/m);
  expect(game.claimedCards).toEqual(['X', 'Z', 'Z', 'X']);
  await game.type('q');
  expect(game.exitCode).toBe(0);
  expect(game.state).toEqual(GIVEN_BACK);
  expect(game.lines().filter(Boolean)).toEqual([
    'Winners with 2 matched pairs: Ben',
    'Wins so far: Ben: 1, Ann: 0',
    'Memory Game terminating',
  ]);
});

test('symbols are typed column first, and Enter plays again with the tally running', async () => {
  const game = await App.open('symbols --players 2 --no-cheat-sheet');
  await game.press('2\r1\r1 1\r2 1\r', '\r');
  expect(game.text).toMatch(/number of columns/);
  await game.type('1\r2\r1 1\r1 2\r\t');
  expect(game.text).toMatch(/Player 1 +1 .* 2$/m);
  await game.type('\x04');
  expect(game.exitCode).toBe(0);
});

test('where the end screen is too full, Tab goes between the board and the review', async () => {
  const game = await App.open(TINY, { rows: 8 });
  await game.type('1 1\r2 2\r1 2\r2 1\r');
  expect(game.text).toContain('Tab shows the review');
  await game.type('\t');
  expect(game.text).toContain('Recall');
  await game.type('\t');
  expect(game.text).not.toContain('Recall');
});

test('? shows the rules and keys, and q asks once', async () => {
  const game = await play();
  await game.type('?');
  expect(game.text).toMatch(/Rules.*two or four cards.*Keys/s);
  await game.type(' q');
  expect(game.text).toContain('Quit this game?');
  await game.type('n');
  expect(game.text).toContain('Cindy, pick your first card');
  await game.type('qy');
  expect(game.exitCode).toBe(0);
});

test('in the smallest window that holds the board, the help takes several pages', async () => {
  const game = await App.open(TINY, { columns: 40, rows: 11 });
  await game.type('?');
  let help = game.text;
  while (game.text.includes('Any key shows more')) help += (await game.press(' ')).text;
  expect(help).toMatch(/Rules.*Keys.*quit/s);
  await game.type(' ');
  expect(game.text).toContain('Ann, pick your first card');
});

test('a small window says what it needs, and the game waits', async () => {
  const game = await play();
  await game.type(' ');
  const before = game.text;
  await game.resize(30, 8);
  const [, columns, rows] = game.text.match(/needs\s+(\d+)x(\d+)/).map(Number);
  await game.type('l q');
  expect(game.text).toContain('Quit this game?');
  await game.type('n');
  await game.resize(columns, rows);
  expect(game.text).toContain('second card');
  await game.resize(80, 24);
  expect(game.text).toBe(before);
});

test('a resize or a suspend keeps what was typed at a question', async () => {
  const game = await App.open();
  await game.type('an\x1a');
  await game.resize(70, 20);
  await game.type('n');
  expect(game.text.match(/players\):.*/g)).toEqual(['players): ann']);
});

test("keys flip nothing in a bot's turn, and its miss waits for a person", async () => {
  const args = '--players bot:hard,ann --keep-order --deal ABC/DAB/CD --seed s --no-cheat-sheet';
  const game = await App.open(args);
  await game.type('1,1l');
  await game.wait(60_000);
  expect(game.openCards.sort()).toEqual((await piped(args)).stdout.match(/(?<=Open )./g).sort());
  await game.type('\r');
  expect(game.text).toContain('Ann, pick your first card');
});

test.each(['?', 'q'])('bots wait behind %s, and then take their usual time', async (key) => {
  const game = await App.open('--players bot:hard,ann --keep-order --deal AB/BA --no-cheat-sheet');
  await game.type(key);
  await game.wait(60_000);
  await game.type('n');
  await game.wait(500);
  expect(game.home.files()).toEqual([]);
  expect(game.openCards).toEqual([]);
  await game.wait(900);
  expect(game.openCards).toHaveLength(1);
});

test('the expert says when it plays safe', async () => {
  const game = await App.open(
    '--players ann,bot:expert --keep-order --deal ABCD/EFGH/ABCD/EFGH --level 2 --seed s',
  );
  await game.type('1 1\r1 2\rj');
  await game.wait(5000);
  expect(game.text).toContain('Expert Bot is playing safe');
});

test('bots alone play by themselves, to the review', async () => {
  const game = await App.open('symbols --size 2x1 --players bot:expert');
  await game.wait(10_000);
  expect(game.text).toContain('Par, with a perfect memory: 1.0');
  await game.type('\t');
  expect(game.text).toMatch(/Expert Bot +1 +1 +1 +-\n/);
});

test('without colour or UTF-8 it draws in bare ASCII, and never clears the screen', async () => {
  const game = await App.open('', { env: { LANG: 'C', NO_COLOR: '1' } });
  await game.press('\r', 'a\rb\r\r1\r', ' 1 1\r');
  expect(game.text).toContain('second card');
  expect([...game.output].filter((character) => character > '~')).toEqual([]);
  expect(game.output).not.toMatch(/\[[\d;]*m|\[[23]J/);
});

test('a control character typed at a prompt never reaches the terminal', async () => {
  const game = await App.open();
  await game.type('a\x9b2Jb');
  await game.type('\r');
  expect(game.text).toContain('A name cannot contain control characters');
  expect(game.output).not.toContain('\x9b');
});

test('a terminal with no alternate screen is left with no card on it', async () => {
  const game = await App.open(DEAL);
  await game.type('qy');
  game.terminal.reset();
  game.show(game.output.replaceAll(/.\[\?1049./g, ''));
  expect(game.text.trim()).toBe('');
});

test('a terminal with no emoji gets the names of the pictures', async () => {
  const game = await App.open('deck animals --pairs 3 --seed class --players 1', { env: { TERM: 'linux' } });
  expect(game.openCards).toEqual(['turtle', 'turtle', 'monkey', 'pig', 'pig', 'monkey']);
});

test('a disk that fails gives one warning, on the board and then in the shell', async () => {
  const game = await App.open(DEAL, { env: { MEMORY_GAME_HOME: freshHome().write('a-file', '') } });
  await game.type('1 1\r');
  expect(game.text).toContain("Warning: can't save");
  await game.type('4 4\r');
  expect(game.text).toContain('A match!');
  await game.type('qy');
  expect(game.text.match(/can't save/g)).toHaveLength(1);
});

test.each([
  ['--plain', {}],
  ['', { TERM: 'dumb' }],
])('%j with %j is the plain dialogue on a terminal', async (flag, env) => {
  const game = await App.open(`${TINY} ${flag}`, { env });
  await game.type('1 1\nq\n');
  expect(game.exitCode).toBe(0);
  expect(game.output).toContain('Open X');
  expect(game.output).not.toContain('\x1b');
});

test.each(['', '--no-cheat-sheet'])('the symbols game says its welcome %s', async (flag) => {
  expect((await App.open(`symbols --size 2 --players 2 ${flag}`)).text).toContain('Welcome to Memory');
});

test('the Esc menu shows the cheat sheet again, also after a resume, and only in a game that began with one', async () => {
  const first = await App.open(DEAL);
  await first.flip('1 1');
  const game = await App.open('resume', { home: first.home });
  expect(game.openCards).toEqual(['H']);
  await game.press(KEYS.escape);
  await game.choose('Cheat sheet');
  expect(game.openCards.join('')).toBe('HSISVGTTOGVIOIIH');
  await game.press(' ');
  expect(game.openCards).toEqual(['H']);

  const without = await play();
  await without.press(KEYS.escape);
  expect(without.text).not.toContain('Cheat sheet');
});

test('the call for a card says which number comes first', async () => {
  expect((await play()).text).toContain('first card (row, then column)');
  const symbols = await App.open('symbols --size 2 --players 2 --no-cheat-sheet');
  expect(symbols.text).toContain('first card (column, then row)');
});

test('the help speaks of NIL only on a board that has one', async () => {
  const [even, odd] = [await play(), await App.open('symbols --size 3 --players 2')];
  await even.press('?');
  await odd.press('?');
  expect(even.text).not.toContain('NIL');
  expect(odd.text).toContain('NIL has no card');
});

test('the singles come before the winners, and those who tie are in alphabetical order in every row', async () => {
  const game = await App.open('--players zoe,ann --keep-order --deal AAB/BCD/CE --no-cheat-sheet');
  await game.flip('1 1', '1 2', '1 3', '2 1', '2 2', '2 3', '2 2', '3 1');
  expect(game.text).toMatch(/Remaining two cards.*Winners with 2/s);

  const tie = await App.open('--players zoe,ann --keep-order --deal AABB/CCDD/EEFF/GGHH --no-cheat-sheet');
  await tie.flip('1 1', '1 2', '1 3', '1 4', '2 1', '2 2', '2 3', '2 4', '3 1', '3 3');
  await tie.flip('3 1', '3 2', '3 3', '3 4', '4 1', '4 2', '4 3', '4 4');
  expect(tie.text).toMatch(/pairs: Ann, Zoe.*Ann: 4.*Zoe: 4/s);
  await tie.press(KEYS.tab);
  expect(tie.text).toMatch(/Ann +4.*Zoe +4/s);
});

test('a player keeps their emoji when the board falls to text cards', async () => {
  const game = await App.open('--players ann,ben --size 6 --keep-order', { colours: 3 });
  expect(game.text).toMatch(/┼.*/s);
  expect(game.text).toMatch(/🤠.*Ann: 0/);
});
