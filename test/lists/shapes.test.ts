// Made-up lists in the shapes of real ones that are easily misread.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { App, piped } from '../support/app.ts';
import { fixturePath } from '../support/command.ts';
import { freshHome } from '../support/home.ts';
import { reading } from '../support/lists.ts';
import { wordFile, workbookParts, zipped } from '../support/office.ts';
import { KEYS } from '../support/screen.ts';

const pathOf = (name) => fixturePath(`shapes/${name}`);
const sidesOfList = ({ pairs }) => pairs.map(({ front, back }) => `${front}|${back}`);
const opened = (name, bytes, answers) => reading(bytes, name, answers);
const runOf = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;

test.each([
  ['powers.docx', 5, '2³|8'],
  ['ruby.docx', 5, '食べる|to eat'],
  ['arrow.docx', 4, 'dog|perro'],
  ['merged.docx', 6, 'dog|perro'],
  ['equation.docx', 5, 'π r|half circle'],
  ['many-lines-in-a-cell.docx', 9, 'rose|rose rouge'],
  ['fractions.xlsx', 3, '1/3'],
  ['hidden-sheet.xlsx', 4, 'dog|perro'],
  ['far-empty-cell.xlsx', 4, 'dog|perro'],
  ['lists-under-topics.json', 6, 'horse|cavallo'],
  ['nested-categories.json', 6, 'snow|neve'],
  ['notes-beside-the-list.json', 12, 'matto|rug'],
  ['topics.json', 12, 'matto|rug'],
  ['meanings-in-arrays.json', 12, 'lusikka|spoon; the spoon'],
  ['side-by-side.docx', 18, 'faux|false'],
  ['headings.docx', 7, 'Nucleus|controls the cell'],
  ['regions.csv', 4, 'bus|ônibus'],
  ['emoji.docx', 8, 'I ❤|like'],
  ['fractions.docx', 7, '3/10|0.3\n√16|4\n6÷(1/2)|12\n25/100|a quarter\n2+1/2|2.5\nMme|Mrs\n1ère|first'],
  ['two-lines-in-a-cell.xlsx', 12, 'lusikka|spoon; ladle 0'],
  ['spanish-months.xlsx', 6, 'enero|January'],
])('%s gives %i pairs with no question, and %s', async (name, count, sides) => {
  const list = await opened(name, readFileSync(pathOf(name)));
  expect(list.decisions.filter(({ certainty }) => certainty === 'unsure')).toEqual([]);
  expect(list.pairs).toHaveLength(count);
  expect(sidesOfList(list).join('\n')).toContain(sides);
});

test('--sheet still reaches a hidden sheet', async () => {
  const bytes = readFileSync(pathOf('hidden-sheet.xlsx'));
  const sheets = await Promise.all(
    ['1', '2'].map(async (sheet) => (await opened('a.xlsx', bytes, { sheet })).report.sheet),
  );
  expect(new Set(sheets).size).toBe(2);
});

