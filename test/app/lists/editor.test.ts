import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../src/core/grid.ts';
import { pairKey } from '../../../src/decks/deck.ts';
import { openListFile } from '../../../src/lists/open.ts';
import { lineFor, pairsIn, readPair, titleLine } from '../../../src/lists/own/own-list.ts';
import { readOwnLists } from '../../../src/saves/own-lists.ts';
import { App, piped } from '../../support/app.ts';
import { fillDisk } from '../../support/disk.ts';
import { freshHome } from '../../support/home.ts';
import { KEYS } from '../../support/screen.ts';

const EIGHT = range(8)
  .map((number) => `word ${number}\tWort ${number}\r`)
  .join('');
const END = '\x1b[F';
const listsIn = (home) => readOwnLists(home.path);
const pairsAt = async (path) => (await openListFile(path, (work) => work()))({});
const editor = async (name, options) => {
  const app = await App.open('', options);
  await app.choose('Words and sums', 'Make your own');
  return app.press(`${name}\r`);
};

test.each([1, 3])(
  'at colour level %i, eight typed pairs are played after 9 keys besides the typing',
  async (colours) => {
    const app = await App.open('', { colours });
    const toWords = [KEYS.down, ...Array(3).fill(KEYS.right)];
    const keys = [...toWords, '\r', END, '\r', 'Week 1\r', EIGHT, '\r', '\r'];
    expect(keys.length - 2).toBe(9);
    await app.press(...keys);
    expect(app.text).toMatch(/Week 1.*pick your first card/s);
  },
);

test('any pairs that are typed in come back the same, with no question', async () => {
  const piece = fc.constantFrom(
    ...'ab1 #"\',;|=-:*<>&[]\\/é小🐶',
    '<b>',
    '&amp;',
    '1. ',
    'front',
    'back',
    ' = ',
    'e\u0301',
    '{{c1::',
  );
  const side = fc
    .array(piece, { minLength: 1, maxLength: 8 })
    .map((pieces) => pieces.join('').trim())
    .filter(Boolean);
  const path = join(freshHome().path, 'list.txt');
  const property = fc.asyncProperty(
    fc.uniqueArray(fc.record({ front: side, back: side }), { selector: pairKey }),
    async (pairs) => {
      const lines = pairs.map(({ front, back }) => lineFor(readPair(`${front}\t${back}`)));
      writeFileSync(path, [titleLine('x'), ...lines].join('\n'));
      expect(await pairsAt(path)).toMatchObject({ pairs, decisions: [], isPlain: true });
    },
  );
  await fc.assert(property, { numRuns: 60 });
});

test('each pair is on the disk before the table shows it, so a kill loses none', async () => {
  const app = await editor('Week 1');
  for (const count of [1, 2, 3]) {
    const show = app.show.bind(app);
    const onDisk = [];
    app.show = (text) => onDisk.push(listsIn(app.home)[0]?.lines.length) && show(text);
    await app.type(`a${count} = b${count}\r`);
    app.show = show;
    expect(new Set(onDisk)).toEqual(new Set([count]));
    expect(app.text).toContain(`b${count}`);
  }
  expect(app.text).toContain('week-1.txt');
});

test.each(['../../x', '/etc/passwd', 'C:\\a', '..', 'CON', '🐶', 'a'.repeat(40)])(
  'the name %j is no path',
  async (name) => {
    const app = await editor(name);
    const { home } = await app.press('a = b\r');
    expect(listsIn(home)).toMatchObject([
      { name, path: expect.stringMatching(/lists[\\/](?!con\.)[\w-]+\.txt$/) },
    ]);
  },
);

test('a typed line that is no pair gets its reason, and stays to be mended', async () => {
  const app = await editor('x');
  await app.press('cat gato\r');
  expect(app.text).toContain('"cat gato" is kept, and not played. Put an equals sign');
  await app.choose('cat gato', 'Change');
  await app.press(`${KEYS.left.repeat(4)}= \r`);
  expect(pairsIn(listsIn(app.home)[0])).toEqual([{ front: 'cat', back: 'gato' }]);
});

test('a pair is changed or deleted, and deleting a list asks first', async () => {
  const app = await editor('Pets');
  await app.press('dog = pero\rcat = gato\rcow = vaca\r');
  await app.choose('dog', 'Change');
  await app.press('\x7fro\r');
  await app.choose('cat', 'Delete');
  expect(pairsIn(listsIn(app.home)[0])).toEqual([
    { front: 'dog', back: 'perro' },
    { front: 'cow', back: 'vaca' },
  ]);
  const later = await App.open('', { home: app.home });
  await later.choose('Pictures', 'Deck', 'Pets', 'Delete', 'No');
  expect(listsIn(app.home)).toHaveLength(1);
  await later.choose('Pets', 'Delete', 'Yes');
  expect(listsIn(app.home)).toEqual([]);
});

