import { expect, test } from 'vitest';
import { wrap } from '../../src/text/wrap.ts';

test.each([
  ['enormous,gigantic,tremendous', 20, ['enormous,gigantic,', 'tremendous']],
  ['miniature/microscopic;tiny', 13, ['miniature/', 'microscopic;', 'tiny']],
  ['a big/large one', 10, ['a', 'big/large', 'one']],
  ['コンピューター', 10, ['コンピュー', 'ター']],
  ['コンピューター', 12, ['コンピュー', 'ター']],
  ['食べる（たべる）', 14, ['食べる（たべ', 'る）']],
  ['食べる（たべる）', 8, ['食べる', '（たべ', 'る）']],
  ['1,000,000/2', 9, ['1,000,00-', '0/2']],
])('%s wraps at %i columns as %j', (text, width, lines) => {
  expect(wrap(text, width)).toEqual(lines);
});
