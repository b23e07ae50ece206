import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../../src/core/game.ts';
import { review } from '../../src/core/review.ts';
import { anyDeal, flipCells, letters } from '../support/deals.ts';
import { playOut } from '../support/tournament.ts';

function reviewOf(text, seats, ...turns) {
  const game = new Game(letters(text), seats);
  flipCells(game, ...turns.flat());
  return review(game.history(), seats);
}

test('each kind of turn is counted', () => {
  const turns = [
    [0, 1], // Seat 0 knows nothing.
    [2, 4], // Seat 1 turns up a new letter, then the mate of cell 0.
    [3, 1], // Seat 0 overlooks that known pair.
    [0, 4], // Seat 1 takes it,
    [5, 1], // remembers the mate of a new card,
    [6, 3], // and then forgets one.
  ];
  expect(reviewOf('ABC/DAB/CD', 2, ...turns)).toEqual([
    { pairs: 0, turns: 2, longestRun: 0, chances: 1, chancesTaken: 0, lucky: 0 },
    { pairs: 2, turns: 4, longestRun: 2, chances: 3, chancesTaken: 2, lucky: 0 },
  ]);
});

test('a pair whose second card was never shown is lucky, and no chance', () => {
  expect(reviewOf('AB/AB', 1, [0, 1], [0, 2])[0]).toMatchObject({ lucky: 1, chances: 0 });
});

test('two cards of a four that are taken are no mates for the third', () => {
  expect(reviewOf('AAAA/BBCC/DDEE/FFGG', 1, [0, 1], [2, 4])[0]).toMatchObject({ pairs: 1, chances: 0 });
});

test('pairs are the scores, and a perfect memory has full recall', () => {
  const property = fc.property(anyDeal(), fc.string(), (dealt, seed) => {
    const game = playOut(dealt, ['easy', 'expert'], seed);
    const [easy, expert] = review(game.history(), 2);
    expect([easy.pairs, expert.pairs]).toEqual(game.view().scores);
    expect(easy.turns + expert.turns).toBe(game.history().length / 2);
    expect(expert.chancesTaken).toBe(expert.chances);
    expect(expert.chancesTaken + expert.lucky).toBe(expert.pairs);
  });
  fc.assert(property);
});

test('a miss ends a run', () => {
  const turns = [
    [0, 1],
    [2, 4],
    [2, 3],
    [4, 6],
    [4, 5],
    [6, 7],
  ];
  expect(reviewOf('AAB/BCC/DD', 1, ...turns)[0]).toMatchObject({ pairs: 4, longestRun: 2 });
});