test("a list that can't be saved says why, and loses nothing", async () => {
  const home = freshHome();
  const inTheWay = home.write('lists', '');
  const app = await editor('x', { home });
  await app.press('a = 1\r');
  expect(app.text).toContain("can't be saved");
  rmSync(inTheWay);
  await app.press('b = 2\r');
  expect(listsIn(home)[0].lines).toHaveLength(2);

  const full = freshHome();
  full.write('lists', '');
  const next = await editor('x', { home: full });
  await next.press('a = 1\r', '\x03');
  expect(next.text).toContain('a = 1');
});

test('a list is made and played by ear', async () => {
  const lines = [
    'menu',
    'words and sums',
    'make your own',
    'Pets',
    'dog = perro',
    'cat',
    'cat = gato',
    '',
    '1',
  ];
  const { stdout } = await piped('--spoken', lines, freshHome().env);
  expect(stdout).toMatch(/Saved: dog goes with perro\.\nNext pair: .*Put an equals sign.*The deck is Pets/s);
});

test("Change a copy opens the pairs and what was left out, and never writes the user's file", async () => {
  const home = freshHome();
  const text = 'Animals\ndog - perro\ncat - gato\ncow - vaca\nsun sol\n';
  const file = home.write('w.txt', text);
  const app = await App.open('deck w.txt --players=1', { home });
  await app.choose('Change a copy');
  await app.press('Mine\r');
  await app.choose('sun sol', 'Change');
  await app.press(`${KEYS.left.repeat(3)}= \r`, '\r');
  expect(app.openCards).toHaveLength(8);
  expect(readFileSync(file, 'utf8')).toEqual(text);
});

test('a path completes on Tab, and a typo stays to be mended', async () => {
  const home = freshHome();
  home.write('school/spanish.txt', 'dog = perro\ncat = gato');
  const app = await App.open('', { home });
  await app.choose('Words and sums', 'Deck', 'Another file');
  await app.press('sc\tsp\tx\r');
  expect(app.text).toMatch(/school.spanish.txtx\n.*no such file/);
  await app.press('\x7f\r');
  expect(app.text).toMatch(/Deck +spanish.txt/);
});

test('a list that a spreadsheet has saved again with commas is still read', async () => {
  const home = freshHome();
  home.write('week.txt', '# memory-game list: Week 1,\ndog,perro\ncat,gato\n');
  expect((await piped('deck week.txt --players 1', '', {}, { cwd: home.path })).stdout).toContain(
    'Read 2 pairs',
  );
});

test('the editor refuses a pair that the list has, whichever way round', async () => {
  const app = await editor('Pets');
  await app.press('dog = perro\r', 'perro = dog\r');
  expect(app.text).toContain('has that pair already');
  expect(pairsIn(listsIn(app.home)[0])).toHaveLength(1);
});

test('a name that another list has is refused', async () => {
  const first = await editor('Pets');
  await first.press('dog = perro\r');
  const second = await editor('PETS', { home: first.home });
  expect(second.text).toContain('a list of that name');
});

test('by ear, help in the editor tells of the editor', async () => {
  const lines = ['menu', 'words and sums', 'make your own', 'Pets', 'dog = perro', 'help', 'quit'];
  const { stdout } = await piped('--spoken', lines, freshHome().env);
  expect(stdout).toMatch(/Next pair: help\nHere you make a list/);
  expect(stdout).not.toContain('turn up two cards');
});

test('Play stays in the editor while the list is not saved, and plays all of it once it is', async () => {
  const app = await editor('Farm');
  await app.press('dog = perro\r', 'cat = gato\r');
  const makeRoom = fillDisk();
  await app.press('cow = vaca\r');
  await app.choose('Play');
  expect(app.text).toContain('Farm: 3 pairs');
  makeRoom();
  await app.choose('Play');
  expect(app.openCards).toContain('vaca');
});

test('the command to share a list works beside its file on another computer', async () => {
  const [teacher, pupil] = [freshHome(), freshHome()];
  const app = await editor('Farm', { home: teacher, columns: 200 });
  await app.press('dog = perro\r', 'cat = gato\r');
  await app.press('\x03');
  const [, path, args] = /send (.*)\n.*: memory-game (deck .*)/.exec(app.text);
  pupil.write('farm.txt', readFileSync(path));
  expect(args).toBe('deck farm.txt');
  expect((await piped(`${args} --players 1`, ['q'], {}, { cwd: pupil.path })).stdout).toContain('perro');
});
