// Every piece of text that a file shows is on a card, or is named as left out.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DeckFault } from '../../src/decks/fault.ts';
import { summaryText } from '../../src/ui/list-summary.ts';
import { ENGLISH } from '../../src/ui/words/english.ts';
import { anyFile, FORMATS, WORD } from '../support/generated-lists.ts';
import { reading } from '../support/lists.ts';

const RUNS = Number(process.env.RUNS ?? 120);

const anyAnswers = fc.oneof(
  fc.constant({}),
  fc.record(
    {
      sheet: fc.constantFrom('2', 'paragraphs'),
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

const wordsIn = (value) => new Set(JSON.stringify(value).match(WORD));
const omittedTexts = (list) => list.omitted().map(({ text }) => text);

describe.each(FORMATS)('in any %s file', (format) => {
  test('each word is dealt or named', async () => {
    const property = fc.asyncProperty(anyFile(format), anyAnswers, async (file, answers) => {
      const list = await read(file, answers);
      fc.pre(list !== undefined);
      const dealt = wordsIn(list.pairs);
      const named = wordsIn(omittedTexts(list));
      expect(file.words.filter((word) => dealt.has(word) === named.has(word))).toEqual([]);
      expect(list.omitted().filter(({ line, reason }) => !line || !reason)).toEqual([]);
      if (named.size > 0) expect(summaryText(list.report, ENGLISH)).not.toContain('skipped nothing');
    });
    await fc.assert(property, { numRuns: RUNS });
  });

  test('a copy has the chosen part and columns, and nothing else', async () => {
    const property = fc.asyncProperty(anyFile(format), anyAnswers, async (file, answers) => {
      const list = await read(file, answers);
      fc.pre(list !== undefined);
      const copied = wordsIn(list.copy());
      const wordsOmittedAs = (...reasons) => [
        ...wordsIn(list.omitted().flatMap(({ reason, text }) => (reasons.includes(reason) ? text : []))),
      ];
      const isCopied = (word) => copied.has(word);
      expect(wordsOmittedAs('other-part', 'other-column', 'struck-out').filter(isCopied)).toEqual([]);
      expect([...wordsIn(list.pairs)].filter((word) => !isCopied(word))).toEqual([]);
      expect(wordsOmittedAs('no-separator', 'heading').filter((word) => !isCopied(word))).toEqual([]);
    });
    await fc.assert(property, { numRuns: RUNS });
  });

  test('no part is dealt unasked while another has more pairs', async () => {
    const property = fc.asyncProperty(anyFile(format), async (file) => {
      const list = await read(file, {});
      const part = list?.decisions.find(({ topic }) => topic === 'sheet' || topic === 'part');
      if (!part || part.certainty === 'unsure' || list.fault) return;
      for (const { name } of part.choices) {
        const other = await read(file, { sheet: name });
        const pairs = other?.fault ? [] : (other?.pairs ?? []).filter(({ front, back }) => front !== back);
        expect(pairs.length).toBeLessThanOrEqual(list.pairs.length);
      }
    });
    await fc.assert(property, { numRuns: RUNS });
  });
});
