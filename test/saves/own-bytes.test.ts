// A change alters its own line, and every other line keeps its bytes.

import fs, {
  chmodSync,
  chownSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withPhotos } from '../../src/lists/own/folder-list.ts';
import { adding, replacing } from '../../src/lists/own/own-edits.ts';
import { pairsIn } from '../../src/lists/own/own-list.ts';
import { OwnListFile } from '../../src/saves/own-lists.ts';
import { PreferencesFile } from '../../src/saves/preferences-file.ts';
import { App, piped } from '../support/app.ts';
import { cheatSheets, fixturePath } from '../support/command.ts';
import { fillDisk, lockDisk } from '../support/disk.ts';
import { freshHome } from '../support/home.ts';
import { halves } from '../support/pictures.ts';
import { casesOf } from '../support/reached.ts';
import { KEYS } from '../support/screen.ts';

const RUNS = Number(process.env.RUNS ?? 100);

const utf16 = (text) => Buffer.from(text, 'utf16le');
/** Each has a word that it can spell, and bytes that are damage in it. */
const ENCODINGS = [
  { answer: 'utf-8', encode: Buffer.from, word: 'niño', damage: [0xe9] },
  { mark: '\ufeff', encode: Buffer.from, word: 'niño', damage: [0xc3] },
  { mark: '\ufeff', encode: utf16, word: 'нож🐶', damage: [0x00, 0xd8] },
  { mark: '\ufeff', encode: (text) => utf16(text).swap16(), word: 'нож', damage: [0xdc, 0x00] },
  { answer: 'windows-1251', encode: createSinglebyteEncoder('windows-1251'), word: 'ложка', damage: [0x98] },
  { answer: 'shift_jis', encode: createMultibyteEncoder('shift_jis'), word: '表犬', damage: [0x81] },
];
const anyLine = fc.record({
  form: fc.constantFrom('#.jpg\t@', ' #.jpg  =  @ ', '# #.jpg = @', '"#.jpg"\t"@, @"\t', 'no pair # @', ''),
  ending: fc.constantFrom('\n', '\r\n', '\r'),
  isDamaged: fc.boolean(),
});
/** The line that is changed. Its twin has the same text, and shows by its ending which of the two is left. */
const CHOSEN = { form: 'chosen.jpg\t@', ending: '\n' };
const TWIN = { ...CHOSEN, ending: '\r\n' };
const anyLines = fc.array(anyLine, { maxLength: 3 });
const anyFile = fc.record({
  encoding: fc.constantFrom(...ENCODINGS),
  above: anyLines,
  below: anyLines,
  twin: fc.constantFrom(undefined, undefined, 'above', 'below'),
  isFromSpreadsheet: fc.boolean(),
  hasLastEnding: fc.boolean(),
  hasOddByte: fc.boolean(),
});
/** Where another program adds a line, after the game has read the file. */
const anyOutsideChange = fc.constantFrom(undefined, undefined, 'above', 'below');

