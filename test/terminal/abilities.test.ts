import { expect, test } from 'vitest';
import { abilitiesOf, colourLevelOf } from '../../src/terminal/abilities.ts';
import { App } from '../support/app.ts';

const on = (platform, env, nodeVersion = '20.20.0') =>
  abilitiesOf({ platform, env, nodeVersion, stdout: { isTTY: true } });

test.each([
  ['en_IN', true],
  ['vi_VN', true],
  ['sr_RS@latin', true],
  ['de_DE.utf8', true],
  ['de_DE.ISO-8859-1', false],
  ['C', false],
  ['POSIX', false],
  [undefined, false],
])('with LANG=%s, Unicode is %s', (LANG, unicode) => expect(on('linux', { LANG }).unicode).toBe(unicode));

test("the Linux console and Windows' old one have no emoji", () => {
  const terminals = [
    on('linux', { LANG: 'C.UTF-8', TERM: 'linux' }),
    on('win32', {}),
    on('win32', { WT_SESSION: '1' }),
  ];
  expect(terminals.map(({ emoji }) => emoji)).toEqual([false, false, true]);
});

test('on Windows the mouse needs Node 22.17 or 24.2', () => {
  const versions = ['20.20.0', '22.16.0', '22.17.0', '24.1.0', '24.2.0', '25.0.0'];
  expect(versions.filter((version) => on('win32', {}, version).mouse)).toEqual([
    '22.17.0',
    '24.2.0',
    '25.0.0',
  ]);
});

test.each([
  [{ TERM: 'alacritty' }, 3],
  [{ TERM: 'foot' }, 3],
  [{ TERM: 'tmux' }, 2],
  [{ TERM: 'foot', NO_COLOR: '1' }, 0],
  [{ TERM: 'foot', FORCE_COLOR: '0' }, 0],
  [{ TERM: 'vt52' }, 0],
])('where chalk finds no colour, %j has level %i', (env, level) =>
  expect(colourLevelOf({ env }, 0)).toBe(level),
);

test('a Windows console of unknown kind gets large cards, in signs that Consolas has', async () => {
  const app = await App.open('--players ann,ben --level 1', {
    platform: 'win32',
    colours: 3,
    env: { LANG: '' },
  });
  expect(app.text).toContain('▀');
  expect(app.output.match(/[^\0-~▀▄█▌▐░▒■●▲►◄·]/g)).toEqual(null);
});
