// A file's structure is read as the program that wrote it means it.

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { App, piped } from '../support/app.ts';
import { fixturePath } from '../support/command.ts';
import { freshHome } from '../support/home.ts';
import { reading, sidesIn } from '../support/lists.ts';
import { paragraphXml, tableXml, wordFile, workbookParts, zipped } from '../support/office.ts';

const pathOf = (name) => fixturePath(`shapes/${name}`);
const sample = (name, answers) => reading(readFileSync(pathOf(name)), name, answers);
const questionsIn = ({ decisions }) => decisions.filter(({ certainty }) => certainty === 'unsure');
const leftOutOf = (list) => list.omitted().map(({ reason, text }) => `${reason}: ${text}`);

const PETS = [
  ['dog', 'perro'],
  ['cat', 'gato'],
];
const FARM = [
  ['cow', 'vaca'],
  ['hen', 'gallina'],
];
const ALL_FOUR = ['dog|perro', 'cat|gato', 'cow|vaca', 'hen|gallina'];

test.each([
  ['google-docs-two-tables.docx', 8, 'gorm|plim', []],
  ['nested-in-frame.docx', 5, 'blip|zorp', []],
  ['nested-side-by-side.docx', 8, 'blip|zorp', []],
  ['textbox-after-line.docx', 5, 'dax|wug', ['no-separator: Snarfle tip']],
  ['textbox-over-cell.docx', 5, 'dax|wug', ['other-part: Snarfle tip']],
  ['merged-meaning.docx', 6, 'vast|big', ['header: Word = Meaning']],
  ['dates-beside-percent-table.xlsx', 5, 'blip|2020-03-01', []],
  ['hidden-column.xlsx', 5, 'blip|zorp', expect.arrayContaining(['other-column: oldzorp'])],
  ['csv-errors.csv', 3, 'gorm|plim', ['unreadable: dax = #N/A', 'unreadable: snib = #NAME?']],
  ['rule-after-pairs.md', 6, 'dog|perro', []],
  ['questions-with-rules.md', 3, 'dog|perro', []],
  ['row-headers.html', 5, 'blip|zorp', []],
  ['anki-struck.txt', 3, 'frum|kel', expect.arrayContaining(['struck-out: old', 'struck-out: oldk'])],
  ['markdown-del.md', 3, 'dax|wug', expect.arrayContaining(['struck-out: old', 'struck-out: x'])],
  ['json-answers-in-arrays.json', 4, 'dog|/dɒɡ/', expect.arrayContaining(['other-column: gato'])],
])('%s gives %i pairs with no question, among them %s', async (name, count, pair, leftOut) => {
  const list = await sample(name);
  expect(questionsIn(list)).toEqual([]);
  expect(sidesIn(list)).toHaveLength(count);
  expect(sidesIn(list)).toContain(pair);
  expect(leftOutOf(list)).toEqual(leftOut);
});

test.each([
  ['hidden-column.xlsx', { columns: '1,2' }, 'blip|oldzorp'],
  ['json-answers-in-arrays.json', { columns: 'text,translations' }, 'dog|perro; can'],
  ['meaning-in-brackets.md', { separator: '(' }, 'buenas noches|good night'],
  ['wide-gaps-some-single.txt', { separator: ' ' }, 'sing|v.唱'],
])('%s with %j gives %s', async (name, answers, pair) => {
  expect(sidesIn(await sample(name, answers))).toContain(pair);
});

