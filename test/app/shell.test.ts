import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { commandName, pathsMeantBy, shellWord } from '../../src/app/shell.ts';
import { COMMAND, environment, temporaryFolder } from '../support/command.ts';
import { freshHome } from '../support/home.ts';

const START = 'node_modules/memory-game/scripts/start.cjs';
const underNpx = (script, cwd) =>
  commandName({ env: { npm_command: 'exec' }, root: dirname(dirname(script)), cwd });

test('npx memory-game is suggested only where it finds this package', () => {
  const { path, write } = freshHome();
  const [cloned, installed] = [write('clone/scripts/start.cjs', ''), write(`project/${START}`, '')];
  expect(underNpx(cloned, join(path, 'clone/docs'))).toBe('npx memory-game');
  expect(underNpx(installed, join(path, 'project'))).toBe('npx memory-game');
  expect(underNpx(cloned, join(path, 'clone-2'))).toMatch(/^node .*start\.cjs"?$/);
  expect(commandName({ env: {}, root: path, cwd: dirname(path) })).toBe('memory-game');
});

test('under npx with a git address, that address is suggested', () => {
  const { path, write } = freshHome();
  write('_npx/1/package.json', '{"dependencies":{"memory-game":"git+file:///games/memory"}}');
  expect(underNpx(write(`_npx/1/${START}`, ''), path)).toBe('npx --allow-git=root git+file:///games/memory');
});

test.each([
  ['words.csv', 'words.csv'],
  [',', '","'],
  ['==', '"=="'],
  ["my list's.txt", `"my list's.txt"`],
  ['C:\\lists\\a.txt', '"C:\\lists\\a.txt"'],
  ['$HOME!.txt', "'$HOME!.txt'"],
  ['a”; echo OUT; #.csv', "'a”; echo OUT; #.csv'"],
  ["it's $5.txt", undefined],
  ['a”’.txt', undefined],
  ['ends\\', undefined],
])('for any shell, %j is written %j', (text, word) => expect(shellWord(text)).toBe(word));

test.each([
  ["'my\\ list.txt'", 'linux', 'my list.txt'],
  ['/c/Users/mia/my\\ list.txt', 'win32', 'c:/Users/mia/my list.txt'],
  ["& 'C:\\it''s.txt'", 'win32', "C:\\it's.txt"],
  ['file:///home/a%20b.txt', 'linux', '/home/a b.txt'],
])('the dragged path %j on %s may be %j', (typed, platform, path) => {
  expect(pathsMeantBy(typed, '/home', platform)).toContain(path);
});

test.skipIf(process.platform === 'win32').each(['deck', 'learn'])(
  '%s copes with a working folder that has gone',
  (verb) => {
    const script = 'rmdir "$PWD" && PWD= exec "$0" "$@"';
    const options = { cwd: temporaryFolder(), env: environment(), encoding: 'utf8' };
    const { stderr } = spawnSync('sh', ['-c', script, process.execPath, COMMAND, verb, 'a.txt'], options);
    expect(stderr).toContain('a.txt: no such file');
  },
);
