import { expect, test, vi } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { piped } from '../support/app.ts';
import { run, start } from '../support/command.ts';

const TINY = '--players ann,ben --deal AB/BA';
const onPosix = test.skipIf(process.platform === 'win32');

test.each([
  ['--fast', /unknown option "--fast".*--players/],
  ['-x', /unknown option "-x"/],
  ['chess', /unknown command "chess".*symbols/],
  ['symbols 4', /unexpected "4"/],
  ['symbols --level 1', /--level doesn't belong.*symbols takes --size/],
  ['symbols --deal AB/BA', /--deal doesn't belong/],
  ['--level', /--level needs a value/],
  ['--seed --plain', /--seed needs a value/],
  ['--plain=yes', /--plain takes no value/],
  ['--level 3', /--level takes 1 or 2/],
  ['--level 1 --level 2', /--level is given twice/],
  ['--level 1 --size 4', /--size is for level 2/],
  ['--size -1', /--size takes a number from 2 to 7/],
  ['--size 4x4', /--size takes a number from 2 to 7/],
  ['symbols --size 16', /--size takes N or CxR.*188/],
  ['symbols --size 2x2x2', /--size takes N or CxR/],
  ['--players 3', /--players takes 2 to 4 names/],
  ['--players a,b,c,d,e', /--players takes 2 to 4 names/],
  ['--players ann,ANN', /--players "ANN": Repeated name/],
  ['--players ann,,ben', /--players "": A name needs/],
  ['--players a,\x1b[2J', /--players "\?\[2J": A name cannot/],
  ['symbols --players 0', /--players takes 1 to 8/],
  ['--deal ABB/A', /--deal takes a square/],
  ['--deal 12/21', /--deal takes a square/],
  ['--deal AB/CD', /--deal must be a level 1 deck/],
  ['--deal AB/BA --level 1', /--deal is not a level 1 deck, which --level or --size asks for$/m],
  ['--deal AB/BA --size 3', /--deal has 2 rows, but --size asks for 3$/m],
])('%j is wrong usage', async (args, message) => {
  const { status, stdout, stderr } = await piped(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^memory-game: .*\n$/);
  expect(stderr).toMatch(message);
});

test.each(['-h', '--help', 'symbols --help'])('%s fits 80x40 and has examples', async (args) => {
  const { status, lines } = await piped(args);
  expect(status).toBe(0);
  expect(lines).toContain('Examples');
  expect(lines.length).toBeLessThanOrEqual(40);
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
});

test.each(['-v', '--version'])('%s prints the version', (args) => {
  expect(run(args)).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

test.each([
  ['--seed s', ['ann', 'ben', '', '2', '2', '1 1']],
  ['symbols', ['2', '1', '1', '1 1', '2 1']],
])('%s: the end of input at any prompt exits 1', async (args, answers) => {
  for (let given = 0; given <= answers.length; given++) {
    expect(await piped(args, answers.slice(0, given))).toMatchObject({
      status: 1,
      stderr: 'memory-game: input ended before the game did\n',
    });
  }
});

test.each([
  [['q']],
  [['1 1', ' QUIT ']],
  [['1 1', '2 2', '1 2', '2 1']],
  [['1 1', '2 2', '1 2', '2 1', 'no']],
])('%j stops with 0', async (answers) => {
  const { status, stderr, lines } = await piped(TINY, answers);
  expect(status).toBe(0);
  expect(stderr).toBe('');
  expect(lines.at(-2)).toBe('Memory Game terminating');
});

test('quitting does not wait for the input to end', async () => {
  const { child, exited } = start(TINY);
  child.stdin.write('q\n');
  expect(await exited).toBe(0);
});

test('a closed stdout stops quietly with 0', async () => {
  const { child, seen, exited } = start(TINY);
  child.stdout.destroy();
  child.stdin.write('1 1\n1 2\n'.repeat(1000));
  expect(await exited).toBe(0);
  expect(seen.stderr).toBe('');
});

onPosix.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s exits %i', async (signal, code) => {
  const { child, seen, exited } = start(TINY);
  await vi.waitUntil(() => seen.stdout.includes('Enter first card'), 20_000);
  child.kill(signal);
  expect(await exited).toEqual(code);
  expect(seen.stderr).toBe('');
});