describe('Word', () => {
  const box = (xml, properties = '') =>
    `<w:p><w:r>${properties}<mc:Choice><w:txbxContent>${xml}</w:txbxContent></mc:Choice><mc:Fallback><w:txbxContent>${xml}</w:txbxContent></mc:Fallback></w:r></w:p>`;
  const tableOf = (...rows) =>
    `<w:tbl>${rows.map((cells) => `<w:tr><w:tc>${cells.join('</w:tc><w:tc>')}</w:tc></w:tr>`).join('')}</w:tbl>`;
  const lines = (pairs) => pairs.map((pair) => paragraphXml(pair.join(' = '))).join('');
  const titles = ['Pets', 'Farm'].map(paragraphXml);
  const inCells = (wrap) => tableOf(...[...PETS, ...FARM].map((pair) => pair.map(wrap)));

  test.each([
    ['in a text box', box(lines([...PETS, ...FARM]))],
    ['half in a text box', lines(PETS) + box(lines(FARM))],
    ['of tables in text boxes', box(tableXml(PETS)) + box(tableXml(FARM))],
    [
      'beside a hidden text box',
      lines([...PETS, ...FARM]) + box(lines([['a', 'b']]), '<w:rPr><w:vanish/></w:rPr>'),
    ],
    [
      'in a frame with titles',
      tableOf(titles, [tableXml(PETS), tableXml(FARM)], titles.toReversed(), [tableOf([tableXml(PETS)]), '']),
    ],
    ['whose cells each hold a table of one cell', inCells((side) => tableXml([[side]]))],
    ['whose cells each hold only a text box', inCells((side) => box(paragraphXml(side)))],
  ])('a list %s plays', async (_, body) => {
    expect(sidesIn(await reading(wordFile(body)))).toEqual(ALL_FOUR);
  });

  test('--no-header brings back the first row of every table', async () => {
    const withHeader = (rows) => tableXml(rows).replace('<w:tr>', '<w:tr><w:trPr><w:tblHeader/></w:trPr>');
    const file = wordFile(withHeader(PETS) + withHeader(FARM));
    expect(sidesIn(await reading(file))).toEqual(['cat|gato', 'hen|gallina']);
    expect(sidesIn(await reading(file, 'a.docx', { header: false }))).toEqual(ALL_FOUR);
  });
});

function sheetWith(rows, before, after = '') {
  const parts = workbookParts({ A: rows });
  const sheet = parts['xl/worksheets/0.xml'].replace(
    /<sheetData>.*<\/sheetData>/,
    (data) => before + data + after,
  );
  return zipped({ ...parts, 'xl/worksheets/0.xml': sheet });
}

describe('a merged cell', () => {
  const ROWS = [
    ['Unit 1', '', ''],
    ['Size', 'huge', 'big'],
    ['', 'vast', ''],
    ['', 'tiny', 'small'],
    ['', 'wee', 'little'],
    ['', 'slim', 'thin'],
  ];
  const merges = ['A1:C1', 'A2:A6', 'C2:C3'].map((ref) => `<mergeCell ref="${ref}"/>`).join('');
  const html = `<table><tr><td colspan=3>Unit 1<tr><td rowspan=5>Size<td>huge<td rowspan=2>big<tr><td>vast
    <tr><td>tiny<td>small<tr><td>wee<td>little<tr><td>slim<td>thin</table>`;

  test.each([
    ['a.xlsx', sheetWith(ROWS, '', `<mergeCells>${merges}</mergeCells>`)],
    ['a.html', html],
  ])(
    'in %s belongs to each of its rows, and its column of topics raises no question',
    async (name, content) => {
      const list = await reading(content, name);
      expect(sidesIn(list)).toEqual(['huge|big', 'vast|big', 'tiny|small', 'wee|little', 'slim|thin']);
      expect(questionsIn(list)).toEqual([]);
    },
  );

  test('of the header is no side of the row under it', async () => {
    const page =
      '<table><tr><th rowspan=2>Word<th>Meaning<tr><th>in Spanish<tr><td>dog<td>perro<tr><td>cat<td>gato';
    expect(sidesIn(await reading(page, 'a.html'))).toEqual(['dog|perro', 'cat|gato']);
  });
});

test('a hidden column is a side if the visible ones are too few', async () => {
  const rows = [...PETS, ...FARM].map((pair, place) => [place + 1, ...pair]);
  const columns = '<cols><col min="1" max="2" hidden="0"/><col min="3" max="9" hidden="true"/></cols>';
  expect(sidesIn(await reading(sheetWith(rows, columns)))).toEqual(ALL_FOUR);
});

