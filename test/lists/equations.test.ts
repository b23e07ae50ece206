// An equation on one line has the value that Word shows, and no bracket that it could do without.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reading } from '../support/lists.ts';
import { paragraphXml, wordFile } from '../support/office.ts';

const tag = (name, ...parts) => `<m:${name}>${parts.join('')}</m:${name}>`;
const run = (text) => tag('r', tag('t', text));
const OPERATIONS = { '+': (a, b) => a + b, '−': (a, b) => a - b, '×': (a, b) => a * b, '÷': (a, b) => a / b };

/** Terms with operators between them, worked out as at school. */
function workedOut([first, ...rest]) {
  const sums = [['+', first]];
  for (const [operator, value] of rest) {
    if ('+−'.includes(operator)) sums.push([operator, value]);
    else sums.at(-1)[1] = OPERATIONS[operator](sums.at(-1)[1], value);
  }
  return sums.reduce((total, [operator, value]) => OPERATIONS[operator](total, value), 0);
}

const number = fc.integer({ min: 2, max: 25 }).map((value) => ({ value, xml: run(value) }));
const fractionOf = ([top, bottom]) => ({
  value: top.value / bottom.value,
  xml: tag('f', tag('num', top.xml), tag('den', bottom.xml)),
});
const simpleFraction = fc.tuple(number, number).map(fractionOf);

const { sum: anyEquation } = fc.letrec((tie) => ({
  term: fc.oneof(
    { maxDepth: 2 },
    number,
    fc.tuple(tie('sum'), tie('sum')).map(fractionOf),
    fc.tuple(number, simpleFraction).map(([a, b]) => ({ value: a.value + b.value, xml: a.xml + b.xml })),
    tie('sum').map(({ value, xml }) => ({
      value: Math.sqrt(value),
      xml: tag('rad', tag('deg'), tag('e', xml)),
    })),
    fc.oneof(number, simpleFraction).map(({ value, xml }) => ({
      value: value ** 3,
      xml: tag('sSup', tag('e', xml), tag('sup', run(3))),
    })),
  ),
  sum: fc
    .tuple(tie('term'), fc.array(fc.tuple(fc.constantFrom(...'+−×÷'), tie('term')), { maxLength: 1 }))
    .map(([first, rest]) => ({
      value: workedOut([first.value, ...rest.map(([operator, { value }]) => [operator, value])]),
      xml: first.xml + rest.map(([operator, { xml }]) => run(operator) + xml).join(''),
    })),
}));

/** Reads a line from left to right. A mixed number is a sum, so only brackets hold it together in a product. */
function valueOfLine(line) {
  const tokens = line.replaceAll('/', '÷').match(/\d+ \d+÷\d+|\d+|\S/g);
  const atom = () => {
    const token = tokens.shift();
    if (token === '√') return Math.sqrt(power());
    if (token !== '(') return token.split(' ').reduce((total, part) => total + valueOfFraction(part), 0);
    const value = sum();
    tokens.shift();
    return value;
  };
  const power = () => {
    const base = atom();
    return tokens[0] === '³' && tokens.shift() ? base ** 3 : base;
  };
  const sum = () => {
    const terms = [power()];
    while (tokens[0] in OPERATIONS) terms.push([tokens.shift(), power()]);
    return workedOut(terms);
  };
  return sum();
}
const valueOfFraction = (text) => text.split('÷').map(Number).reduce(OPERATIONS['÷']);

async function dealt(xml) {
  const third = `<w:p><w:r><w:t>front</w:t><w:tab/></w:r>${tag('oMath', xml)}</w:p>`;
  const file = wordFile(['a\tb', 'c\td'].map(paragraphXml).join('') + third);
  return (await reading(file, 'a.docx', { header: false, keepLong: true })).pairs[2]?.back;
}

/** The line without each pair of brackets in turn. Those round a mixed number, or a power under a root, are for the eye. */
function withOnePairLess(line) {
  const opened = [];
  return [...line].flatMap((sign, place) => {
    if (sign === '(') opened.push(place);
    if (sign !== ')') return [];
    const start = opened.pop();
    const inside = line.slice(start + 1, place);
    if (/\d \d/.test(inside) || (line[start - 1] === '√' && inside.endsWith('³'))) return [];
    return line.slice(0, start) + inside + line.slice(place + 1);
  });
}

const isClose = (a, b) => Math.abs(a - b) <= 1e-11 * Math.abs(b);

test('both forms have one value, and every bracket is needed for it', async () => {
  const property = fc.asyncProperty(anyEquation, async ({ value, xml }) => {
    const line = await dealt(xml);
    fc.pre(line !== undefined && Number.isFinite(value) && Math.abs(value) > 1e-3 && Math.abs(value) < 1e4);
    expect([line, isClose(valueOfLine(line), value)]).toEqual([line, true]);
    // With equal numbers, two different sums may come to the same.
    const numbers = line.match(/\d+/g);
    if (new Set(numbers).size < numbers.length) return;
    expect([line, withOnePairLess(line).filter((less) => isClose(valueOfLine(less), value))]).toEqual([
      line,
      [],
    ]);
  });
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 400) });
});
