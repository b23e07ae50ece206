import { expect, test } from 'vitest';
import { NOTHING_SEEN } from '../../src/bots/odds.ts';
import { parFor, Solver } from '../../src/bots/solver.ts';
import { range } from '../../src/core/grid.ts';

const lead = (rules, cards) => {
  const solver = new Solver(rules, cards, 2);
  return (solver.share(NOTHING_SEEN, 0) - solver.share(NOTHING_SEEN, 1)).toFixed(6);
};

// Moves: 0 is two known cards, 1 is a new card and a known one, 2 is two new cards.
// With every pair known once, the new card always matches, so the last move is no choice.
test.each([
  [2, '-0.666667', '2.666667', '22'],
  [3, '-0.200000', '4.333333', '212'],
  [4, '-0.114286', '5.923810', '2212'],
  [5, '-0.028571', '7.552381', '21210'],
  [6, '0.001732', '9.162482', '211210'],
  [7, '0.052814', '10.779243', '2121210'],
  [8, '-0.033460', '12.392985', '22121210'],
  [12, '-0.019533', '18.849791', '221212121010'],
])('%i plain pairs: lead %s, par %s, moves %s', (pairs, ...expected) => {
  const solver = new Solver('symbols', 2 * pairs, 2);
  let seen = NOTHING_SEEN;
  const moves = range(pairs).map(() => {
    const passes = solver.passes(seen);
    seen = solver.odds.after(seen, 0);
    return passes ? 0 : solver.playsSafe(seen, 1) ? 1 : 2;
  });
  expect([lead('symbols', 2 * pairs), parFor(pairs).toFixed(6), moves.join('')]).toEqual(expected);
});

test.each([
  ['level-1', 16, '0.006104'],
  ['level-2', 8, '-0.136905'],
  ['level-2', 16, '-0.013671'],
  ['level-2', 48, '-0.009097'],
])('%s with %i cards: lead %s', (rules, cards, expected) => expect(lead(rules, cards)).toBe(expected));

test.each([
  ['symbols', 188, 8, 94],
  ['level-1', 16, 3, 8],
  ['level-2', 48, 4, 23.5],
])('%s with %i cards and %i seats shares out all %d pairs', (rules, cards, seats, pairs) => {
  const solver = new Solver(rules, cards, seats);
  const shares = range(seats).map((seat) => solver.share(NOTHING_SEEN, seat));
  expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(pairs, 6);
});
