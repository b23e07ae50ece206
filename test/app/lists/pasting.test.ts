import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../../src/core/grid.ts';
import { pairsIn } from '../../../src/lists/own/own-list.ts';
import { readOwnLists } from '../../../src/saves/own-lists.ts';
import { App } from '../../support/app.ts';
import { KEYS } from '../../support/screen.ts';

const TWO_AND_TWO = 'dog = perro\ncat = gato\n\nred = rojo\nblue = azul\n';
const listOf = (app) => readOwnLists(app.home.path)[0];
const backsIn = (app) => pairsIn(listOf(app)).map(({ back }) => back);

async function editor() {
  const app = await App.open();
  await app.choose('Words and sums', 'Make your own');
  return app.press('Week 1\r');
}

test.each([
  ['marked', (app) => app.paste(TWO_AND_TWO)],
  ['not marked', (app) => app.press(TWO_AND_TWO.replaceAll('\n', '\r'))],
  ['not marked, with the line endings of Windows', (app) => app.press(TWO_AND_TWO.replaceAll('\n', '\r\n'))],
  [
    'cut in the middle of its marks',
    (app) => app.press('\x1b[20', `0~${TWO_AND_TWO.slice(0, 14)}`, `${TWO_AND_TWO.slice(14)}\x1b[2`, '01~'),
  ],
])('a blank line does not start the game, in a paste that is %s', async (_, paste) => {
  const app = await editor();
  await paste(app);
  expect(backsIn(app)).toEqual(['perro', 'gato', 'rojo', 'azul']);
  expect(app.text).toMatch(/Week 1: 4 pairs.*4 pairs.*A pair:/s);
});

test('a paste may have any usual sign, and its other lines stay in the table', async () => {
  const app = await editor();
  await app.paste('1. water - agua\n2. milk - leche\nsun sol\n3. bread - pan\n');
  expect(pairsIn(listOf(app))).toEqual([
    { front: 'water', back: 'agua' },
    { front: 'milk', back: 'leche' },
    { front: 'bread', back: 'pan' },
  ]);
  expect(app.text).toMatch(/sun sol.*not played/);
});

test('a second paste adds only the pairs that are new', async () => {
  const app = await editor();
  await app.paste('dog = perro\ncat = gato\n');
  await app.paste('cat = gato\ncow = vaca\n');
  expect(backsIn(app)).toEqual(['perro', 'gato', 'vaca']);
});

test('the last line of a paste is added at once, so a second paste and Ctrl-C leave it whole', async () => {
  const app = await editor();
  await app.paste('dog = perro\nto eat = comer');
  await app.paste('tea = té\ncow = vaca');
  await app.press('\x03');
  expect(backsIn(app)).toEqual(['perro', 'comer', 'té', 'vaca']);
});

test.each([
  ['dog = ', 'perro\ncat = gato', ['perro', 'gato']],
  ['dog = el ', 'perro\ncat = gato', ['el perro', 'gato']],
  ['dog = perro', 'cat = gato\ncow = vaca', ['perro', 'gato', 'vaca']],
])(
  'after %j is typed, the paste %j goes on from it, unless it is a whole pair',
  async (typed, text, backs) => {
    const app = await editor();
    await app.press(typed);
    await app.paste(text);
    expect(backsIn(app)).toEqual(backs);
  },
);

test('what follows the name in one paste is read as a whole', async () => {
  const app = await App.open();
  await app.choose('Words and sums', 'Make your own');
  await app.paste('Week 1\nEnglish\tSpanish\ndog\tperro\ncat\tgato');
  expect(backsIn(app)).toEqual(['perro', 'gato']);
});

test('a heading row can be switched on', async () => {
  const app = await editor();
  await app.paste('English\tSpanish\ndog\tperro\ncat\tgato');
  await app.choose('English', 'Change');
  await app.press('\r');
  expect(backsIn(app)).toEqual(['Spanish', 'perro', 'gato']);
});

test('one step takes out all of the last paste, also if it came twice, and nothing else', async () => {
  const app = await editor();
  await app.paste('Pets\ndog = perro\ncat = gato');
  const before = readFileSync(listOf(app).path, 'utf8');
  const second = 'Pets\ncat = gato\ncow = vaca\nhen = gallina';
  await app.paste(second);
  await app.paste(second);
  await app.press('tea = té\r');
  await app.choose('Take the last paste out');
  expect(readFileSync(listOf(app).path, 'utf8')).toBe(`${before}tea\tté\n`);
  expect(app.text).not.toContain('Take the last');
});

test('a long paste that comes in pieces is one paste', async () => {
  const app = await editor();
  const text = range(300)
    .map((number) => `wörd ${number} = Wort ${number}\r\r`)
    .join('');
  const bytes = Buffer.from(text);
  for (let start = 0; start < bytes.length; start += 1024)
    await app.type(bytes.subarray(start, start + 1024));
  await app.wait(100);
  expect(pairsIn(listOf(app))).toEqual(
    range(300).map((number) => ({ front: `wörd ${number}`, back: `Wort ${number}` })),
  );
});

test('a part of a line that is pasted joins what is being typed', async () => {
  const app = await editor();
  await app.press('dog = ');
  await app.paste('perro');
  await app.press('\r');
  expect(backsIn(app)).toEqual(['perro']);
});

test('a paste at the question for a path answers that question alone', async () => {
  const app = await App.open();
  await app.choose('Words and sums', 'Deck', 'Another file');
  await app.paste('nothing\n\n\nann\n');
  expect(app.text).toMatch(/The file: nothing\n/);
  await app.press('\x1b');
  expect(app.text).toContain('paste');
});

