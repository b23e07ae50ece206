// A copy is made for sharing, so it holds only the list.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { App } from '../support/app.ts';
import { fixturePath } from '../support/command.ts';
import { freshHome } from '../support/home.ts';
import { reading } from '../support/lists.ts';
import { workbook, workbookParts, zipped } from '../support/office.ts';

const PETS = [
  ['dog', 'perro'],
  ['cat', 'gato'],
];

test('a copy of one sheet has nothing of another, and is the file to send', async () => {
  const app = await App.open(['deck', fixturePath('shapes/words-and-marks.xlsx'), '--players=1'], {
    columns: 200,
  });
  await app.choose('Words', 'Change a copy');
  await app.press('\r', '\x03');
  expect(readFileSync(join(app.home.path, 'lists/words-and-marks.txt'), 'utf8')).toBe(
    '# memory-game list: words-and-marks\n# English = French\nbird\toiseau\nfish\tpoisson\nhorse\tcheval\ngoat\tchèvre\n',
  );
  expect(app.text).toMatch(/send .*marks\.txt/);
});

const MARKS = 'English,Mark,Spanish\ndog,secret 1,perro\ncat,secret 2,gato\ncow,secret 3,vaca\n';

test.each([
  ['the headings', MARKS, {}, 'English = Spanish'],
  ['half a pair', `${MARKS}hen,secret,`, {}, 'hen ='],
  ['a row with neither side', `${MARKS},secret,`, {}, 'English = Spanish'],
  ['a row that starts with #', `${MARKS}#f00,secret,rojo`, {}, '#f00 = rojo'],
  ['a row with a comma too many', `${MARKS}yes, please,secret,sí`, {}, 'yes ='],
  ['a row before the start', `"a, b",secret,c\n${MARKS}`, { skip: 1 }, 'a, b = c'],
])('of %s, a copy has only the chosen columns', async (_, text, answers, line) => {
  const list = await reading(text, 'a.csv', { ...answers, columns: '1,3' });
  expect(list.copy()).toContain(line);
  expect(JSON.stringify(list.copy())).not.toMatch(/secret|Mark/);
});

test('in a table of two columns, a line with a comma too many is copied whole', async () => {
  const list = await reading('dog,perro\ncat,gato\ncow,vaca\nyes,please,sí', 'a.csv');
  expect(list.copy()).toContain('yes = please = sí');
});

function withHiddenSheet() {
  const parts = workbookParts({ Pets: PETS, Marks: [['Ann', 14]] });
  const book = parts['xl/workbook.xml'].replace('name="Marks"', 'name="Marks" state="hidden"');
  return zipped({ ...parts, 'xl/workbook.xml': book });
}

test.each([
  ['a note on another sheet', workbook({ Pets: PETS, Notes: [['a note']] }), /choose Change a copy/],
  ['a hidden sheet', withHiddenSheet(), /choose Change a copy/],
  ['an empty second sheet', workbook({ Pets: PETS, Empty: [] }), /send .*a\.xlsx/],
])('the advice on sharing a workbook with %s', async (_, bytes, advice) => {
  const app = await App.open(['deck', freshHome().write('a.xlsx', bytes), '--players=1'], { columns: 200 });
  await app.choose('Yes');
  await app.press('\x03');
  expect(app.text.match(/To share it.*/g)).toEqual([expect.stringMatching(advice)]);
});
