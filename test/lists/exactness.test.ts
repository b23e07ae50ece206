// What a file says is read exactly, or its line is left out and named.

import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { DeckFault } from '../../src/decks/fault.ts';
import { App, piped } from '../support/app.ts';
import { cheatSheets } from '../support/command.ts';
import { freshHome } from '../support/home.ts';
import { reading } from '../support/lists.ts';
import {
  paragraphXml,
  tableXml,
  wordFile,
  workbook,
  workbookOfXml,
  workbookParts,
  zipped,
} from '../support/office.ts';

const PETS = [
  ['dog', 'perro'],
  ['cat', 'gato'],
];
const PAIRS = PETS.map(([front, back]) => ({ front, back }));
const LEFT_OUT = 'left out and named';

async function read(bytes, answers = { header: false }) {
  return reading(bytes, 'list', answers);
}

/** The back of the third line's pair. */
async function thirdBack(bytes) {
  const { pairs, report } = await read(bytes);
  const isNamed = report.leftOut.some(([reason, lines]) => reason === 'unreadable' && lines.includes(3));
  return isNamed ? LEFT_OUT : pairs[2]?.back;
}

async function opened(name, content) {
  const home = freshHome();
  home.write(name, content);
  const app = await App.open(['deck', name, '--players=1'], { home });
  await vi.waitUntil(() => app.text.includes('?'));
  return app;
}

describe('Word', () => {
  const tag = (name, ...parts) => `<m:${name}>${parts.join('')}</m:${name}>`;
  const run = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
  const maths = (...parts) => tag('oMath', ...parts);
  const fraction = (top, bottom) => tag('f', tag('num', run(top)), tag('den', run(bottom)));
  const power = (base, exponent) => tag('sSup', tag('e', run(base)), tag('sup', run(exponent)));
  const sign = (font, code) => `<w:r><w:sym w:font="${font}" w:char="${code}"/></w:r>`;
  const RAISED = '<w:vertAlign w:val="superscript"/>';
  const withThirdLine = (xml) =>
    wordFile(`${PETS.map((pair) => paragraphXml(pair.join('\t'))).join('')}<w:p>${xml}</w:p>`);

  test.each([
    ['1 1/2', maths(run('1'), fraction('1', '2'))],
    ['2 3/4', run('2') + maths(fraction('3', '4'))],
    ['1/2 bh', maths(fraction('1', '2'), run('bh'))],
    ['1/2+1/3', maths(fraction('1', '2'), run('+'), fraction('1', '3'))],
    ['x^a', maths(power('x', 'a'))],
    ['x^a y', maths(power('x', 'a'), run('y'))],
    ['x²y', maths(power('x', '2'), run('y'))],
    ['2√3', maths(run('2'), tag('rad', tag('deg'), tag('e', run('3'))))],
    ['y^a', run('y') + run('a', RAISED)],
    ['y^(ab)', run('y') + run('a', RAISED) + run('b', RAISED)],
    ['1st', run('1') + run('st', RAISED)],
    ['2e', run('2') + run('e', RAISED)],
    ['πd', sign('Symbol', 'F070') + run('d')],
    ['2πr', run('2p', '<w:rFonts w:ascii="Symbol"/>') + run('r')],
    ['a→b', run('a') + sign('Wingdings', 'F0E0') + run('b')],
    [LEFT_OUT, maths(run('0.'), tag('bar', tag('e', run('3'))))],
    [LEFT_OUT, maths(tag('m', tag('mr', tag('e', run('1')))))],
    [LEFT_OUT, maths(tag('unheardOf', run('1')))],
    [LEFT_OUT, maths('<m:r><m:rPr><m:scr m:val="double-struck"/></m:rPr><m:t>R</m:t></m:r>')],
    [LEFT_OUT, run('a') + sign('Webdings', 'F0E0')],
    [LEFT_OUT, run('J', '<w:rFonts w:ascii="Wingdings"/>')],
    [LEFT_OUT, `${run('1')}<w:r><w:object/></w:r>`],
    [LEFT_OUT, `${run('1')}<w:r><w:instrText> eq \\f(1,2)</w:instrText></w:r>`],
    ['new', `<w:moveFrom>${run('old')}</w:moveFrom><w:moveTo>${run('new')}</w:moveTo>`],
    ['2', maths(`<w:moveFrom>${run('1')}</w:moveFrom>`, run('2'))],
    ['ab', `${run('a')}<w:__proto__/><w:constructor/>${run('b')}`],
  ])('a side is %s (%#)', async (expected, xml) => {
    expect(await thirdBack(withThirdLine(`${run('front')}<w:r><w:tab/></w:r>${xml}`))).toBe(expected);
  });

  test.each(['<w:tab/>', '<w:ptab w:alignment="right"/>', '<w:t>\t</w:t>'])(
    '%s parts two sides',
    async (tab) => {
      expect(await thirdBack(withThirdLine(`${run('cow')}<w:r>${tab}</w:r>${run('vaca')}`))).toBe('vaca');
    },
  );

  test("a font's bullet at the start of a line is no text", async () => {
    const { pairs } = await read(withThirdLine(sign('Wingdings', 'F0D8') + run(' cow\tvaca')));
    expect(pairs[2]).toEqual({ front: 'cow', back: 'vaca' });
  });

  test('the preview can choose the paragraphs beside a table', async () => {
    const entries = range(4).flatMap((number) => [`word ${number}`, `Wort ${number}`, '› An example']);
    const app = await opened('a.docx', wordFile(entries.map(paragraphXml).join('') + tableXml(PETS)));
    await app.choose('The paragraphs', 'Yes');
    expect(app.openCards.toSorted()).toEqual(entries.filter((text) => !text.startsWith('›')).sort());
    await app.press('\x03');
    expect(app.text).toContain('a.docx --sheet paragraphs');
  });

  test('more elements than memory allows are refused', async () => {
    await expect(read(wordFile('<a/>'.repeat(1_000_001)))).rejects.toThrow(DeckFault);
  });
});

