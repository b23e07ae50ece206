import { expect, test } from 'vitest';
import { App, piped } from '../../support/app.ts';
import { fixture, run } from '../../support/command.ts';
import { freshHome } from '../../support/home.ts';

const GAME = '--spoken --players ann,ben --keep-order --deal WEP/KWO/KO';

/** What follows each typed line, up to the next prompt. */
async function replies(lines, args = `${GAME} --no-cheat-sheet`, env = {}) {
  const { stdout } = await piped(args, [...lines, 'quit'], env);
  return stdout
    .split(/^.*(?:first|second) card.*: .*\n/m)
    .slice(1, -1)
    .map((text) => text.trim());
}

test('a whole game through the built command', () => {
  const picks = ['1 1', '1 2', 'r2c2', 'column 1 row 1', '2 1', 'c1 r3', '2,3', '3 2', 'no'];
  expect(run(`${GAME} --review`, picks).stdout).toBe(fixture('spoken-game.txt'));
});

test('a question loses neither the turn nor the first card', async () => {
  expect(await replies(['1 1', 'left', 'row 1', 'Column 3.', 'score', 'again', '2 2', 'c1'])).toEqual([
    'W, Whiskey, at row 1, column 1.',
    '7 cards are face down.\nRow 1, columns 2 and 3.\nRow 2, columns 1 to 3.\nRow 3, columns 1 and 2.',
    'In row 1, columns 2 and 3 are face down.\nColumn 1 is W, Whiskey, your first card.',
    'In column 3, rows 1 and 2 are face down.\nRow 3 has no card.',
    'Ann has 0 pairs.\nBen has 0 pairs.',
    'W, Whiskey, at row 1, column 1.',
    'W, Whiskey, at row 2, column 2.\nA match. Ann has 1 pair, and goes again.',
    'In column 1, rows 2 and 3 are face down.\nRow 1 is W, Whiskey, taken by Ann.',
  ]);
});

