import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { dealDeck, deckBoard } from '../../src/decks/deal.ts';
import { DeckFault } from '../../src/decks/fault.ts';
import { countDisjoint, disjointPairs } from '../../src/decks/matching.ts';
import { faceSizeOf, shapeFor } from '../../src/decks/shape.ts';
import { widthOf } from '../../src/text/width.ts';
import { ENGLISH } from '../../src/ui/words/english.ts';
import { builtInDecks, chiSquared, facesOf } from '../support/deals.ts';

const BUILT_IN_DECKS = builtInDecks(true);
const builtIn = (name) => BUILT_IN_DECKS.find((deck) => deck.name === name);
function dealerFor(deck, pairs) {
  const board = deckBoard(deck, pairs);
  return (seed) => dealDeck(board, seed);
}
const deckOf = (...lines) => ({ name: 'test', pairs: lines.map(([front, back]) => ({ front, back })) });

test.each(BUILT_IN_DECKS.filter(({ name }) => name !== 'counting'))('$name can deal 18 pairs', (deck) => {
  expect(dealerFor(deck, 18)('s').cards).toHaveLength(36);
});

test('each picture is one emoji, two columns wide', () => {
  const pictures = Object.keys(ENGLISH.pictures);
  expect(pictures.filter((face) => !/^\p{Emoji_Presentation}$/u.test(face) || widthOf(face) !== 2)).toEqual(
    [],
  );
});

test('in any order, as many pairs are found as were promised, and they share no face', () => {
  const face = fc.constantFrom(...'abcdefghijkl');
  const anyPairs = fc.array(fc.record({ front: face, back: face }), { maxLength: 20, size: 'max' });
  const property = fc.property(anyPairs, fc.integer({ min: 2, max: 12 }), (pairs, limit) => {
    const wanted = countDisjoint(pairs, limit);
    const chosen = disjointPairs(pairs.toReversed(), wanted, pairs);
    const faces = chosen.flatMap(({ front, back }) => [...new Set([front, back])]);
    expect(chosen).toHaveLength(wanted);
    expect(new Set(faces).size).toBe(faces.length);
  });
  fc.assert(property, { numRuns: 400 });
});

test('a pair that would rule out two others gives way to them', () => {
  const { pairs } = deckOf('bc', 'cd', 'ab', 'de');
  expect(disjointPairs(pairs, 2, pairs)).toEqual(pairs.slice(2));
});

test('2×6 and 3×4 never meet, and no count is dealt that would need it', () => {
  const products = new Set(builtIn('times-tables').pairs.map(({ back }) => back)).size;
  const deal = dealerFor(builtIn('times-tables'), products);
  for (const seed of 'abcdef') expect(new Set(facesOf(deal(seed))).size).toBe(2 * products);
  expect(() => dealerFor(builtIn('times-tables'), products + 1)).toThrow(`has only ${products} pairs`);
});

test('faces that differ only in case count as shared', () => {
  expect(() => dealerFor(deckOf(['Dog', 'perro'], ['dog', 'can']))).toThrow(DeckFault);
});

test('the usual count is 8, or all of a smaller deck', () => {
  expect(dealerFor(builtIn('capitals'))('s').cards).toHaveLength(16);
  expect(dealerFor(deckOf('ab', 'cd', 'ce', 'fg'))('s').cards).toHaveLength(6);
});

test('each pair is as likely to be dealt as any other', () => {
  const deal = dealerFor(builtIn('animals'), 2);
  const topLeft = range(4000).map((seed) => facesOf(deal(`${seed}`))[0]);
  expect(chiSquared(topLeft, 20)).toBeLessThan(43.82);
});

test('a board has no NIL where a fair rectangle exists', () => {
  const shapes = range(17).map((index) => shapeFor(faceSizeOf(builtIn('animals').pairs), index + 2));
  expect(shapes.map(({ columns, rows }) => `${columns}x${rows}`).join(' ')).toBe(
    '2x2 3x2 4x2 5x2 4x3 5x3 4x4 6x3 5x4 6x4 6x4 7x4 7x4 6x5 8x4 7x5 6x6',
  );
});

test('too many long pairs are refused with the number that fit', () => {
  const deck = deckOf(...range(30).map((index) => [`${index}`.padEnd(40, 'x'), `${index}`]));
  expect(() => dealerFor(deck, 30)).toThrow(/only \d+ pairs of test fit the board/);
  expect(dealerFor(deck)('s').cards).toHaveLength(16);
});