describe('Excel', () => {
  const text = (words, style = 0) => `<c t="inlineStr" s="${style}"><is><t>${words}</t></is></c>`;
  const withThirdCell = (cell, pattern = 'General') =>
    workbookOfXml(
      [...PETS.map((pair) => text(pair[0]) + text(pair[1])), text('front') + cell],
      `<numFmts><numFmt numFmtId="164" formatCode="${pattern}"/></numFmts>
       <fonts><font/><font><strike/></font></fonts>
       <cellXfs><xf/><xf numFmtId="164"/><xf fontId="1"/></cellXfs>`,
    );

  test.each([
    ['mmmm', 45292, 'January'],
    ['[$-407]mmmm', 45292, 'Januar'],
    ['[$-C0A]mmmm', 45292, 'enero'],
    ['[$-FC19]mmmm', 45292, 'Январь'],
    ['[$-ru-RU-x-genlower]mmmm', 45292, 'Январь'],
    ['dddd', 45292, 'Monday'],
    ['d mmm', 45292, '1 Jan'],
    ['mmm yyyy', 45292, 'Jan 2024'],
    ['[h]:mm', 0.0625, '1:30'],
    ['[h]:mm', 1.5, '36:00'],
    ['mm:ss', 90 / 86_400, '01:30'],
    ['h:mm AM/PM', 0.6, '2:24 PM'],
    ['d/m/yy', 45293, '2024-01-02'],
    ['d/m/yy h:mm', 45293.5, '2024-01-02 12:00'],
    ['d/m/yy', -1, LEFT_OUT],
    ['General', 'x', LEFT_OUT],
    ['0.0', '1e999', LEFT_OUT],
    ['[', 1, LEFT_OUT],
  ])('in the format %s, %s is %s', async (pattern, value, expected) => {
    expect(await thirdBack(withThirdCell(`<c s="1"><v>${value}</v></c>`, pattern))).toBe(expected);
  });

  test.each([
    [56, '', '1月2日'],
    [58, '', '1月2日'],
    [57, '<charset val="134"/>', '2024年1月'],
    [58, '<charset val="128"/>', '2024-01-02'],
  ])('the built-in format %i, with %j, gives %s', async (id, charset, expected) => {
    const styles = `<fonts><font>${charset}</font></fonts><cellXfs><xf/><xf numFmtId="${id}"/></cellXfs>`;
    const rows = [
      ...PETS.map((pair) => text(pair[0]) + text(pair[1])),
      `${text('day')}<c s="1"><v>45293</v></c>`,
    ];
    expect(await thirdBack(workbookOfXml(rows, styles))).toBe(expected);
  });

  test.each(['1', 'true'])('with date1904="%s", the days count from 1904', async (value) => {
    const parts = workbookParts({ A: [...PETS, ['day', [366, 1]]] });
    const book = parts['xl/workbook.xml'].replace('<sheets>', `<workbookPr date1904="${value}"/><sheets>`);
    expect(await thirdBack(zipped({ ...parts, 'xl/workbook.xml': book }))).toBe('1905-01-01');
  });

  test.each(['<c t="e"><v>#REF!</v></c>', '<c t="s"><v>7</v></c>'])(
    '%s is left out and named',
    async (cell) => {
      expect(await thirdBack(withThirdCell(cell))).toBe(LEFT_OUT);
    },
  );

  test('struck-out text is dropped, in a part of a cell or in all of it', async () => {
    const runs = '<r><rPr><strike/></rPr><t>old </t></r><r><rPr/><t>new</t></r>';
    expect(await thirdBack(withThirdCell(`<c t="inlineStr"><is>${runs}</is></c>`))).toBe('new');
    expect(await read(withThirdCell(text('old', 2)))).toMatchObject({
      pairs: PAIRS,
      report: { dropped: ['struck-out'] },
    });
  });

  test('no damage to a part puts a value of JavaScript on a card', async () => {
    const parts = workbookParts({ A: [...PETS, ['day', [46381, 1]], ['part', [0.07, 2]], ['one', 1]] });
    const pieces = fc.constantFrom(
      '',
      'x',
      '-',
      'e999',
      '__proto__',
      '<v/>',
      '<constructor/>',
      '"',
      ' t="s"',
    );
    const anyDamage = fc.tuple(
      fc.constantFrom('xl/styles.xml', 'xl/worksheets/0.xml'),
      fc.nat(),
      fc.nat(3),
      pieces,
    );
    const property = fc.asyncProperty(anyDamage, async ([name, place, length, piece]) => {
      const damaged = [...parts[name]].toSpliced(place % parts[name].length, length, piece).join('');
      const outcome = await read(zipped({ ...parts, [name]: damaged })).catch((error) => error);
      if (outcome instanceof DeckFault) return;
      expect(JSON.stringify(outcome.pairs)).not.toMatch(/NaN|Infinity|∞|undefined|object|function/);
    });
    await fc.assert(property, { numRuns: 300 });
  });

  test('a first sheet that is no list does not hide the others', async () => {
    const app = await opened('a.xlsx', workbook({ 'How to': Array(3).fill(['word', 'Wort']), Pets: PETS }));
    expect(app.text).toContain('Which sheet');
  });

  test('the preview reaches a sheet of one column, too', async () => {
    const app = await opened('a.xlsx', workbook({ Pets: PETS, Words: [['sun'], ['moon'], ['star']] }));
    await app.choose('Sheet', 'Words', 'Yes');
    expect(app.openCards).toContain('moon');
  });

  test('two lists side by side are one, unless two columns are asked for by number', async () => {
    const rows = range(6).map((number) =>
      ['Wort', 'word', 'Ding', 'thing'].map((word) => `${word} ${number}`),
    );
    const file = workbook({ A: [['Deu', 'English', 'Deu', 'English'], ...rows] });
    expect((await read(file, {})).pairs).toHaveLength(12);
    expect((await read(file, { columns: 'English,Deu' })).pairs).toHaveLength(12);
    expect((await read(file, { columns: '1,2' })).pairs).toHaveLength(6);
  });
});

