// Every piece of text that a file shows is on a card, or is named as left out.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DeckFault } from '../../src/decks/fault.ts';
import { summaryText } from '../../src/ui/list-summary.ts';
import { ENGLISH } from '../../src/ui/words/english.ts';
import { anyFile, FORMATS, WORD } from '../support/generated-lists.ts';
import { reading } from '../support/lists.ts';
import { casesOf } from '../support/reached.ts';

const RUNS = Number(process.env.RUNS ?? 120);

const ONE_PART = ['txt', 'csv', 'tsv'];
const CAN_STRIKE = ['md', 'html', 'docx'];

const anyAnswers = fc.oneof(
  fc.constant({}),
  fc.record(
    {
      partNumber: fc.nat(3),
      columns: fc.constantFrom('1,2', '3,2'),
      layout: fc.constantFrom('items', 'two-lines', 'any-sign'),
      header: fc.boolean(),
      skip: fc.nat(3),
      continued: fc.boolean(),
      lastCell: fc.boolean(),
    },
    { requiredKeys: [] },
  ),
);

/** Undefined, if the file is refused, or the answers don't suit it. */
async function read({ name, bytes }, answers) {
  try {
    return await reading(bytes, name, answers);
  } catch (error) {
    if (!(error instanceof DeckFault)) throw error;
  }
}

const partChoiceIn = (list) => list?.decisions.find(({ topic }) => topic === 'sheet' || topic === 'part');

/** `partNumber` picks one of the parts that the file offers. */
async function answered(file, { partNumber, ...answers }) {
  const choices = partNumber === undefined ? undefined : partChoiceIn(await read(file, {}))?.choices;
  return read(file, { ...answers, sheet: choices?.[partNumber % choices.length].name });
}

const wordsIn = (value) => new Set(JSON.stringify(value).match(WORD));
const wordsOmittedAs = (list, ...reasons) => [
  ...wordsIn(list.omitted().flatMap(({ reason, text }) => (reasons.includes(reason) ? text : []))),
];

describe.each(FORMATS)('in any %s file', (format) => {
  /** Checks each reading of each file, and that there were hard ones among them. */
  async function checkAnyReading(check) {
    const cases = casesOf(
      ...['answers', 'media', 'cloze', 'damaged', 'other-column'],
      ...(ONE_PART.includes(format) ? [] : ['other-part', 'a chosen part']),
      ...(CAN_STRIKE.includes(format) ? ['struck-out'] : []),
      ...(format === 'docx' ? ['margins'] : []),
    );
    const property = fc.asyncProperty(anyFile(format), anyAnswers, async (file, answers) => {
      const list = await answered(file, answers);
      fc.pre(list !== undefined);
      check(list, file);
      cases.note({
        answers: Object.keys(answers).length > 1,
        'a chosen part': answers.partNumber !== undefined && partChoiceIn(list),
        margins: list.omitted().some(({ part }) => part?.kind === 'margins'),
      });
      for (const { reason } of list.omitted()) cases.note({ [reason]: true });
    });
    await fc.assert(property, { numRuns: RUNS });
    cases.expectAll();
  }

  test('each word is dealt or named', () =>
    checkAnyReading((list, file) => {
      const dealt = wordsIn(list.pairs);
      const named = wordsIn(list.omitted().map(({ text }) => text));
      expect(file.words.filter((word) => dealt.has(word) === named.has(word))).toEqual([]);
      expect(list.omitted().filter(({ line, reason }) => !line || !reason)).toEqual([]);
      if (named.size > 0) expect(summaryText(list.report, ENGLISH)).not.toContain('skipped nothing');
    }));

  test('a copy has the chosen part and columns, and nothing else', () =>
    checkAnyReading((list) => {
      const copied = wordsIn(list.copy());
      const isCopied = (word) => copied.has(word);
      expect(wordsOmittedAs(list, 'other-part', 'other-column', 'struck-out').filter(isCopied)).toEqual([]);
      expect([...wordsIn(list.pairs)].filter((word) => !isCopied(word))).toEqual([]);
      expect(wordsOmittedAs(list, 'no-separator', 'heading').filter((word) => !isCopied(word))).toEqual([]);
    }));
});

test.each(FORMATS.filter((format) => !ONE_PART.includes(format)))(
  'no part of any %s file is dealt unasked while another has more pairs',
  async (format) => {
    const cases = casesOf('several parts with pairs', 'one of several parts dealt unasked');
    const property = fc.asyncProperty(anyFile(format), async (file) => {
      const list = await read(file, {});
      const part = partChoiceIn(list);
      fc.pre(part !== undefined);
      const counts = [];
      for (const { name } of part.choices) {
        const other = await read(file, { sheet: name });
        const pairs = other?.fault ? [] : (other?.pairs ?? []);
        counts.push(pairs.filter(({ front, back }) => front !== back).length);
      }
      const isDealtUnasked = part.certainty !== 'unsure' && !list.fault;
      if (isDealtUnasked) expect(Math.max(...counts)).toBeLessThanOrEqual(list.pairs.length);
      cases.note({
        'several parts with pairs': counts.filter(Boolean).length > 1,
        'one of several parts dealt unasked': isDealtUnasked,
      });
    });
    await fc.assert(property, { numRuns: RUNS });
    cases.expectAll();
  },
);
