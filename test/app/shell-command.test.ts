import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { commandName } from '../../src/app/shell-command.ts';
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
  expect(underNpx(write(`_npx/1/${START}`, ''), path)).toBe('npx git+file:///games/memory');
});