describe("an Office file's parts are found", () => {
  const RELATIONSHIP = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument';
  const rootFor = (target) => ({
    '_rels/.rels': `<Relationships><Relationship Id="a" Type="${RELATIONSHIP}" Target="${target}"/></Relationships>`,
  });
  const parts = Object.entries({ ...rootFor('/xl/workbook.xml'), ...workbookParts({ A: PETS }) });
  const moved = (name) => name.replace('xl/', 'my books/').replace('workbook.', 'main.');

  test.each([
    ['with backslashes', ([name, xml]) => [name.replaceAll('/', '\\'), xml]],
    ['in another case', ([name, xml]) => [name.toUpperCase(), xml]],
    ['in UTF-16', ([name, xml]) => [name, Buffer.from(`\ufeff${xml}`, 'utf16le')]],
    ['in another folder', ([name, xml]) => [moved(name), xml.replace('/xl/workbook', 'my%20books/main')]],
    ['by a path that goes up', ([name, xml]) => [name, xml.replace('"worksheets/', '"../xl/./worksheets/')]],
  ])('%s', async (_, change) => {
    const { pairs } = await read(zipped(Object.fromEntries(parts.map(change))));
    expect(pairs).toEqual(PAIRS);
  });

  test('in a document, too', async () => {
    const main = `<w:document><w:body>${tableXml(PETS)}</w:body></w:document>`;
    const { pairs } = await read(zipped({ ...rootFor('Text\\Main.xml'), 'text/main.xml': main }));
    expect(pairs).toEqual(PAIRS);
  });
});

