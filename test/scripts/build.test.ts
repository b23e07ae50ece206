import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import stringWidth from 'fast-string-width';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { range } from '../../src/core/grid.ts';
import { NO_PREFERENCES } from '../../src/history/preferences.ts';
import { encodePreferences } from '../../src/saves/preferences-format.ts';
import { widthOf } from '../../src/text/width.ts';
import { run } from '../support/command.ts';
import { freshHome } from '../support/home.ts';

const inProject = (path) => new URL(`../../${path}`, import.meta.url);

test('the quick measure of an emoji agrees with the width library', () => {
  const emoji = range(0x700).map((code) => `a${String.fromCodePoint(0x1f300 + code)}`);
  expect(emoji.filter((text) => widthOf(text) !== stringWidth(text))).toEqual([]);
});

test('an install needs no other package, and has the licences of what is bundled', () => {
  expect(manifest).not.toHaveProperty('dependencies');
  const notices = readFileSync(inProject('dist/NOTICES.txt'), 'utf8');
  for (const name of ['@inquirer/core', 'chalk', 'cli-table3', 'markdown-it'])
    expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
});

test.each([undefined, '/tools/pnpm.cjs'])(
  'a fresh clone that is started by %s says to run npm ci',
  (npm_execpath) => {
    const { path } = freshHome();
    for (const name of ['scripts', 'package.json'])
      cpSync(inProject(name), join(path, name), { recursive: true });
    const { status, stderr } = spawnSync(process.execPath, [join(path, 'scripts/start.cjs')], {
      env: { npm_execpath },
      encoding: 'utf8',
    });
    expect(status).toBe(1);
    expect(stderr).toMatch(/^memory-game: .*run npm ci in .*\n$/);
  },
);

test.each([
  [
    'is damaged',
    ({ cache }) => writeFileSync(cache, readFileSync(cache).fill(0, 20_000, 24_096)),
    'Memory for',
  ],
  ['cannot be read', ({ cache }) => rmSync(cache) ?? mkdirSync(cache), 'Memory for'],
  [
    'is of another bundle',
    ({ bundle }) =>
      writeFileSync(bundle, readFileSync(bundle, 'utf8').replaceAll('Memory for', 'Edited for')),
    'Edited for',
  ],
])('a bytecode cache that %s is not used', (_, spoil, start) => {
  const { path } = freshHome();
  const cacheName = readdirSync(inProject('dist')).find((name) => name.endsWith('.cache'));
  for (const name of ['scripts', 'dist/memory-game.cjs', `dist/${cacheName}`])
    cpSync(inProject(name), join(path, name), { recursive: true });
  spoil({ cache: join(path, 'dist', cacheName), bundle: join(path, 'dist/memory-game.cjs') });
  const { status, stdout } = spawnSync(process.execPath, [join(path, 'scripts/start.cjs'), '--help'], {
    encoding: 'utf8',
  });
  expect(status).toBe(0);
  expect(stdout.slice(0, 10)).toEqual(start);
});

test('the built command reads a code page whose tables lie apart from the bundle', () => {
  const home = freshHome();
  // This is 犬 and 猫 in Shift JIS.
  const path = home.write('jp.csv', Buffer.from('\x8c\xa2,dog\n\x94\x4c,cat', 'latin1'));
  const lists = [{ path, encoding: 'shift_jis' }];
  home.write('preferences.json', encodePreferences({ ...NO_PREFERENCES, lists }));
  expect(run(['deck', path, '--players=1', '--spoken'], 'quit\n', home.env).stdout).toContain('犬');
});
