import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { App, piped } from '../support/app.ts';
import { cheatSheets, fixturePath, pairsOn, run, taking } from '../support/command.ts';
import { freshHome } from '../support/home.ts';

const WORDS = '# Spanish\ndog = perro\ncat = gato\nwater = agua\n';
const pairOf = (face) => ({ perro: 'dog', gato: 'cat', agua: 'water' })[face] ?? face;

test('deck alone lists the decks, and shows how to write one', async () => {
  const { status, stdout, lines } = await piped('deck');
  expect(stdout).toMatch(/animals.*food.*times-tables.*capitals.*dog = perro/s);
  expect(status).toBe(0);
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
});

test('a game from a file resumes after the file is gone, plays again, and counts in stats', () => {
  const home = freshHome();
  const file = home.write('words.txt', WORDS);
  const first = run(['deck', file, '--seed', 's'], ['1', 'q']);
  expect(first.lines.slice(0, 3)).toEqual([
    'Welcome to Memory',
    'Read 3 pairs, split at "="; skipped 1 comment',
    'Enter the number of players: 1',
  ]);
  const [sheet] = cheatSheets(first.stdout);
  const [opening, ...rest] = taking(pairsOn(sheet, { pairOf }));
  run(['deck', file, '--seed', 's', '--players', 'ann,bot:easy'], [opening], home.env);
  rmSync(file);

  const { status, stdout } = run('resume', [...rest, '', 'q'], home.env);
  expect(status).toBe(0);
  expect(stdout).toContain('The winner is Ann');
  expect(cheatSheets(stdout)[0].flat().sort()).toEqual(sheet.flat().sort());
  expect(JSON.parse(run('stats --json', [], home.env).stdout).players).toMatchObject([{ wins: 1, pairs: 3 }]);
});

test('bots play a deck with several NILs to its review', async () => {
  const { status, stdout } = await piped('deck capitals --pairs 11 --players bot:expert,bot:medium --review');
  expect(status).toBe(0);
  expect(stdout.match(/You got a match/g)).toHaveLength(11);
  expect(stdout).toContain('Recall');
});

test('in the plain dialogue, every cell is as wide as every other', async () => {
  const { lines } = await piped('deck capitals --players 1 --no-cheat-sheet', ['1 1']);
  const cells = lines.filter((line) => line.endsWith('|')).flatMap((line) => line.split('|').slice(1, -1));
  expect(new Set(cells.map((cell) => cell.length)).size).toBe(1);
});

test('the live board says what was read, and matches unlike faces', async () => {
  const args = ['deck', freshHome().write('words.txt', WORDS), '--players', '1', '--seed', 's'];
  const [pair] = pairsOn(cheatSheets((await piped(args)).stdout)[0], { pairOf });
  const game = await App.open([...args, '--no-cheat-sheet']);
  expect(game.text).toContain('Read 3 pairs');
  await game.type(`${pair.join('\r')}\r`);
  const [one, other] = game.claimedCards;
  expect(one).not.toBe(other);
  expect(pairOf(one)).toBe(pairOf(other));
});

test('a file that cannot be used exits 1 with its name and the cause', async () => {
  const home = freshHome();
  for (const [path, message] of [
    [`${home.path}/none.txt`, ': no such file; the built-in decks are animals, food'],

    [home.write('words.xlsx', 'PK\x03\x04'), ': it is damaged or has a password'],
    [home.write('big.txt', Buffer.alloc(5 * 2 ** 20 + 1)), ': it is over 5 MB'],
    [home.write('half.txt', 'dog =\ncat =\n'), ', line 1: most lines are half a pair'],
  ]) {
    const { status, stdout, stderr } = await piped(['deck', path]);
    expect(status).toBe(1);
    expect(stdout).toBe('');
    expect(stderr.split('\n')).toHaveLength(2);
    expect(stderr.slice(0, `memory-game: ${path}${message}`.length)).toBe(`memory-game: ${path}${message}`);
  }
});

test.each([
  ['deck animals --pairs 21', '--pairs takes 2 to 20 here'],
  ['deck animals --pairs 1', '--pairs takes a number from 2 up'],
  ['deck animals --size 4', "--size doesn't belong here"],
  ['deck animals food', 'unexpected "food"'],
  ['deck --pairs 4', 'deck needs a name or a file'],
  ['symbols --pairs 4', "--pairs doesn't belong here"],
])('%s is wrong usage', async (args, message) => {
  expect(await piped(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test('outside a UTF-8 locale, emoji say why they cannot be shown, and sums use x', async () => {
  const { env } = freshHome();
  await piped('deck food --players 1', ['1 1'], env);
  for (const args of ['deck animals', 'resume']) {
    expect(await piped(args, [], { ...env, LANG: 'C' })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/emoji.*UTF-8/),
    });
  }
  expect((await piped('deck times-tables --players 1', [], { LANG: 'C' })).stdout).toMatch(
    /^[ -~\n]+\dx\d[ -~\n]+$/,
  );
});

test.each(['tables.md', 'old-anki.txt', 'languages.csv'])(
  'the build has every library that %s needs',
  (name) => {
    expect(run(['deck', fixturePath(`lists/${name}`), '--players=1'], ['q'])).toMatchObject({
      status: 0,
      stderr: '',
      stdout: expect.stringContaining('Read 4 pairs'),
    });
  },
);

test.each([
  ['words.md', '| a | b |\n|---|---|\n| **dog** | perro |\n| cat | gato |', 'perro'],
  ['words.txt', '#html:true\ndog\tperro\nchild\tni&ntilde;o', 'niño'],
])('the built command loads the library that %s needs', (name, text, face) => {
  const { stdout } = run([
    'deck',
    freshHome().write(name, text),
    '--players=1',
    '--pairs=2',
    ...(name.endsWith('md') ? ['--header'] : []),
  ]);
  expect(cheatSheets(stdout).flat(2)).toContain(face);
});