test.each([
  [
    'title-then-alternating.txt',
    ['Start', '2 ', 'Separator', 'Each from two'],
    /Read 6 pairs.*spoon +│ Loeffel/s,
  ],
  ['legend-line.txt', ['Start', '8 '], /Read 6 pairs.*Spoon \(spoon\) +│ cuillère/s],
  ['ragged-tabs.txt', ['Columns', 'Japanese', "Each row's last"], /Read 12 pairs.*山 +│ mountain/s],
  ['long-answers.txt', ['Lone lines'], /Read 6 pairs.*go +│ gehen ging gegangen/s],
  ['two-separators.txt', ['Other signs'], /Read 12 pairs.*matto +│ rug/s],
  ['pairs-beside-a-table.docx', ['The paragraphs'], /Read 9 pairs.*skipped 3 lines in\s+other parts/s],
  ['hash-colours.csv', ['What was left out'], /starts with # \(line 5\) +#0000ff,blue/],
  ['hungarian-1250.txt', ['Central European'], /erdő/],
])('%s is put right in the preview', async (name, steps, shown) => {
  const app = await App.open(['deck', pathOf(name), '--players=1']);
  await app.choose(...steps);
  expect(app.text).toMatch(shown);
});

test('hidden text is dropped and named, and lowered text and a fraction keep their sense', async () => {
  const fraction =
    '<m:oMath><m:f><m:num><m:r><m:t>a+b</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>';
  const lines = [
    runOf('dog = perro') + runOf(' SECRET', '<w:vanish/>'),
    runOf('H') + runOf('2', '<w:vertAlign w:val="subscript"/>') + runOf('O = water'),
    fraction + runOf(' = mean'),
  ];
  const list = await opened('a.docx', wordFile(lines.map((line) => `<w:p>${line}</w:p>`).join('')));
  expect(sidesOfList(list)).toEqual(['dog|perro', 'H₂O|water', '(a+b)/2|mean']);
  expect(list.report.dropped).toEqual(['hidden']);
});

test("a workbook's raised text is raised, and its readings are not glued to their words", async () => {
  const rich = [
    '<r><t>m</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r>',
    '<t>犬</t><rPh><t>イヌ</t></rPh>',
  ];
  const parts = workbookParts({
    A: [
      ['0', 'area'],
      ['1', 'dog'],
    ],
  });
  const sheet = parts['xl/worksheets/0.xml'].replace(/<t>(\d)<\/t>/g, (_, place) => rich[place]);
  expect(sidesOfList(await opened('a.xlsx', zipped({ ...parts, 'xl/worksheets/0.xml': sheet })))).toEqual([
    'm²|area',
    '犬|dog',
  ]);
});

test('a sheet that ends in megabytes of spaces opens', async () => {
  const parts = workbookParts({
    A: [
      ['dog', 'perro'],
      ['cat', 'gato'],
    ],
  });
  const bytes = zipped({ ...parts, 'xl/worksheets/0.xml': parts['xl/worksheets/0.xml'] + ' '.repeat(6e6) });
  expect((await opened('a.xlsx', bytes)).pairs).toHaveLength(2);
});

test('HTML is parsed: a sign in an attribute, a comment and a merged cell spoil nothing', async () => {
  const html = `<table><tr><td rowspan="2">Pets</td><td title="a>b">dog</td><td>perro</td></tr>
    <!-- <tr><td>x</td><td>old</td><td>viejo</td></tr> --><tr><td>cat<td>gato<tr><td><td>cow<td>vaca</table>`;
  expect(sidesOfList(await opened('a.html', html))).toEqual(['dog|perro', 'cat|gato', 'cow|vaca']);
});

test('the preview shows all that was left out, keeps a long side, and leaves the command to share', async () => {
  const home = freshHome();
  home.write(
    'cell.txt',
    'wall = firm layer\nnucleus = holds the DNA\nvacuole = a store\nmembrane = Controls what goes in and out of the cell',
  );
  const open = () => App.open('deck cell.txt --players=1', { home: freshHome(), cwd: home.path });
  const app = await open();
  await app.choose('What was left out');
  expect(app.text).toMatch(/long line \(line 4\) +membrane = Controls/);
  await app.press(KEYS.escape);
  await app.choose('Long sides', 'Yes');
  expect(app.openCards).toHaveLength(8);
  const next = await open();
  await next.choose('Yes');
  await next.type('qy');
  expect(next.text).toContain('In its folder, run: memory-game deck cell.txt');
});

test('through a pipe, a part with more pairs is not passed over', async () => {
  const play = (...options) =>
    piped(['deck', pathOf('pairs-beside-a-table.docx'), '--players=1', ...options]);
  expect(await play()).toMatchObject({ status: 1, stderr: expect.stringContaining('--sheet "paragraphs"') });
  expect((await play('--sheet=tables')).stdout).toContain('Read 3 pairs');
});

test('tables of different widths under the same headings are one list', async () => {
  const page = '|en|es|\n|-|-|\n|dog|perro|\n|cat|gato|\n\n|Note|es|en|\n|-|-|-|\n|farm|vaca|cow|';
  const list = await opened('a.md', page);
  expect(sidesOfList(list)).toEqual(['dog|perro', 'cat|gato', 'cow|vaca']);
  expect(list.omitted()).toContainEqual(expect.objectContaining({ line: 8, text: 'farm' }));
});

test('the preview does not offer pairs that a fault stops', async () => {
  const file = freshHome().write('a.txt', 'a = 1\nb\nc\nd\ne = 2');
  const app = await App.open(['deck', file, '--players=1']);
  expect(app.text).toContain('most lines do not have two sides');
  expect(app.text).not.toContain('Yes, use');
});

test.each([
  ['en-US,pt-BR', { front: 'en-US', back: 'pt-BR' }],
  ['English (UK),Spanish (Mexico)', { front: 'en-GB', back: 'es-MX' }],
  ['American English,Spanish (Latin America)', { front: 'en-US', back: 'es-419' }],
  ['uk,Español', { front: 'uk', back: 'es' }],
])('the headings %s give their languages', async (header, sideLanguages) => {
  expect(await opened('a.csv', `${header}\nbus,ônibus\ntrain,trem`)).toMatchObject({
    sideLanguages,
    pairs: { length: 2 },
  });
});

test('a web page is offered among the lists in this folder', async () => {
  const home = freshHome();
  home.write('pets.html', '<p>Pets<table><tr><td>dog<td>perro<tr><td>cat<td>gato</table>');
  const app = await App.open('', { home });
  await app.choose('Words and sums', 'Deck', 'pets.html');
  expect(app.text).toMatch(/Read 2 pairs, from 1 table; skipped 1 line in another part/);
});
