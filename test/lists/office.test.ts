import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { DeckFault } from '../../src/decks/fault.ts';
import { App, piped } from '../support/app.ts';
import { cheatSheets, run } from '../support/command.ts';
import { freshHome } from '../support/home.ts';
import { reading } from '../support/lists.ts';
import { paragraphXml, tableXml, wordFile, workbook, workbookParts, zipped } from '../support/office.ts';

const PETS = [
  ['dog', 'perro'],
  ['cat', 'gato'],
];
const TWO_SHEETS = {
  Notes: [['a note']],
  Pets: PETS,
  Food: [
    ['egg', 'huevo'],
    ['tea', 'té'],
  ],
};

async function sidesIn(bytes, answers) {
  const { pairs } = await reading(bytes, 'list', answers);
  return pairs.map(({ front, back }) => `${front}|${back}`);
}

test("a workbook's numbers and dates read as Excel shows them", async () => {
  const rows = [
    ['sum', 0.1 + 0.2],
    ['day', [46381, 1]],
    ['part', [0.07, 2]],
    ['time', [0.4375, 3]],
  ];
  expect(await sidesIn(workbook({ Sheet1: rows }))).toEqual([
    'sum|0.3',
    'day|2026-12-25',
    'part|7%',
    'time|10:30',
  ]);
});

test('with several sheets of pairs, --sheet takes a name or a number', () => {
  const file = freshHome().write('words.xlsx', workbook(TWO_SHEETS));
  const play = (...flags) => run(['deck', file, '--players=1', ...flags], ['q']);
  expect(play()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/2 sheets with pairs \("Pets", "Food"\); add --sheet/),
  });
  for (const sheet of ['food', '3'])
    expect(cheatSheets(play('--sheet', sheet).stdout).flat(2)).toContain('huevo');
  expect(play('--sheet=9').stderr).toContain('it has no sheet "9"');
});

test('on a terminal, the sheet is asked for', async () => {
  const app = await App.open(['deck', freshHome().write('words.xlsx', workbook(TWO_SHEETS)), '--players=1']);
  await vi.waitUntil(() => app.text.includes('Which sheet'));
  await app.choose('Food', 'Yes');
  expect(app.openCards).toContain('huevo');
});

test("a document's tables are read, or else its paragraphs", async () => {
  const expected = ['dog|perro', 'cat|gato'];
  expect(
    await sidesIn(wordFile(paragraphXml('a = title') + tableXml([['English', 'Spanish'], ...PETS]))),
  ).toEqual(expected);
  const typed = wordFile(['dog\t\tperro', 'cat\tgato'].map(paragraphXml).join(''));
  expect(await sidesIn(typed)).toEqual(expected);
  expect(run(['deck', freshHome().write('a.docx', typed), '--players=1'], ['q']).stdout).toContain(
    'Read 2 pairs',
  );
});

test.each([
  ['a.apkg', zipped({ 'collection.anki2': '' }), 'export Notes in Plain Text'],
  ['a.ods', zipped({ 'content.xml': '' }), 'in LibreOffice'],
  ['a.numbers', zipped({ 'Index/a.iwa': '' }), 'Numbers or Pages'],
  ['a.zip', zipped({ 'a.txt': '' }), 'unpack it'],
  ['a.xls', Buffer.from('d0cf11e0', 'hex'), 'save it as .xlsx'],
  ['a.rtf', '{\\rtf1 a = 1', 'save it as plain text'],
  ['large.docx', wordFile(' '.repeat(17 * 2 ** 20)), 'over 16 MB unpacked'],
  [
    'far.xlsx',
    zipped({
      ...workbookParts({ A: PETS }),
      'xl/worksheets/0.xml': range(21_000)
        .map((row) => `<row><c r="CV${row}"><v>1</v></c></row>`)
        .join(''),
    }),
    'too many lines or cells',
  ],
])('%s is refused with advice', async (name, content, advice) => {
  expect(await piped(['deck', freshHome().write(name, content)])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(advice),
  });
});

test('any bytes, in a zip or in place of some of its own, give a reading or a clear message', async () => {
  const parts = workbookParts({ A: PETS });
  const inPart = fc
    .tuple(fc.constantFrom(...Object.keys(parts)), fc.uint8Array())
    .map(([name, bytes]) => zipped({ ...parts, [name]: bytes }));
  const spoilt = fc
    .tuple(fc.constantFrom(zipped(parts), wordFile(tableXml(PETS))), fc.nat(), fc.nat(255))
    .map(([bytes, at, byte]) => Buffer.from(bytes.with(at % bytes.length, byte)));
  const property = fc.asyncProperty(fc.oneof(inPart, spoilt, fc.string().map(wordFile)), async (bytes) => {
    const outcome = await sidesIn(bytes).catch((error) => error);
    return Array.isArray(outcome) || outcome instanceof DeckFault;
  });
  await fc.assert(property, { numRuns: 120 });
});

test('two sheets of a workbook are two lists to learn', async () => {
  const home = freshHome();
  const file = home.write('words.xlsx', workbook(TWO_SHEETS));
  for (const sheet of ['Pets', 'Food'])
    await piped(['deck', file, '--players=ann', `--sheet=${sheet}`], ['1 1', '2 1', ''], home.env);
  expect(JSON.parse((await piped('stats --json', [], home.env)).stdout).learning).toHaveLength(2);
});
