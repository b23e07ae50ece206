import { expect, test } from 'vitest';
import { piped } from '../../support/app.ts';
import { cheatSheets, fixture, pairsOn, run } from '../../support/command.ts';

const NAME = 'Enter player name or <ENTER> to exit (min 2, max 4 players): ';
const FIRST = 'Enter first card row and column, separated by space: ';
const SECOND = 'Enter second card row and column, separated by space: ';
const TINY = '--players ann,ben --keep-order --deal AB/BA';
const WIN = ['1 1', '2 2', '1 2', '2 1'];

test.each(['level-1', 'level-2'])("the specification's %s run comes out line for line", (name) => {
  expect(run(fixture(`examples/${name}.args`), fixture(`examples/${name}.in`))).toMatchObject({
    status: 0,
    stdout: fixture(`examples/${name}.out`),
    stderr: '',
  });
});

test("the specification's set-up dialogue", async () => {
  const { lines } = await piped('', [
    '',
    'ben',
    '',
    'BEN',
    'cindy',
    'alan',
    '',
    '-1',
    '3',
    '2',
    '8',
    '0',
    '3',
  ]);
  expect(lines.slice(0, lines.indexOf('*** Cheat Sheet ***'))).toEqual([
    NAME,
    'Minimum 2 players. Currently, 0 player',
    `${NAME}ben`,
    NAME,
    'Minimum 2 players. Currently, 1 player',
    `${NAME}BEN`,
    'Repeated name. Choose another name',
    `${NAME}cindy`,
    `${NAME}alan`,
    NAME,
    'Enter game level(1 to 2): -1',
    'Please enter a valid game level',
    'Enter game level(1 to 2): 3',
    'Please enter a valid game level',
    'Enter game level(1 to 2): 2',
    'Enter grid size(2 to 7): 8',
    'Please enter a valid grid size',
    'Enter grid size(2 to 7): 0',
    'Please enter a valid grid size',
    'Enter grid size(2 to 7): 3',
  ]);
});

test('a fourth name ends name entry, and level 1 asks no size', async () => {
  expect((await piped('', ['a', 'b', 'c', 'd', '1'])).lines.slice(3, 6)).toEqual([
    `${NAME}d`,
    'Enter game level(1 to 2): 1',
    '*** Cheat Sheet ***',
  ]);
});

test('a malformed pick gets its message and the same question', async () => {
  expect((await piped(TINY, ['1 1', '22', '2 2'])).stdout).toContain(
    `${SECOND}22\nPlease enter a row and a column, such as 1 2\n${SECOND}2 2\nOpen A\nCorrect !!!!`,
  );
});

test.each(['', 'y', ' YES '])(
  '%j plays again, and --deal answers for the first game only',
  async (answer) => {
    const { stdout } = await piped(TINY, [...WIN, answer, '2', '5', 'q']);
    expect(cheatSheets(stdout).map((sheet) => sheet.length)).toEqual([2, 5]);
  },
);

test('tied winners are in dictionary order', async () => {
  const miss = ['3 1', '3 2'];
  const moves = ['1 1', '1 2', ...miss, '1 3', '2 1', ...miss, '2 2', '2 3'];
  expect((await piped('--players fred,émile,dan --keep-order --deal AAB/BCC/XY', moves)).lines).toContain(
    'Winners with 1 matched pairs: Dan, Émile, Fred',
  );
});

test('--no-cheat-sheet shows no card', async () => {
  expect((await piped(`${TINY} --no-cheat-sheet`, ['q'])).stdout).not.toMatch(/Cheat|\| [AB] \|/);
});

test('the deals of a run depend neither on the players nor on the earlier games', async () => {
  const [first] = cheatSheets((await piped('--seed class --level 1 --players a,b')).stdout);
  const moves = [...pairsOn(first, { rowFirst: true }).flat(), ''];
  const sheets = cheatSheets((await piped('--seed class --level 1 --players w,x,y,z', moves)).stdout);
  expect(sheets[0]).toEqual(first);
  expect(sheets[1]).not.toEqual(first);
  expect(cheatSheets((await piped(`--seed class ${TINY}`, [...WIN, '', '1'])).stdout)[1]).toEqual(sheets[1]);
});

test('a byte-order mark, CRLF and no final newline change nothing', async () => {
  expect(await piped(TINY, `\ufeff${[...WIN, 'n'].join('\r\n')}`)).toEqual(await piped(TINY, [...WIN, 'n']));
});

test('a long line is refused, and not echoed', async () => {
  expect((await piped(TINY, ['1'.repeat(5_000_000), '1 1'])).stdout).toContain(
    `${FIRST}\nThat line is over 1,000 characters. Please enter a shorter one\n${FIRST}1 1\nOpen A`,
  );
});

test('no escape code comes out, whatever goes in', () => {
  const { stdout } = run('', ['\x1b[2Jann', 'ann', 'ben', '', '\x9b1', '1', '\x1b]0;x\x07'], {
    FORCE_COLOR: '3',
  });
  expect(stdout).toContain('A name cannot contain control characters');
  expect(stdout).toMatch(/^[\n -~]*$/);
});