test('a miss can be heard again only until the next card is up', async () => {
  const questions = ['again', 'left', 'row 1', 'column 1', 'column 2', 'score', 'help'];
  const said = await replies(['1 1', '1 2', 'again', '3 1', ...questions]);
  expect(said[2]).toMatch(/^W, Whiskey.*\nE, Echo.*\nNo match. Ben's turn.$/);
  expect(said.slice(3).join()).not.toMatch(/Whiskey|Echo|Papa|Oscar/);
});

test('no question repeats the cheat sheet', async () => {
  expect(await replies(['again'], GAME)).toEqual(["Ann's turn."]);
});

test.each([
  ['4 1', 'off the board, which has 3 rows and 3 columns'],
  ['row 9', 'off the board'],
  ['3 3', 'no card there'],
  ['1 1', 'your first card'],
  ['r1r2', 'the row and then the column'],
  ['', 'or type help'],
])('after a first card, %j is refused', async (typed, reason) => {
  expect((await replies(['1 1', typed]))[1]).toContain(reason);
});

test('symbols are typed column first, and a named place is the same in every game', async () => {
  const args = 'symbols --spoken --size 5x3 --players 1 --seed class';
  for (const typed of ['3 1', 'row 1 column 3', 'R1C3', 'col 3, row 1'])
    expect(await replies([typed], args)).toEqual(['Percent, at column 3, row 1.']);
  expect((await piped(args)).stdout).toContain('type the column and then the row');
});

test('the set-up needs no sign, not even for a bot', async () => {
  const { stdout } = await piped('symbols --spoken', [
    '2',
    '2',
    'ann',
    'bot:silly',
    'easy bot',
    'Bot Hard',
    '',
  ]);
  expect(stdout).toMatch(/Choose from easy bot, .*The order of play is Ann, then Easy Bot, then Hard Bot/s);
  expect(stdout).not.toMatch(/[<>()]/);
});

test('a game that is left says how to go on by ear, and resumes with its first card', async () => {
  const { env } = freshHome();
  expect((await piped(GAME, ['1 1', '2 2', '1 3', 'q'], env)).stdout).toMatch(/resume --spoken\n$/);
  const { stdout } = await piped('resume --spoken', ['q'], env);
  expect(stdout).toMatch(
    /Ann has 1 pair.*Ann's turn.\nP, Papa, at row 1, column 3.\nAnn, for your second card/s,
  );
  expect(stdout).not.toContain('cheat');
});

test('the helping hand is told in words', async () => {
  const home = freshHome();
  home.write('unfinished/game.json', fixture('version-2/helped.json'));
  expect((await piped('resume --spoken', ['q'], home.env)).stdout).toContain('points to column 2, row 2.');
});

test('the statistics are sentences', async () => {
  const home = freshHome();
  home.write('finished/1.json', fixture('version-1/level-1-finished.json'));
  home.write('finished/2.json', fixture('version-2/daily-finished.json'));
  const { lines } = await piped('stats --spoken', '', home.env);
  expect(lines.slice(0, -1).filter((line) => !/^[A-Z][\w ,.']*\.$/.test(line))).toEqual([]);
  expect(lines).toEqual(
    expect.arrayContaining([
      'Ben has played 1 game, with 1 win, 0 ties and 4 pairs.',
      'On the daily board, Sam has 1 day in a row.',
      'December 25 took 13 turns, in 12 seconds.',
    ]),
  );
});

test.each(['--spoken --plain', 'stats --spoken --json'])('%s is a contradiction', async (args) => {
  expect(await piped(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('contradict') });
});

test('on a terminal it writes no escape code', async () => {
  const app = await App.open(GAME);
  await app.type('1 1\n');
  expect(app.output).not.toContain('\x1b');
  expect(app.text).toContain('Whiskey, at');
});

test('the first lines of the home screen and of the help point to it', async () => {
  for (const lines of [(await App.open()).lines(), (await piped('--help')).lines])
    expect(lines.filter(Boolean).slice(0, 2).join()).toMatch(/screen reader.*--spoken/);
});

test('by itself it offers a menu, whose numbers lead to the other games', async () => {
  const { stdout } = await piped('--spoken', ['Menu.', '99', '3', '2', 'mia', '', 'quit']);
  expect(stdout).toMatch(
    /type menu.*3 is Pictures.*numbers go from 1.*2 is food.*The deck is food.*Mia, for your first/s,
  );
});

test('before the menu is heard, a number is still a name', async () => {
  expect((await piped('--spoken', ['1', 'q', '', '1'])).stdout).toMatch(
    /order of play is (1, then Q|Q, then 1)/,
  );
});

test.each([
  ['--spoken', []],
  ['--spoken', ['ann', 'ben', '']],
  ['symbols --spoken', ['2']],
  ['daily --spoken', []],
  ['symbols --spoken --size 2x1 --players 1', ['1 1', '2 1']],
])('with %s, help and quit work after %j', async (args, answers) => {
  const { status, stdout } = await piped(args, [...answers, 'help', 'quit']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/help\nIn Memory.*quit\nGoodbye.\n$/s);
});

test('board prints the plain grid, with no hidden face', async () => {
  const [, grid] = await replies(['1 1', 'board']);
  expect(grid).toContain('1 | W |   |   |');
  expect(grid).not.toMatch(/[EPKO]/);
});

test('the decks are listed by ear, and advice keeps --spoken', async () => {
  expect((await piped('deck --spoken')).stdout).toMatch(/animals has 20 pairs.*deck animals --spoken\n$/s);
  for (const args of ['resume --spoken', 'animals --spoken'])
    expect((await piped(args, [], freshHome().env)).stderr).toMatch(/ --spoken\n$/);
});

test("after menu, an entry's name does as well as its number, and Settings can hide the cheat sheet", async () => {
  const { stdout } = await piped(
    '--spoken',
    ['menu', 'Settings.', 'cheat sheet', '', 'menu', 'pictures', 'vehicles', '1'],
    freshHome().env,
  );
  expect(stdout).toMatch(
    /9 is Settings\.\n10 is Quit.*1 is Players.*2 is Cheat sheet: shown\.\n3 is Back.*2 is Cheat sheet: hidden/s,
  );
  expect(stdout).toContain('The deck is vehicles');
  expect(stdout).not.toContain('Here is the cheat sheet');
});

test('menu works at Play again', async () => {
  const { stdout } = await piped(
    '--spoken --players a,b --deal AB/BA',
    ['1 1', '2 2', '1 2', '2 1', 'menu', 'quit'],
    freshHome().env,
  );
  expect(stdout).toMatch(/type no: menu\n1 is Letters/);
});
