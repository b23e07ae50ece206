import { expect, test } from 'vitest';
import { piped } from '../support/app.ts';
import { cheatSheets, pairsOn, run, start, taking } from '../support/command.ts';

const UNKNOWN = 'Unknown bot. Choose from bot:easy, bot:medium, bot:hard, bot:expert';

test('bots are seated at the name prompt, and count as players', async () => {
  const { status, stdout } = await piped('--keep-order --seed s', [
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

test('an unknown level in --players is wrong usage', async () => {
  expect(await piped('--players ann,bot:')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(UNKNOWN),
  });
});

test('bots alone never wait for Enter, name the column first in symbols, and repeat with a seed', async () => {
  const args = 'symbols --size 6x1 --players bot:hard,bot:expert --seed s';
  const { status, stdout } = await piped(args);
  expect(status).toBe(0);
  expect(stdout).toEqual((await piped(args)).stdout);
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

test('a solo game is shown beside par', async () => {
  const args = 'symbols --size 4 --players 1 --seed s --review';
  const { lines } = await piped(args, taking(pairsOn(cheatSheets((await piped(args)).stdout)[0])));
  expect(lines).toContain('Turns: 8. Par, with a perfect memory: 12.4');
});

test('a review lines up under any name', () => {
  const { lines } = run(
    ['--players=🫠 小明,a\u200cb', '--keep-order', '--deal=AB/BA', '--review'],
    ['1 1', '2 2', '1 2', '2 1'],
  );
  expect(lines).toContain('🫠 小明      2      2         2       -      2     1');
  expect(lines).toContain('A\u200cb           0      0         0       -      0     0');
});

test.each(['ann bot:easy', 'bot:easy ann'])(
  '%j, as PowerShell passes an unquoted list, is wrong usage',
  async (players) => {
    expect(await piped(['deck', 'capitals', '--players', players])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('in PowerShell put quotes round the list'),
    });
  },
);

test('on Windows, one name with a space in it gets a warning', async () => {
  const { stderr } = await piped(
    ['deck', 'capitals', '--players', 'ann ben'],
    ['q'],
    {},
    { platform: 'win32' },
  );
  expect(stderr).toContain('--players names one player');
});
