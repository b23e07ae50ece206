// Word copies a list item as its marker, a tab and its text.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readEntered } from '../../src/lists/own/entered.ts';
import { fixturePath } from '../support/command.ts';
import { reading, sidesIn } from '../support/lists.ts';
import { paragraphXml, wordFile } from '../support/office.ts';

const ITEMS = ['egg – el huevo', 'rice – el arroz', 'soup – la sopa'];
const PAIRS = ['egg|el huevo', 'rice|el arroz', 'soup|la sopa'];
const typed = (line) => sidesIn({ pairs: readEntered(line).map(({ pair }) => pair) });

test.each(['1.', '12)', '(3)', '2.1.', 'a)', 'Б.', 'iv.', '•', '·', '-', '\uf0b7', '\uf0a7'])(
  '%s and a tab are on no card, typed or in a file',
  async (marker) => {
    for (const sign of [' – ', ' = ', '=', '\t']) {
      const lines = ITEMS.map((item) => `${marker}\t${item.replace(' – ', sign)}`);
      expect(lines.flatMap(typed)).toEqual(PAIRS);
      const list = await reading(lines.join('\n'));
      expect(sidesIn(list)).toEqual(PAIRS);
      expect(list.decisions.filter(({ certainty }) => certainty === 'unsure')).toEqual([]);
    }
  },
);

test.each(['1\tuno, una', '1.\tpremier, première', '4\t7 - 3', '4.\t7 - 3', 'o\tor, either'])(
  '%j stays a pair',
  async (line) => {
    const pair = line.replace('\t', '|');
    expect(typed(line)).toEqual([pair]);
    expect(sidesIn(await reading(`${line}\ndog\tperro`))).toContain(pair);
  },
);

test("Word's second level is marked by an o, which in a table is a word", async () => {
  expect(sidesIn(await reading(ITEMS.map((item) => `o\t${item}`).join('\n')))).toEqual(PAIRS);
  expect(sidesIn(await reading('y\tand\no\tor - either\nsi\tif'))).toContain('o|or - either');
});

test('a column of markers keeps its place, so its neighbours keep their numbers and headings', async () => {
  const table = '\tEnglish\tSpanish\tNote\n1.\tegg\thuevo\n2.\trice\tarroz\tm\n3.\tsoup\tsopa';
  for (const columns of ['2,3', 'English,Spanish'])
    expect(sidesIn(await reading(table, 'a.txt', { columns }))).toEqual([
      'egg|huevo',
      'rice|arroz',
      'soup|sopa',
    ]);
});

test('in a document, neither a typed number nor a bullet of Symbol is a card', async () => {
  const numbered = await reading(readFileSync(fixturePath('shapes/typed-numbers-tab.docx')));
  expect(sidesIn(numbered)).toHaveLength(8);
  expect(sidesIn(numbered)).toContain('blip|zorp');
  const bulleted = wordFile(ITEMS.map((item) => paragraphXml(`\uf0a7\t${item}`)).join(''));
  expect(sidesIn(await reading(bulleted))).toEqual(PAIRS);
});

test("an own list's saved line is not read anew", async () => {
  const list = await reading('# memory-game list: A\n1.\tegg – el huevo\ndog\tperro\n');
  expect(sidesIn(list)).toContain('1.|egg – el huevo');
});