test.each([
  ['<tr><td>dog<td>perro<tr><td>cat<td>gato'],
  ['<tr><td><b>dog<td><p>perro<tr><th><font>cat<td><i>gato</table>'],
  ['<thead><tr><td>dog<th>perro<tbody><!-- <tr><td>x</td></tr> --><tr><td>cat<td>gato'],
  ['<tr><td><table><tr><td>dog<td>perro<tr><td>cat<td>gato</table><td>a menu'],
  ['<tr><td>dog<span hidden>1</span><td>perro<tr hidden><td>a<td>b<tr><td>cat<td>gato'],
  ['<tr><td><i style="color: red; display: none">0</i>dog<td>perro<tr><td>cat<td>gato<del>s</del>'],
])("a web page's table %s", async (rows) => {
  const { pairs } = await read(`<table>${rows}`);
  expect(pairs).toEqual(PAIRS);
});

describe('--encoding', () => {
  // These are łyżka and łóżko in Windows-1250.
  const POLISH = Buffer.from('\xb3y\xbfka;spoon\n\xb3\xf3\xbfko;bed\n', 'latin1');
  const played = (content, ...options) => piped(['deck', freshHome().write('a.csv', content), ...options]);

  test.each(['windows-1250', 'CP1250', '1250'])('%s reads a code page, with no warning', async (name) => {
    const { stdout, stderr } = await played(POLISH, '--players=1', '--encoding', name);
    expect(cheatSheets(stdout).flat(2)).toContain('łyżka');
    expect(stderr).not.toContain('Unicode');
  });

  test('leaves a Unicode file as it is', async () => {
    const { stdout } = await played('łyżka;spoon\nłóżko;bed', '--players=1', '--encoding=windows-1251');
    expect(cheatSheets(stdout).flat(2)).toContain('łyżka');
  });

  test('is named by the warning and by the command to share', async () => {
    const { stderr } = await played(POLISH, '--players=1');
    expect(stderr).toContain('add --encoding');
    const app = await opened('a.csv', POLISH);
    await app.choose('Central', 'Yes');
    await app.press('\x03');
    expect(app.text).toContain('a.csv --encoding windows-1250');
  });

  test('refuses a name that it does not know, and lists those that it does', async () => {
    expect(await played(POLISH, '--encoding=klingon')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('windows-1250'),
    });
  });
});
