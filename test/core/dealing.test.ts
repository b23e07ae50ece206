import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lettersPlace } from '../../src/cli/options.ts';
import { dealLevel1, dealLevel2, dealSymbols, groupSizes } from '../../src/core/dealing.ts';
import { range } from '../../src/core/grid.ts';
import { below, seededRandom, shuffled } from '../../src/core/random.ts';
import { followsRules } from '../../src/core/rules.ts';
import { roundFor } from '../../src/game/round.ts';
import { anyDeal, chiSquared, facesOf, letters } from '../support/deals.ts';

// The chi-squared limits below are the 99.9th percentiles.
const seeds = range(12_000).map(String);

test('every deal follows its rules, with an id for each card and a face for each value', () => {
  fc.assert(
    fc.property(anyDeal(16), ({ rules, deal }) => {
      const distinct = (read) => new Set(deal.cards.map(read)).size;
      expect(followsRules(deal, rules)).toBe(true);
      expect(distinct((card) => card.getId())).toBe(deal.cards.length);
      expect(distinct((card) => card.getFace())).toBe(distinct((card) => card.getValue()));
    }),
  );
});

test.each([
  ['HSIS/VGTT/OGVI/OIIH', true, false],
  ['AABB/CCDD/EEFF/GGHH', true, true],
  ['AABB/CCDD/EEFF/GGHX', false, true],
  ['AABB/CCDD/EEFF/WXYZ', false, false],
  ['AAAB/CCDD/EEFF/GGHH', false, false],
  ['AAAA/AADD/EEFF/GGHH', false, false],
  ['AA/AA', false, false],
])('%s: level 1 %s, level 2 %s', (text, ...legal) => {
  expect(['level-1', 'level-2'].map((rules) => followsRules(letters(text), rules))).toEqual(legal);
});

test('sizes outside the rules are refused', () => {
  for (const size of [1, 8, 2.5]) expect(() => dealLevel2(size, 'seed')).toThrow(RangeError);
  expect(() => dealSymbols(16, 16, 'seed')).toThrow(RangeError);
});

test.each([2, 7])('a fair coin gives level 2 its singles at size %i', (size) => {
  const hasSingles = seeds.map((seed) => groupSizes(dealLevel2(size, seed).cards).includes(1));
  expect(chiSquared(hasSingles, 2)).toBeLessThan(10.83);
});

test("a fair coin gives level 1's twos and fours", () => {
  const chance = (room, fours) => {
    if (room <= 2) return Number(fours === 0);
    return (chance(room - 2, fours) + chance(room - 4, fours - 1)) / 2;
  };
  const fours = seeds.map((seed) => groupSizes(dealLevel1(seed).cards).filter((size) => size === 4).length);
  const distance = range(5).reduce((sum, count) => {
    const expected = chance(16, count) * seeds.length;
    return sum + (fours.filter((seen) => seen === count).length - expected) ** 2 / expected;
  }, 0);
  expect(distance).toBeLessThan(18.47);
});

test('every letter is as likely as any other', () => {
  const topLeft = seeds.map((seed) => facesOf(dealLevel1(seed))[0]);
  expect(chiSquared(topLeft, 26)).toBeLessThan(52.62);
});

test('the shuffle gives every order alike, even from neighbouring seeds', () => {
  const orders = seeds.map((seed) => shuffled([...'abcd'], seededRandom(seed)).join(''));
  expect(chiSquared(orders, 24)).toBeLessThan(49.73);
});

test('a draw from the uneven remainder is thrown away', () => {
  const draws = [2 ** 32 - 1, 5];
  expect(below(3, () => draws.shift() / 2 ** 32)).toBe(2);
});

test('each game of a run gets a fair new turn order', () => {
  const { setup } = lettersPlace({ players: 'a,b,c,d', level: '1', seed: 's' });
  const orders = range(6000).map((game) =>
    roundFor(setup, game + 1)
      .players.map(({ name }) => name)
      .join(''),
  );
  expect(chiSquared(orders, 24)).toBeLessThan(49.73);
});