test.each([
  ['a.txt', 'Q: dog\nA: perro\n---\nQ: cat\nA: gato'],
  ['a.md', 'Q: dog\nA: perro\n---\nQ: cat\nA: gato\n---'],
  ['a.md', 'Pets\n---\ndog = perro\n---\ncat = gato\n---'],
  ['a.md', '- dog = perro\n- <del>cow = vaca</del>\n- cat = gato'],
  ['a.html', '<table><tr><th>dog<td>perro<tr><th>cat<td>gato'],
  ['a.html', '<table><tr><td><th>Mate<tr><th>dog<td>perro<tr><th>cat<td>gato'],
  ['a.csv', 'dog,perro\ncow,#DIV/0!\nhen,#¡REF!\ncat,gato'],
  ['a.json', 'dog = perro\ncat = gato'],
])('%s with %j has the two pets', async (name, content) => {
  expect(sidesIn(await reading(content, name))).toEqual(['dog|perro', 'cat|gato']);
});

test.each([
  ['[\n["dog", "perro"],\n["cat", "gato"],\n]', 'line 3: it is not valid JSON: there is a comma too many'],
  ['{\n"dog": "perro"\n"cat": "gato"\n}', 'line 2: it is not valid JSON: a comma is missing'],
  ['{\n"dog": "perro,\n"cat": "gato"\n}', 'line 2: it is not valid JSON: a quotation mark is missing'],
  ['[\n"dog",\n"cat"\n', 'line 3: it is not valid JSON: it ends before its last bracket'],
  ['{\ndog: "perro",\ncat: "gato"\n}', `line 2: it is not valid JSON: "dog:" can't stand here`],
  ['[\n{},\n{}\n]', 'JSON that is no flat list'],
  ['['.repeat(100_000), 'too many lines or cells'],
])('broken JSON is refused with its line and the cause (%#)', async (content, message) => {
  const { status, stderr } = await piped(['deck', freshHome().write('a.json', content)]);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining(message) });
});

test('the meaning is in the brackets that end a line', async () => {
  const list = await reading('perro (m.) (dog)\ngato (cat (pet))', 'a.txt', { separator: '(' });
  expect(sidesIn(list)).toEqual(['perro (m.)|dog', 'gato|cat (pet)']);
});

test.each([
  ['meaning-in-brackets.md', 'Split at "\\("', /Read 5 pairs.*perro +│ dog\n/s],
  ['wide-gaps-some-single.txt', 'Split at spaces', /Read 10 pairs, split at spaces/],
  ['wide-gaps-some-single.txt', 'Split at a wide gap', /Read 9 pairs, split at a wide gap/],
])('%s offers %s under Separator', async (name, choice, shown) => {
  const app = await App.open(['deck', pathOf(name), '--players=1']);
  await app.choose('Separator', choice);
  expect(app.text).toMatch(shown);
});

test('a refusal through a pipe names an option that helps, and no other', async () => {
  const play = (...options) =>
    piped(['deck', pathOf('lone-words-then-pairs.docx'), '--players=1', ...options], ['q']);
  expect(await play()).toMatchObject({ status: 1, stderr: expect.stringContaining('add --separator :,') });
  expect(await play('--separator', ':')).toMatchObject({ status: 0 });
  const tooLong = range(4).map((number) => `word ${number}\t${'long, '.repeat(30)}`);
  const refusal = await piped(['deck', freshHome().write('a.txt', tooLong.join('\n'))]);
  expect(refusal.stderr).toMatch(/no card can hold\n$/);
});

test.each([
  ['a.txt', '# Pets\ndog = perro\n\ncat = gato', true],
  ['a.csv', 'English,Spanish\ndog,perro\ncat,gato', true],
  ['a.csv', 'Pets\nEnglish,Spanish\ndog,perro\ncat,gato', false],
  ['a.txt', '1. dog = perro\n2. cat = gato', false],
  ['a.md', 'dog = perro\ncat = gato', false],
  ['a.docx', wordFile(PETS.map((pair) => paragraphXml(pair.join('\t'))).join('')), false],
])('whether %s passes over the preview (%#)', async (name, content, isPlain) => {
  expect(await reading(content, name)).toMatchObject({ isPlain });
});

test.each([
  ['a.txt', 'cat,gato;dog,perro;#1,primero;hen,gallina', 'hash: #1,primero'],
  ['a.md', '|en|es|\n|-|-|\n|dog|perro|can|\n|cat|a \\| b|', 'other-column: can'],
])('what is lost within a line of %s is named', async (name, content, named) => {
  expect(leftOutOf(await reading(content, name)).filter((text) => !text.startsWith('header'))).toEqual([
    named,
  ]);
});
