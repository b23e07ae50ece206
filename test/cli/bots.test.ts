import { expect, test } from 'vitest';
import { cheatSheets, pairsOn, run, start, taking } from '../support/command.ts';
import { open, openCards } from '../support/live.ts';
import { pause } from '../support/session.ts';

const UNKNOWN = 'Unknown bot. Choose from bot:easy, bot:medium, bot:hard, bot:expert';

test('bots are seated at the name prompt, and count as players', () => {
  const { status, stdout } = run('--keep-order --seed s', [
    'bot:wise',
    'bot:easy',
    'easy bot',
    'BOT:Easy',
    '',
    '1',
  ]);
  expect(status).toBe(0);
  expect(stdout).toContain(`bot:wise\n${UNKNOWN}\n`);
  expect(stdout).toContain('easy bot\nRepeated name.');
  expect(stdout).toMatch(/Player Easy Bot 2, enter your guess\n.*\nEasy Bot 2 picks \d \d\nOpen [A-Z]\n/);
});

test('an unknown level in --players is wrong usage', () => {
  expect(run('--players ann,bot:')).toMatchObject({ status: 2, stderr: expect.stringContaining(UNKNOWN) });
});

test('bots alone never wait for Enter, name the column first in symbols, and repeat with a seed', () => {
  const args = 'symbols --size 6x1 --players bot:hard,bot:expert --seed s';
  const { status, stdout } = run(args);
  expect([status, stdout]).toEqual([0, run(args).stdout]);
  expect(stdout).not.toMatch(/hit Enter/i);
  expect(new Set(stdout.match(/(?<= picks )\d \d/g))).toEqual(
    new Set(['1 1', '2 1', '3 1', '4 1', '5 1', '6 1']),
  );
});

test('endless bot games stop when nobody reads them', async () => {
  const { child, exited } = start('--players bot:easy,bot:easy --level 1');
  child.stdin.write('\n'.repeat(50_000));
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await exited).toBe(0);
});

test('--review follows the result, with a dash for no chances', () => {
  const moves = ['1 1', '1 2', '2 1', '1 2', '1 1', '2 2'];
  const args = '--players ann,ben --keep-order --deal AB/BA';
  expect(run(`${args} --review`, moves).stdout).toContain(
    [
      'Winners with 2 matched pairs: Ben',
      '',
      'Player  Pairs  Turns  Best run      Recall  Lucky  Wins',
      'Ann         0      1         0           -      0     0',
      'Ben         2      2         2  100% (1/1)      1     1',
    ].join('\n'),
  );
  expect(run(args, moves).stdout).not.toContain('Recall');
});

test('a solo game is shown beside par', () => {
  const args = 'symbols --size 4 --players 1 --seed s --review';
  const { lines } = run(args, taking(pairsOn(cheatSheets(run(args).stdout)[0])));
  expect(lines).toContain('Turns: 8. Par, with a perfect memory: 12.4');
});

test("keys flip nothing in a bot's turn, and its miss waits for a person", async () => {
  const args = '--players bot:hard,ann --keep-order --deal ABC/DAB/CD --seed s --no-cheat-sheet';
  const game = await open(args, 'Hard Bot is choosing');
  await game.type('1 1\r  l \r').sees('No match for Hard Bot');
  const picked = run(args).stdout.match(/(?<=Open )./g);
  for (let wait = 0; wait < 4; wait++) await pause();
  expect(openCards(game).sort()).toEqual(picked.sort());
  await game.type('\r').sees('Ann, pick your first card');
});

test('the expert says when it plays safe, and quitting works in its turn', async () => {
  const args = '--players ann,bot:expert --keep-order --deal ABCD/EFGH/ABCD/EFGH --level 2 --seed s';
  const game = await open(args, 'CHEAT SHEET');
  await game.type('1 1\r1 2\r').sees('No match for Ann');
  await game.type('j').sees('Expert Bot is playing safe');
  await game.type('1 1\r1 2\rj').sees('Expert Bot is choosing');
  expect(await game.type('qy').exit()).toBe(0);
});

test('bots alone play by themselves on the live board, to the review', async () => {
  const game = await open('symbols --size 2x1 --players bot:expert', 'The winner is Expert Bot');
  expect(game.text).toMatch(/Expert Bot +1 +1 +1 +- +1\n.*Par, with a perfect memory: 1\.0/);
});
