import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardToPointAt } from '../../src/bots/knowledge.ts';
import { dealSymbols, Game } from '../../src/core/index.ts';
import { anyDeal, flipCells, letters } from '../support/deals.ts';
import { duel, playOut } from '../support/tournament.ts';

function pointedAfter(seats, ...cells) {
  const game = new Game(letters('ABC/DAB/CD'), seats);
  flipCells(game, ...cells);
  return cardToPointAt({ rules: 'level-2', view: game.view(), history: game.history() });
}

test('it points only at a face-down card that has been shown, and that makes a pair with another', () => {
  let pointed = 0;
  fc.assert(
    fc.property(anyDeal(), fc.string(), (dealt, seed) => {
      playOut(dealt, ['easy', 'medium'], seed, (_, knowledge) => {
        const { view, history } = knowledge;
        const cell = cardToPointAt(knowledge);
        if (cell === undefined) return;
        pointed++;
        const { value } = history.find((flip) => flip.cell === cell);
        const mates =
          history.length % 2
            ? history.slice(-1)
            : history.filter((flip) => view.cells[flip.cell].state === 'down');
        expect(view.cells[cell].state).toBe('down');
        expect(mates.some((mate) => mate.value === value && mate.cell !== cell)).toBe(true);
        expect(view.scores[view.turn]).toBeLessThanOrEqual(view.scores[1 - view.turn]);
      });
    }),
    { numRuns: 20 },
  );
  expect(pointed).toBeGreaterThan(100);
});

test('it points at a known pair, and then at the mate of whichever card is up', () => {
  expect(pointedAfter(2, 0, 1)).toBeUndefined();
  expect([0, 4]).toContain(pointedAfter(2, 0, 1, 2, 4));
  expect(pointedAfter(2, 0, 1, 2, 4, 5)).toBe(1);
  expect(pointedAfter(2, 0, 1, 2, 4, 3)).toBeUndefined();
});

test('it rests while its player leads, and a player alone leads nobody', () => {
  expect(pointedAfter(2, 0, 1, 2, 4, 0, 4, 5)).toBeUndefined();
  expect(pointedAfter(1, 0, 1, 2, 4, 0, 4, 5)).toBe(1);
});

test('with it, a forgetful child wins a fair share against the medium bot', () => {
  const winsOf = (child) =>
    duel(child, 'medium', 'symbols', (seed) => dealSymbols(4, 4, seed), 300).shareOfWins;
  expect(winsOf('easy')).toBeLessThan(0.1);
  expect(winsOf('helped')).toSatisfy((share) => share > 0.35 && share < 0.55);
});
