// A text gives the same pairs as a marked paste and as a file.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pairsIn } from '../../../src/lists/own/own-list.ts';
import { readPaste } from '../../../src/lists/own/pasted.ts';
import { readOwnLists } from '../../../src/saves/own-lists.ts';
import { App } from '../../support/app.ts';
import { fixture } from '../../support/command.ts';
import { reading, sidesIn } from '../../support/lists.ts';

const FOOD = ['egg|el huevo', 'rice|el arroz', 'soup|la sopa'];

describe.each([
  ['heading-row', ['apple|la manzana', 'pear|la pera', 'grapes|las uvas'], ['English = Spanish']],
  ['number-column', FOOD, ['No. = English = Spanish']],
  ['markdown-table', FOOD, ['English = Spanish']],
  ['two-line-groups', FOOD, []],
  ['word-numbers', FOOD, []],
  ['word-bullets', ['fish|el pescado', 'meat|la carne', 'salt|la sal'], []],
  ['word-letters', FOOD, []],
  ['numbered', ['dog|perro', 'cat|gato', 'cow|vaca'], []],
  ['dates', ['3. Oktober|October 3rd', '24. Dezember|December 24th', '1. Mai|May 1st'], []],
  ['questions', ['Capital of France?|Paris', 'Capital of Peru?|Lima', 'Capital of Cuba?|Havana'], []],
  ['two-line-cell', FOOD.with(0, 'egg|el huevo; el blanquillo'), []],
  ['chat', [...FOOD, 'salt|la sal'], ['Sure! Here are some words:', 'Let me know if you need more!']],
  ['stays-commas', ['to begin|empezar, comenzar', 'to return|volver, regresar'], []],
  ['stays-endings', ['der Hund, -e|dog', 'die Katze, -n|cat', 'das Haus, -er|house'], []],
  ['stays-mixed-signs', ['dog|perro', 'big, large|grande', 'well-known|conocido', 'house|casa'], []],
])('%s.txt', (name, pairs, notPlayed) => {
  const text = fixture(`pastes/${name}.txt`);

  test.each([
    ['with', text],
    ['without', text.trimEnd()],
  ])('as a paste %s a final newline', async (_, pasted) => {
    const app = await App.open();
    await app.choose('Words and sums', 'Make your own');
    await app.press('Week\r');
    await app.paste(pasted.replaceAll('\r', ''));
    const [list] = readOwnLists(app.home.path);
    expect(sidesIn({ pairs: pairsIn(list) })).toEqual(pairs);
    expect(list.lines.flatMap(({ pair, text }) => (pair ? [] : text))).toEqual(notPlayed);
  });

  if (!name.startsWith('stays-'))
    test('as a file', async () => {
      expect(sidesIn(await reading(text))).toEqual(pairs);
    });
});

async function pasted(text) {
  const entered = await readPaste(text.split('\n'));
  return entered.map(({ pair, text }) => (pair ? `${pair.front}|${pair.back}` : text));
}

test.each([
  ['a first pair with capitals', 'Dog\tPerro\ncat\tgato\ncow\tvaca', ['Dog|Perro', 'cat|gato', 'cow|vaca']],
  [
    'numbers that skip',
    '3. dog - perro\n7. cat - gato\n12. cow - vaca',
    ['dog|perro', 'cat|gato', 'cow|vaca'],
  ],
  ['one bullet', '- dog: perro\ncat: gato\ncow: vaca', ['dog|perro', 'cat|gato', 'cow|vaca']],
  ['signs for sides', '+ = plus\n- = minus\n, = ;\n#f00 = red', ['+|plus', '-|minus', ',|;', '#f00|red']],
  ['a second dash', 'casa - house - home\ncan - dog - hound', ['casa|house - home', 'can|dog - hound']],
  [
    'a third column',
    'a\tun\tein\nb\tun\tzwei\nc\ttres\tdrei',
    ['a|un', 'ein', 'b|un', 'zwei', 'c|tres', 'drei'],
  ],
  ['a comment', '# Unit 3\ndog = perro\ncat = gato', ['Unit 3', 'dog|perro', 'cat|gato']],
  ['single words', 'dog\ncat', ['dog', 'cat']],
  [
    'an own list',
    '# memory-game list: A\ndog\tperro\ncat\tgato',
    ['memory-game list: A', 'dog|perro', 'cat|gato'],
  ],
])('%s is read as it is when it is typed', async (_, text, entries) => {
  expect(await pasted(text)).toEqual(entries);
});

test.each([
  ['Sure, here you are:\ndog - perro\ncat - gato', ['Sure, here you are:', 'dog|perro', 'cat|gato']],
  [
    'Look\n\n|en|es|\n|-|-|\n|dog|perro|\n|1 + 1 = ?|2|\n\ncow = vaca',
    ['Look', 'en = es', 'dog|perro', '1 + 1 = ?|2', 'cow|vaca'],
  ],
  ['{\n"dog": "perro",\n"cat": "gato"\n}', ['dog|perro', 'cat|gato']],
  [
    'Word\tMeaning\tNote\ndog\tperro\tm\ncat\tgato\tf',
    ['Word = Meaning = Note', 'dog|perro', 'm', 'cat|gato', 'f'],
  ],
])('the paste %j', async (text, entries) => {
  expect(await pasted(text)).toEqual(entries);
});

test('lines that are right one by one are right as a whole, whatever their signs and punctuation', async () => {
  const anyShape = fc.constantFrom(
    '@',
    '@',
    '@ @',
    '@, @',
    '@; @',
    '@/@',
    '@-@',
    '@, -e',
    '@ (@)',
    '¿@?',
    '@...',
    '@ & @',
  );
  const anySign = fc.constantFrom(' = ', ' = ', '\t', ' - ', ' – ', ': ', ' → ', '=');
  const anyLine = fc.tuple(anyShape, anySign, anyShape);
  const anyLines = fc.array(anyLine, { minLength: 2, maxLength: 7 });
  const property = fc.asyncProperty(anyLines, fc.option(anySign, { freq: 2 }), async (lines, oneSign) => {
    let count = 0;
    const filled = (shape) => shape.replaceAll('@', () => `zq${'abcdefghijklmnopqrstuvwxyzäöü'[count++]}`);
    const parts = lines.map(([front, sign, back]) => [filled(front), oneSign ?? sign, filled(back)]);
    const text = parts.map((line) => line.join('')).join('\n');
    expect(await pasted(text)).toEqual(parts.map(([front, , back]) => `${front}|${back}`));
  });
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 500) });
});
