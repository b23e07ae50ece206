import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isTooLong, readPosition } from '../../src/game/answers.ts';
import { compareNames, readPlayer } from '../../src/game/players.ts';
import { hasControls, printable } from '../../src/text/safe.ts';
import { readLines } from '../../src/ui/conversation.ts';
import { ENGLISH } from '../../src/ui/words/english.ts';
import { nameFaultText } from '../../src/ui/words/names.ts';

test.each([
  '2 3',
  '2,3',
  '2, 3',
  '(2, 3)',
  '[2,3]',
  '02 03',
  '2\t3',
  '  2   3 ',
  '２　３',
  '（２，３）',
  '( 2 3 )',
  '٢ ٣',
  '۲، ۳',
])('%j is a position, in the order of its game', (text) => {
  expect(readPosition(text, 'level-1')).toEqual({ row: 2, column: 3 });
  expect(readPosition(text, 'symbols')).toEqual({ column: 2, row: 3 });
});

test.each(['', '23', '2 3 4', '2.5 1', '1e0 1', '0x1 1', '1+1 2', '2,,3', '(2, 3]', '² 3', 'exit()'])(
  '%j is no position',
  (text) => expect(readPosition(text, 'symbols')).toBeUndefined(),
);

test.each([
  ['  ann ', 'Ann'],
  ['mcKay', 'McKay'],
  ['BEN', 'BEN'],
  ['émile', 'Émile'],
  ['小明'.repeat(5), '小明'.repeat(5)],
  ['👩‍🚀', '👩‍🚀'],
  ['__proto__', '__proto__'],
])('%j is seated as %j', (typed, name) => expect(readPlayer(typed, [])).toEqual({ value: { name } }));

test.each([
  ['Ben', 'BEN'],
  ['Mary Ann', 'mary   ann'],
  ['Mary Ann', 'MaryAnn'],
  ['Émile', 'e\u0301mile'],
  ['Ann', 'ａｎｎ'],
  ['Strauß', 'STRAUSS'],
  ['Ann', 'A\u200bnn'],
])('%j and %j are one name', (name, typed) => {
  expect(readPlayer(typed, [{ name }])).toEqual({ fault: 'taken' });
});

test.each([
  ['a'.repeat(21), /20 columns/],
  ['小'.repeat(11), /20 columns/],
  ['a\x1b[2J', /control/],
  ['a\x9b2J', /control/],
  ...[...'\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069'].map((control) => [
    `a${control}b`,
    /control/,
  ]),
  ['\u200b', /visible/],
])('the name %j is refused with its reason', (typed, reason) => {
  expect(nameFaultText(readPlayer(typed, []).fault, ENGLISH.questions)).toMatch(reason);
});

test('names sort as in a dictionary', () => {
  expect(['Fred', 'Émile', 'Dan'].sort(compareNames)).toEqual(['Dan', 'Émile', 'Fred']);
});

test('any text can be made printable', () => {
  fc.assert(fc.property(fc.string({ unit: 'binary' }), (text) => !hasControls(printable(`\x1b${text}\x9b`))));
});

async function linesOf(chunks) {
  const lines = [];
  for await (const line of readLines(chunks)) lines.push(line);
  return lines;
}

test('lines are the same wherever the input is cut', async () => {
  const bytes = Buffer.from('\ufeff小明\r\n\r\n1 2\n\nlast');
  for (let cut = 0; cut <= bytes.length; cut++) {
    expect(await linesOf([bytes.subarray(0, cut), bytes.subarray(cut)])).toEqual([
      '小明',
      '',
      '1 2',
      '',
      'last',
    ]);
  }
});

test('only the start of a long line is held, and the limit counts characters', async () => {
  const [long, next] = await linesOf([Buffer.from('😀'.repeat(100_000)), Buffer.from('\nnext\n')]);
  expect(long.length).toBeLessThan(3000);
  expect(isTooLong(long)).toBe(true);
  expect(next).toBe('next');
  expect(['😀'.repeat(1000), 'a'.repeat(1000), 'a'.repeat(1001)].map(isTooLong)).toEqual([
    false,
    false,
    true,
  ]);
});
