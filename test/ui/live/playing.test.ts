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
  expect((await game.type('\r')).text).toContain('Minimum 2 players. Currently, 0 player');
  expect((await game.type('ben\rBEN\r')).text).toContain('Repeated name. Choose another name');
  expect((await game.type('小明\r\r3\r')).text).toMatch(/Enter game level.*Please enter a valid game level/s);
  expect((await game.type('2\r8\r')).text).toContain('Please enter a valid grid size');
  expect((await game.type('3\r\r')).text).toMatch(/CHEAT SHEET.*小明: +0.*NIL/s);
});

test('the cheat sheet lies where the cards will, and a doubled Enter only hides it', async () => {
  const game = await App.open(DEAL);
  expect(game.openCards.join('')).toBe('HSISVGTTOGVIOIIH');
  const place = game.placeOf(4, 4);
  await (await game.type('\r')).wait(200);
  await game.press('\r');
  expect([game.openCards, game.placeOf(4, 4), game.cursor]).toEqual([[], place, [1, 1]]);
});

test('cards are picked by cursor, by typing and by clicking', async () => {
  const game = await play();
  expect((await game.type(`${KEYS.up}${KEYS.right}${KEYS.down}lh `)).openCards).toEqual(['G']);
  expect((await game.type('3 9\x7f2')).text).toContain('(row, then column): 3 2_');
  expect(game.cursor).toEqual([3, 2]);
  expect((await game.type('\r')).text).toContain('A match! Cindy goes again.');
  await game.click(...game.placeOf(1, 1));
  await game.click(...game.placeOf(4, 4));
  expect([game.claimedCards, /Cindy: +2/.test(game.text)]).toEqual([['H', 'G', 'G', 'H'], true]);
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
  expect((await game.type('1e0 1\r')).text).toContain('Please enter a row and a column, such as 1 2');
  expect((await game.type('9 9\r')).text).toContain('within the grid');
  expect((await game.type('(1, 1)\r\n')).text).toContain('Cindy turned up a card');
  expect((await game.type(' ')).text).toContain('That is your first card');
  expect(game.openCards).toEqual(['H']);
});

test('an arrow or a digit turns a miss back and also counts', async () => {
  const game = await play();
  await game.type(`1 1\r1 2\r${KEYS.down}`);
  expect([game.openCards, game.cursor]).toEqual([[], [2, 2]]);
  expect((await game.type(' l 4')).text).toContain('Ben, pick your first card (row, then column): 4_');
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
  expect((await game.type('\t')).text).toMatch(/Ben: +2 .* 1$/m);
  expect(game.claimedCards).toEqual(['X', 'Z', 'Z', 'X']);
  await game.type('q');
  expect([game.exitCode, game.state]).toEqual([0, GIVEN_BACK]);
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
  expect((await game.type('1\r2\r1 1\r1 2\r\t')).text).toMatch(/Player 1: +1 .* 2$/m);
  expect((await game.type('\x04')).exitCode).toBe(0);
});

test('where the end screen is too full, Tab goes between the board and the review', async () => {
  const game = await App.open(TINY, { rows: 8 });
  await game.type('1 1\r2 2\r1 2\r2 1\r');
  expect(game.text).toContain('Tab shows the review');
  expect((await game.type('\t')).text).toContain('Recall');
  expect((await game.type('\t')).text).not.toContain('Recall');
});

test('? shows the rules and keys, and q asks once', async () => {
  const game = await play();
  expect((await game.type('?')).text).toMatch(/Rules.*two or four cards.*Keys/s);
  expect((await game.type(' q')).text).toContain('Quit this game?');
  expect((await game.type('n')).text).toContain('Cindy, pick your first card');
  expect((await game.type('qy')).exitCode).toBe(0);
});

test('in the smallest window that holds the board, the help takes several pages', async () => {
  const game = await App.open(TINY, { columns: 40, rows: 11 });
  let help = (await game.type('?')).text;
  while (game.text.includes('Any key shows more')) help += (await game.press(' ')).text;
  expect(help).toMatch(/Rules.*Keys.*quit/s);
  expect((await game.type(' ')).text).toContain('Ann, pick your first card');
});

test('a small window says what it needs, and the game waits', async () => {
  const game = await play();
  const before = (await game.type(' ')).text;
  const [, columns, rows] = (await game.resize(30, 8)).text.match(/needs\s+(\d+)x(\d+)/).map(Number);
  expect((await game.type('l q')).text).toContain('Quit this game?');
  await game.type('n');
  expect((await game.resize(columns, rows)).text).toContain('second card');
  expect((await game.resize(80, 24)).text).toBe(before);
});

test('a resize or a suspend keeps what was typed at a question', async () => {
  const game = await App.open();
  await game.type('an\x1a');
  await game.resize(70, 20);
  expect((await game.type('n')).text.match(/players\):.*/g)).toEqual(['players): ann']);
});

test("keys flip nothing in a bot's turn, and its miss waits for a person", async () => {
  const args = '--players bot:hard,ann --keep-order --deal ABC/DAB/CD --seed s --no-cheat-sheet';
  const game = await App.open(args);
  await (await game.type('1,1l')).wait(60_000);
  expect(game.openCards.sort()).toEqual((await piped(args)).stdout.match(/(?<=Open )./g).sort());
  expect((await game.type('\r')).text).toContain('Ann, pick your first card');
});

test.each(['?', 'q'])('bots wait behind %s, and then take their usual time', async (key) => {
  const game = await App.open('--players bot:hard,ann --keep-order --deal AB/BA --no-cheat-sheet');
  await (await game.type(key)).wait(60_000);
  await (await game.type('n')).wait(500);
  expect([game.home.files(), game.openCards]).toEqual([[], []]);
  expect((await game.wait(900)).openCards).toHaveLength(1);
});

test('the expert says when it plays safe', async () => {
  const game = await App.open(
    '--players ann,bot:expert --keep-order --deal ABCD/EFGH/ABCD/EFGH --level 2 --seed s',
  );
  await (await game.type('1 1\r1 2\rj')).wait(5000);
  expect(game.text).toContain('Expert Bot is playing safe');
});

test('bots alone play by themselves, to the review', async () => {
  const game = await App.open('symbols --size 2x1 --players bot:expert');
  expect((await game.wait(10_000)).text).toContain('Par, with a perfect memory: 1.0');
  expect((await game.type('\t')).text).toMatch(/Expert Bot: +1 +1 +1 +-\n/);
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
  expect((await (await game.type('a\x9b2Jb')).type('\r')).text).toContain(
    'A name cannot contain control characters',
  );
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
  expect((await game.type('1 1\r')).text).toContain("Warning: can't save");
  expect((await game.type('4 4\r')).text).toContain('A match!');
  expect((await game.type('qy')).text.match(/can't save/g)).toHaveLength(1);
});

test.each([
  ['--plain', {}],
  ['', { TERM: 'dumb' }],
])('%j with %j is the plain dialogue on a terminal', async (flag, env) => {
  const game = await App.open(`${TINY} ${flag}`, { env });
  await game.type('1 1\nq\n');
  expect([game.exitCode, game.output.includes('Open X'), game.output.includes('\x1b')]).toEqual([
    0,
    true,
    false,
  ]);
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
  expect(tie.text).toMatch(/Ann: +4.*Zoe: +4/s);
});

test('a player keeps their emoji when the board falls to text cards', async () => {
  const game = await App.open('--players ann,ben --size 5 --keep-order', { colours: 3 });
  expect(game.text).toMatch(/┼.*/s);
  expect(game.text).toMatch(/🤠.*Ann: 0/);
});
