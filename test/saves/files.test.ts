import fs, { existsSync, lstatSync, readFileSync, symlinkSync, utimesSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { decodeGame } from '../../src/saves/format.ts';
import { PreferencesFile } from '../../src/saves/preferences-file.ts';
import { App, piped } from '../support/app.ts';
import { fixture } from '../support/command.ts';
import { fillDisk } from '../support/disk.ts';
import { freshHome } from '../support/home.ts';

const GAME = '--players ann,ben --keep-order --deal AB/BA';

test('after the clock is set back, resume still takes the game played last', async () => {
  const { env } = freshHome();
  await piped(GAME, ['1 1'], env, { date: new Date(2030, 0) });
  await piped('symbols --size 2 --players cy', ['1 1'], env, { date: new Date(2020, 0) });
  expect((await piped('resume', [], env)).stdout).toContain('Cy choose a card');
});

test('a save clears old temporary files, but not one that another game may be writing', async () => {
  const home = freshHome();
  const [old, recent] = ['a', 'b'].map((name) => home.write(`unfinished/${name}.json.tmp-1`, '{'));
  utimesSync(old, 0, 0);
  await piped(GAME, ['1 1'], home.env, { date: new Date() });
  expect([old, recent].map((path) => existsSync(path))).toEqual([false, true]);
});

test('every rename is tried again while the file is busy', async () => {
  const { renameSync } = fs;
  let calls = 0;
  const busyEveryOtherTime = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (calls++ % 2 === 0) throw Object.assign(new Error('busy'), { code: 'EBUSY' });
    renameSync(from, to);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    busyEveryOtherTime.mockRestore();
    syncBuiltinESMExports();
  });
  const home = freshHome();
  const { stderr } = await piped(GAME, ['1 1', '2 2', '1 2', '2 1'], home.env);
  expect(stderr).toBe('');
  expect(calls).toBeGreaterThan(8);
  expect(home.files()).toEqual([expect.stringMatching(/[^n]finished/)]);
  expect(JSON.parse(readFileSync(home.files()[0], 'utf8')).flips).toHaveLength(4);
});

test.each(['\x1b[2J', '', 'x'.repeat(401), 'AGUA'])('a stored deck with the face %j is refused', (face) => {
  const stored = JSON.parse(fixture('version-1/deck.json'));
  stored.deal.cards[0].face = face;
  expect(() => decodeGame(JSON.stringify(stored))).toThrow('its cards break the rules');
});

test('a change of the preferences keeps what another terminal has changed since they were read', () => {
  const { path } = freshHome();
  const [one, other] = [0, 1].map(() => new PreferencesFile(path, () => {}));
  expect(one.current.helped).toEqual([]);
  other.change((old) => ({ ...old, helped: ['Mia'] }));
  one.change((old) => ({ ...old, textCards: true }));
  expect(new PreferencesFile(path, () => {}).current).toMatchObject({ helped: ['Mia'], textCards: true });
});

test.skipIf(process.platform === 'win32')('preferences that are a symbolic link stay one', () => {
  const home = freshHome();
  const [link, target] = [
    join(home.path, 'preferences.json'),
    home.write('dotfiles/memory', fixture('preferences-1/helped.json')),
  ];
  symlinkSync(target, link);
  new PreferencesFile(home.path, () => {}).change((old) => ({ ...old, helped: ['Zoe'] }));
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(JSON.parse(readFileSync(target, 'utf8')).helped).toEqual(['Zoe']);
});

test("a copy of a game's file is not a second game", async () => {
  const home = freshHome();
  await piped(GAME, ['1 1', '2 2', '1 2', '2 1'], home.env);
  const [path] = home.files();
  fs.copyFileSync(path, path.replace('.json', ' (conflicted copy).json'));
  expect(JSON.parse((await piped('stats --json', '', home.env)).stdout).players[0].games).toBe(1);
});

test('a game that ends on a full disk is saved on leaving, if there is room by then', async () => {
  const app = await App.open(`${GAME} --no-cheat-sheet`);
  await app.flip('1 1');
  const makeRoom = fillDisk();
  await app.flip('2 2', '1 2', '2 1');
  makeRoom();
  await app.press('q');
  expect(app.home.files()).toEqual([expect.stringMatching(/[^n]finished/)]);
  expect(app.home.games()[0].flips).toHaveLength(4);
});