/** The bytes of a file in three pieces, of which the second is the chosen line, and any half unit at its end. */
function piecesOf(made, outsideChange) {
  const { encode, mark = '', word, damage } = made.encoding;
  const linesAt = (where) => [
    ...(outsideChange === where ? [{ form: 'outside.jpg\t@', ending: '\r\n' }] : []),
    ...(made.twin === where ? [TWIN] : []),
    ...made[where],
  ];
  const above = linesAt('above');
  const all = [...above, CHOSEN, ...linesAt('below')];
  const lines = all.map(({ form, ending, isDamaged }, place) => {
    const text = form.replace(/#(?=\.jpg| @)/, 'other').replaceAll('@', word);
    // After a CR, an empty line's LF would be the rest of that ending.
    const ownEnding = text === '' && ending === '\n' ? '\r\n' : ending;
    const end = made.hasLastEnding || place < all.length - 1 ? ownEnding : '';
    return Buffer.concat([encode(text), Buffer.from(isDamaged ? damage : []), encode(end)]);
  });
  const title = encode(`${mark}# memory-game list: ${word}${made.isFromSpreadsheet ? '\t' : ''}\r\n`);
  const isUtf16 = encode('a').length === 2;
  return {
    number: above.length + 2,
    before: Buffer.concat([title, ...lines.slice(0, above.length)]),
    chosen: lines[above.length],
    after: Buffer.concat(lines.slice(above.length + 1)),
    oddByte: Buffer.from(isUtf16 && made.hasOddByte ? [0x41] : []),
  };
}

const bytesOf = ({ before, chosen, after, oddByte }) => Buffer.concat([before, chosen, after, oddByte]);

const CHANGES = {
  add: (_, pair) => adding([pair]),
  change: (line, pair) => replacing(line, [pair]),
  delete: (line) => replacing(line, []),
  'name a photo': (line, pair) => (lines) =>
    withPhotos(lines, [{ file: line.pair.front, name: pair.back, showsName: true }]),
};

test.each(Object.keys(CHANGES))('in any file, "%s" leaves every other line its bytes', (change) => {
  const home = freshHome();
  // A photo is known by its file's name, so it has no twin.
  const hasTwins = change !== 'name a photo';
  const cases = casesOf(
    'damage',
    'an odd byte',
    'a change from outside',
    ...(hasTwins ? ['a twin above'] : []),
  );
  const property = fc.property(anyFile, anyOutsideChange, (generated, outsideChange) => {
    const made = { ...generated, twin: hasTwins ? generated.twin : undefined };
    // Once the lines have moved, nothing tells which of two equal ones was meant.
    fc.pre(!(made.twin && outsideChange === 'above'));
    const { answer, word } = made.encoding;
    const asRead = piecesOf(made);
    const file = new OwnListFile(home.write('list.txt', bytesOf(asRead)), 'x', answer);
    const line = file.read().lines.find(({ number }) => number === asRead.number);
    const pair = { front: line.pair.front, back: `"${word}, new"` };
    file.change(CHANGES[change](line, pair));
    const { before, chosen, after, oddByte } = piecesOf(made, outsideChange);
    home.write('list.txt', bytesOf({ before, chosen, after, oddByte }));
    expect(file.save()).toBeUndefined();

    const saved = readFileSync(file.path);
    const start = change === 'add' ? Buffer.concat([before, chosen, after]) : before;
    const end = change === 'add' ? oddByte : Buffer.concat([after, oddByte]);
    expect(saved.subarray(0, start.length)).toEqual(start);
    expect(saved.subarray(saved.length - end.length)).toEqual(end);
    if (change === 'delete') expect(saved).toHaveLength(start.length + end.length);

    const pairs = pairsIn(new OwnListFile(file.path, 'x', answer).read());
    const backs = pairs.filter(({ front }) => front === pair.front).map(({ back }) => back);
    expect(backs.includes(pair.back)).toBe(change !== 'delete');
    expect(backs.includes(word)).toBe(change === 'add' || made.twin !== undefined);
    cases.note({
      damage: [...made.above, ...made.below].some(({ isDamaged }) => isDamaged),
      'an odd byte': oddByte.length > 0,
      'a change from outside': outsideChange,
      'a twin above': made.twin === 'above',
    });
  });
  fc.assert(property, { numRuns: RUNS });
  cases.expectAll();
});

async function changing(name, title) {
  const home = freshHome();
  const before = readFileSync(fixturePath(`own/${name}`));
  const path = home.write(`lists/${name}`, before);
  const app = await App.open('', { home });
  await app.choose('Words and sums', 'Deck', title, 'Change');
  return { app, before, saved: () => readFileSync(path) };
}

test('a list that is not Unicode is asked about once, and a new pair is written in its code page', async () => {
  const { app, before, saved } = await changing('own-1251.txt', 'Russian');
  await app.choose('Cyrillic');
  await app.press('чай = tea\r');
  expect(saved()).toEqual(Buffer.concat([before, Buffer.from('\xf7\xe0\xe9\ttea\n', 'latin1')]));
  await app.press('\r');
  expect(app.openCards).toEqual(expect.arrayContaining(['ложка', 'чай']));
});

test('a pair that the code page cannot spell is refused, and holds up no other', async () => {
  const { app, before, saved } = await changing('own-1251.txt', 'Russian');
  await app.choose('Cyrillic');
  await app.press('niño = boy\r');
  expect(app.text).toMatch(/1 line not added. The file's code page has no "ñ"/);
  expect(saved()).toEqual(before);
  await app.paste('año = year\ntea = tee\nseñor');
  expect(app.text).toContain('1 pair added. 2 lines not added.');
  await app.choose('tea', 'Change');
  await app.press('ñ\r');
  expect(app.text).toMatch(/tea = teeñ\n.*has no "ñ"/);
  await app.press('\x7f\r', '\r');
  expect(app.openCards).toContain('tee');
});

test('a sign that would come back as another cannot be spelled', () => {
  const bytes = createMultibyteEncoder('shift_jis')('# memory-game list: 犬\n');
  const unspellableIn = new OwnListFile(freshHome().write('a.txt', bytes), '', 'shift_jis').spellChecker();
  expect(['¥100', '100円', 'a\\b'].map(unspellableIn)).toEqual(['¥', undefined, undefined]);
});

test('a list whose folder was deleted is saved whole with its next change', async () => {
  const { app, before, saved } = await changing('own-with-quotes.txt', 'Year 7');
  fs.rmSync(join(app.home.path, 'lists'), { recursive: true });
  await app.press('tea = té\r');
  expect(saved().subarray(0, before.length)).toEqual(before);
  expect(saved().toString('utf16le')).toContain('tea\tté');
});

test('a list that met a full disk is tried again on Ctrl-C', async () => {
  const { app, saved } = await changing('own-with-quotes.txt', 'Year 7');
  const makeRoom = fillDisk();
  await app.press('tea = té\r');
  makeRoom();
  await app.press('\x03');
  expect(saved().toString('utf16le')).toContain('tea\tté');
});

test('a disk on which no folder can be made is named as the cause', () => {
  const file = OwnListFile.create(join(freshHome().path, 'data', 'lists'), 'Pets');
  lockDisk();
  file.change(adding(['a note']));
  expect(file.save()).toMatchObject({ cause: 'read-only file system' });
});

test('one stray byte spoils only its own line', async () => {
  const { app, before, saved } = await changing('own-one-bad-byte.txt', 'Mine');
  expect(app.selected).toMatch(/UTF-8.*niño/);
  await app.press('\r', 'año = year\r');
  expect(saved()).toEqual(Buffer.concat([before, Buffer.from('año\tyear\n')]));
});

const played = (name, options = '') => piped(`deck ${fixturePath(`own/${name}`)} --players 1 ${options}`);

test('through a pipe, an own list gets the warning and the option that any list gets', async () => {
  expect((await played('own-1251.txt')).stderr).toContain('add --encoding');
  const { stdout, stderr } = await played('own-1251.txt', '--encoding windows-1251');
  expect(stdout).toContain('ложка');
  expect(stderr).not.toContain('--encoding');
});

test.each([
  ['utf8-one-bad-byte.csv', /Read 3 pairs.*as UTF-8; left out 1 damaged line \(line 4\)/],
  ['own-one-bad-byte.txt', /Read 4 pairs.*as UTF-8; left out 1 damaged line \(line 6\)/],
])('with --encoding utf-8, the damaged line of %s is left out and named', async (name, summary) => {
  const { stdout } = await played(name, '--encoding utf-8');
  expect(stdout).toMatch(summary);
  expect(stdout).toContain('niño');
});

test.each([
  ['own-with-quotes.txt', 'Year 7: Unit 3 (café)'],
  ['own-with-quoted-title.txt', 'Food, drink'],
])("a spreadsheet's quotes in %s are not on the cards", (name, title) => {
  const list = new OwnListFile(fixturePath(`own/${name}`), '').read();
  expect(list.name).toBe(title);
  expect(pairsIn(list).slice(1, 3)).toEqual([
    { front: 'yes, please', back: 'sí, por favor' },
    { front: 'say "hello"', back: 'di "hola"' },
  ]);
  expect(list.lines.filter(({ fault }) => fault)).toEqual([]);
});

test.each([
  ['', '"yes, please"'],
  ['\t', '"hello"'],
])('quotes that an earlier release wrote stay, under a title that ends in %j', (end, side) => {
  const path = freshHome().write('list.txt', `# memory-game list: Old${end}\n${side}\tb\n`);
  expect(pairsIn(new OwnListFile(path, '').read())).toEqual([{ front: side, back: 'b' }]);
});

test.skipIf(process.platform === 'win32').each([0o600, 0o664])(
  'saving keeps the mode %i, and the group',
  (mode) => {
    const home = freshHome();
    const list = home.write('list.txt', '# memory-game list: a\n');
    const preferences = new PreferencesFile(home.path, () => {});
    preferences.change((old) => ({ ...old, noClock: true }));
    const paths = [list, join(home.path, 'preferences.json')];
    const gid = process.getuid() === 0 ? 4321 : process.getgroups().at(-1);
    for (const path of paths) {
      chownSync(path, process.getuid(), gid);
      chmodSync(path, mode);
    }
    const file = new OwnListFile(list, 'a');
    file.change(adding(['note']));
    expect(file.save()).toBeUndefined();
    preferences.change((old) => ({ ...old, noMotion: true }));
    for (const path of paths)
      expect(statSync(path)).toMatchObject({ mode: fs.constants.S_IFREG | mode, gid });
  },
);

test('a deleted pair is named, and can be put back where it was', async () => {
  const { app, before, saved } = await changing('own-with-quotes.txt', 'Year 7');
  await app.select('the');
  const [front] = app.selected.split('  ');
  await app.press('\r');
  await app.choose('Delete');
  expect(app.text).toContain(`Deleted: ${front} = `);
  await app.choose('Put it back');
  expect(saved()).toEqual(before);
});

test('a new list on a full disk leaves no empty file, and is saved once there is room', async () => {
  const app = await App.open();
  await app.choose('Words and sums', 'Make your own');
  const makeRoom = fillDisk();
  await app.press('Pets\r', 'a = 1\r', 'b = 2\r');
  expect(readdirSync(join(app.home.path, 'lists'))).toEqual([]);
  makeRoom();
  await app.press('c = 3\r');
  expect(readdirSync(join(app.home.path, 'lists'))).toEqual(['pets.txt']);
});

async function folderWith(list) {
  const home = freshHome();
  for (const [shade, name] of ['red', 'green', 'blue'].entries())
    home.write(
      `photos/${name}.png`,
      await halves([80 * shade, 0, 0], [0, 0, 0])
        .png()
        .toBuffer(),
    );
  home.write('photos/memory-game.txt', list);
  return home;
}

test('what a kill has left beside a list is cleared', async () => {
  const home = await folderWith('# memory-game list: a\nred.png\ta\nblue.png\tb\n');
  const names = ['lists/gone.txt.tmp-12', 'photos/memory-game.txt.tmp-12', 'photos/theirs.txt.tmp-12'];
  const paths = names.map((name) => home.write(name, ''));
  for (const path of paths) utimesSync(path, 0, 0);
  const app = await App.open('', { home });
  await app.choose('Words and sums', 'Deck');
  await piped('deck photos --players 1', '', {}, { cwd: home.path });
  expect(paths.map((path) => existsSync(path))).toEqual([false, false, true]);
});

const WITH_A_GONE_PHOTO =
  '# memory-game list: a\nred.png\tRed\npink.png\tPink\nblue.png\tBlue\ngreen.png\tGreen\n';

test.each(['photos', 'photos/memory-game.txt'])(
  'a photo that has gone is left out of %s, and named',
  async (deck) => {
    const home = await folderWith(WITH_A_GONE_PHOTO);
    const { stdout, stderr } = await piped(`deck ${deck} --players 1`, '', {}, { cwd: home.path });
    expect(cheatSheets(stdout).flat(2).sort()).toEqual([
      'Blue',
      'Green',
      'Red',
      'blue.png',
      'green.png',
      'red.png',
    ]);
    expect(stdout + stderr).toMatch(/left out (pink.png|1 picture or sound \(line 3\))/);
  },
);

test('the full screen names a photo that has gone, and a change keeps its line', async () => {
  const home = await folderWith(WITH_A_GONE_PHOTO);
  const app = await App.open('deck photos --players 1', { home });
  expect(app.text).toContain('pink.png');
  await app.press('\r', '1 1\r', KEYS.escape);
  await app.choose('Home', 'Pictures', 'Photos', 'Red', 'Leave it out', 'Play these', 'Yes');
  expect(readFileSync(join(home.path, 'photos/memory-game.txt'), 'utf8')).toBe(
    WITH_A_GONE_PHOTO.replace('red.png\tRed', '# red.png = Red'),
  );
});

test("a folder's list that is not Unicode gets the question, the warning and the option too", async () => {
  const list = Buffer.from(
    '# memory-game list: a\nred.png\t\xed\xee\xe6\nblue.png\tb\ngreen.png\tg\n',
    'latin1',
  );
  const home = await folderWith(list);
  const run = (options) => piped(`deck photos --players 1 ${options}`, '', {}, { cwd: home.path });
  expect((await run('')).stderr).toContain('add --encoding');
  expect((await run('--encoding windows-1251')).stdout).toContain('нож');
  const app = await App.open('deck photos --players 1', { home });
  expect((await app.choose('Cyrillic')).openCards).toContain('нож');
  expect((await App.open('deck photos --players 1', { home })).openCards).toContain('нож');
});

test("a photo's further name, which was added by hand, is kept when the photo is changed", () => {
  const path = freshHome().write(
    'memory-game.txt',
    '# memory-game list: A\nann.jpg\tAnn\nann.jpg\tMum\nann.jpg\tAnn\n',
  );
  const file = new OwnListFile(path, 'A');
  file.change((lines) => withPhotos(lines, [{ file: 'ann.jpg', name: 'Anna', showsName: true }]));
  file.save();
  expect(readFileSync(path, 'utf8')).toBe('# memory-game list: A\nann.jpg\tAnna\nann.jpg\tMum\n');
});

test.each([
  ['bytes', `${'#'.repeat(5 * 2 ** 20 - 30)}\n`],
  ['lines', '#\n'.repeat(479_999)],
])('a change that would give a list too many %s to open is not saved', (_, filling) => {
  const text = `# memory-game list: A\n${filling}`;
  const file = new OwnListFile(freshHome().write('a.txt', text), 'A');
  file.change(adding([{ front: 'elephant', back: 'elefante' }]));
  expect(file.save()).toMatchObject({ cause: 'it would be too large for a deck' });
  expect(statSync(file.path).size).toBe(text.length);
});
