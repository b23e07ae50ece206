import { expect, test } from 'vitest';
import { dealSymbols, GameBoard } from '../../../src/core/index.ts';
import { piped } from '../../support/app.ts';
import { cheatSheets, pairsOn, run, taking } from '../../support/command.ts';

const sheetFor = async (args) => cheatSheets((await piped(`${args} --players 1`)).stdout)[0];
const SQUARE = 'symbols --size 4 --seed s';
const pairs = pairsOn(await sheetFor(SQUARE));
const miss = [pairs[6][0], pairs[7][0], ''];

test('a whole game, word for word', () => {
  const board = (left, right) => `  | 1 | 2 |\n-----------\n1 | ${left} | ${right} |\n-----------\n`;
  const scores = (first) => `\nPlayer 1: ${first}\nPlayer 2: 0\n\n`;
  expect(run('symbols', ['2', '1', '2', '1,1', '2 1', '', 'n'])).toMatchObject({
    status: 0,
    stdout:
      'Welcome to Memory\nEnter the number of columns on the board: 2\n' +
      'Enter the number of rows on the board: 1\nEnter the number of players: 2\n' +
      `*** Cheat Sheet ***\n${board('!', '!')}*** End Cheat Sheet ***\n` +
      `${scores(0)}${board(' ', ' ')}Player 1 choose a card to flip (x, y): 1,1\n` +
      `${scores(0)}${board('!', ' ')}Player 1 choose a card to flip (x, y): 2 1\n` +
      `${scores(1)}${board('!', '!')}You got a match!\nHit Enter to Continue\n` +
      'The winner is Player 1\nPlay again? <ENTER> an empty string to play again: n\nMemory Game terminating\n',
  });
});

test.each([
  [16, 2],
  [2, 16],
  [5, 3],
  [1, 3],
  [15, 12],
])('a board of %i columns and %i rows plays to its end', async (columns, rows) => {
  const args = `symbols --size ${columns}x${rows} --seed s`;
  const sheet = await sheetFor(args);
  expect(sheet[0]).toHaveLength(columns);
  expect(sheet).toHaveLength(rows);
  expect(sheet.flat().at(-1) === 'NIL').toBe((columns * rows) % 2 === 1);
  const { status, lines } = await piped(`${args} --players 1`, taking(pairsOn(sheet)));
  expect(status).toBe(0);
  expect(lines).toContain(`Player 1: ${Math.floor((columns * rows) / 2)}`);
  expect(lines).toContain('The winner is Player 1');
});

test('set-up answers are asked again until they are valid', async () => {
  const { lines } = await piped('symbols', ['x', '0', '17', '16', '', '12', '2', '0', '2.5', '9', '8']);
  expect(lines.filter((line) => line.startsWith('Please'))).toEqual([
    ...Array(3).fill('Please enter a number of columns from 1 to 16'),
    ...Array(2).fill('Please enter a number of rows from 1 to 11 (a board has 2 to 188 cards)'),
    ...Array(3).fill('Please enter a number of players from 1 to 8'),
  ]);
  expect(lines).toContain('Player 8: 0');
  expect((await piped('symbols', ['1', '1'])).stdout).toContain('rows from 2 to 16');
});

test('each bad pick is refused, and asked for again under the board', async () => {
  const args = 'symbols --size 3 --seed s';
  const [taken, [open]] = pairsOn(await sheetFor(args));
  const { stdout, lines } = await piped(`${args} --players 2`, [
    ...taken,
    '',
    open,
    'exit()',
    '4 1',
    '3 3',
    open,
    taken[0],
  ]);
  expect(lines.filter((line) => line.startsWith('Please'))).toEqual([
    'Please enter a column and a row, such as 1 2',
    'Please choose a card column and row within the grid',
    'Please choose a different column and row that is not for NIL',
    'Please choose a different column and row from your earlier choice',
    'Please choose a card that is not face up yet',
  ]);
  expect(stdout).not.toMatch(/[^-]\nPlayer 1 choose/);
});

test('a match scores for its finder, who is named to go again', async () => {
  expect((await piped(`${SQUARE} --players 2`, [...miss, ...pairs[0]])).stdout).toMatch(
    /Player 1: 0\nPlayer 2: 1\n[^P]+You got a match!\nPlayer 2 hit Enter to go again\.\n$/,
  );
});

test('a miss stays up for its pause, and is gone after it', async () => {
  const boards = (await piped(`${SQUARE} --players 2`, miss)).stdout.split('Player 2: 0').slice(1);
  expect(boards.map((board) => board.match(/\| [!-(] /g)?.length ?? 0)).toEqual([0, 1, 2, 0]);
  expect(boards[2]).toContain('No Match\nHit Enter for Player 2');
});

test('a tie names the players who tied', async () => {
  const moves = [...taking(pairs.slice(0, 4)), ...miss, ...miss, ...taking(pairs.slice(4))];
  expect((await piped(`${SQUARE} --players 3`, moves)).lines).toContain(
    'The following players tied: Player 1, Player 3',
  );
});

test('playing again asks for the board, and keeps the players', async () => {
  const { stdout } = await piped('symbols', ['2', '1', '3', '1 1', '2 1', '', '', '3', '2', 'q']);
  expect(stdout.match(/number of \w+/g).join()).toBe(
    'number of columns,number of rows,number of players,number of columns,number of rows',
  );
});

test('the dialogue draws what getBoard() returns', async () => {
  const { columns, rows, cards } = dealSymbols(11, 11, 's/1');
  const { stdout } = await piped('symbols --size 11 --seed s --players 1');
  expect(stdout).toContain(`${new GameBoard(columns, rows, cards).getBoard()}\nPlayer 1 choose`);
});