test.each([
  ['dog,perro', 'dog'],
  ['"yes, please",perro', 'yes, please'],
  ['dog;perro', 'dog'],
  ['dog | perro', 'dog'],
  ['- dog: perro', 'dog'],
  ['dog    perro', 'dog'],
  ['#ff0000 = perro', '#ff0000'],
  ['1. Mai = perro', '1. Mai'],
])('the line %j is a pair', async (line, front) => {
  const app = await editor();
  await app.paste(`${line}\n`);
  expect(pairsIn(listOf(app))).toEqual([{ front, back: 'perro' }]);
});

test('a third column is kept, and the editor says so', async () => {
  const app = await editor();
  await app.paste('dog\tperro\tHund\n2\tcat\tgato\n');
  expect(listOf(app).lines.map(({ text }) => text)).toEqual(['dog\tperro', 'Hund', 'cat\tgato', '2']);
  expect(app.text).toMatch(/"Hund" is kept, and not\s+played/);
});

test('a paste that is too long is refused, and what was typed stays', async () => {
  const app = await editor();
  await app.press('dog');
  await app.paste('a = b\n'.repeat(100_000));
  expect(app.text).toMatch(/A pair: dog\n.*over 500,000/);
});

test.each([
  ['Play', /Cheat Sheet/],
  ['cat', /cat = gato.*Delete/s],
  ['◄ Back', /Start/],
])('a pair without its Enter is kept at a click on %s', async (target, next) => {
  const app = await editor();
  await app.press('cat = gato\rcow = vaca\r', 'dog = perro');
  await app.clickOn(target === 'Play' ? '  Play' : target);
  expect(backsIn(app)).toEqual(['gato', 'vaca', 'perro']);
  expect(app.text).toMatch(next);
});

test.each([
  ['🇫🇷', '\x7f', ''],
  ['🇫🇷🇫🇷', '\x7f', '🇫🇷'],
  ['❤️', '\x7f', ''],
  ['👍🏽', '\x7f', ''],
  ['👩‍👩‍👧', '\x7f', ''],
  ['👍🏽z', '\x1b[D\x7f', 'z'],
  ['👍🏽z', '\x1b[D\x1b[D\x1b[3~', 'z'],
  ['น้ำ', '\x7f', 'น้'],
  ['किं', '\x7f', 'कि'],
])('after %s, the keys %j leave %j', async (typed, keys, left) => {
  const app = await editor();
  await app.press(`a = b${typed}`, keys, '\r');
  expect(backsIn(app)).toEqual([`b${left}`]);
});

test.each([
  ['el niño', '\x1b\x7f', 'el'],
  ['el perro, ', '\x1b\b', 'el'],
  ['el gran perro', '\x1bb\x1b\x7f', 'el perro'],
  ['el gran perro', '\x1b[1;5D\x1b\x7f', 'el perro'],
])('after %j, the keys %j delete a word', async (typed, keys, back) => {
  const app = await editor();
  await app.press(`dog = ${typed}`, keys, '\r');
  expect(backsIn(app)).toEqual([back]);
});

test.each([
  '\x1b\r',
  '\x1b\t',
  '\x1b\x1b[D',
  '\x1b[27;2;13~',
  '\x1b[27;5;3~',
  '\x1b[13;2u',
  '\x1b[1;10D',
  '\x1b[[A',
  '\x1b[',
])('the key %j does nothing on a line, full or empty', async (key) => {
  const app = await editor();
  await app.press(key, 'dog = perro', key, '\r', key);
  expect(backsIn(app)).toEqual(['perro']);
  expect(app.text).toContain('A pair:');
});

test('Alt-Backspace once too often leaves the editor open', async () => {
  const app = await editor();
  await app.press('cat = gato\r', KEYS.down, 'dog', '\x1b\x7f', '\x1b\x7f');
  expect(app.text).toMatch(/A pair:\n/);
});

test('in a menu, an Esc with a key right behind it is both keys', async () => {
  const app = await App.open();
  await app.choose('Settings', 'Language');
  await app.press('\x1b\x1b[H');
  expect(app.selected).toMatch(/^Players/);
});

test('a paste into a menu chooses nothing', async () => {
  const app = await App.open();
  await app.choose('Settings');
  const before = app.text;
  await app.paste('\n\n\nq\ny\n');
  expect(app.text).toEqual(before);
});

test('pasted names and moves still run on', async () => {
  const app = await App.open('--keep-order --deal XZ/ZX --no-cheat-sheet');
  await app.paste('ann\nben\n\n');
  await app.paste('1 1\n2 2\n');
  expect(app.text).toMatch(/Ann: 1/);
});

test('a pasted escape code is neither obeyed nor taken for a key', async () => {
  const app = await editor();
  await app.paste('dog = perro\n\x1b]0;x\x07 = y\n\x1b[A\ncat = gato\n');
  expect(backsIn(app)).toEqual(['perro', 'gato']);
  expect(app.output).not.toContain('\x1b]0;');
  expect(readFileSync(listOf(app).path, 'utf8')).not.toContain('\x1b');
});

test('Ctrl-D deletes under the cursor, and ends the input only on an empty line', async () => {
  const app = await editor();
  await app.press('dog = perrro', '\x04', '\x1b[D\x1b[D', '\x04', '\r');
  expect(backsIn(app)).toEqual(['perro']);
  await app.press('\x04');
  expect(app.exitCode).toBe(1);
});
