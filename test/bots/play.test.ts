import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOT_LEVELS, botPick } from '../../src/bots/bot.ts';
import { parFor } from '../../src/bots/solver.ts';
import { dealLevel1, dealSymbols } from '../../src/core/dealing.ts';
import { Game } from '../../src/core/game.ts';
import { range } from '../../src/core/grid.ts';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { anyDeal, flipCells, letters } from '../support/deals.ts';
import { duel, playOut } from '../support/tournament.ts';

const anyTable = fc.array(fc.constantFrom(...BOT_LEVELS), { minLength: 1, maxLength: 8 });
const fourByFour = (seed) => dealSymbols(4, 4, seed);

function choiceAfter(level, { rules, deal }, seats, cells, seed = 's') {
  const game = new Game(deal, seats);
  flipCells(game, ...cells);
  return botPick(level, { rules, view: game.view(), history: game.history() }, seed);
}

test('every table of bots finishes every game, with legal picks only', () => {
  fc.assert(fc.property(anyDeal(), anyTable, (dealt, table) => playOut(dealt, table, 's').view().over));
});

test('rearranging the unseen cards never changes a pick', () => {
  const property = fc.property(anyDeal(), anyTable, fc.nat(), fc.string(), (dealt, table, stop, seed) => {
    const history = playOut(dealt, table, seed).history();
    const next = history[stop % history.length];
    const cells = history.slice(0, history.indexOf(next)).map(({ cell }) => cell);
    const unseen = shuffled(
      dealt.deal.cards.filter((_, cell) => !cells.includes(cell)),
      seededRandom(seed),
    );
    const cards = dealt.deal.cards.map((card, cell) => (cells.includes(cell) ? card : unseen.pop()));
    const rearranged = { ...dealt, deal: { ...dealt.deal, cards } };
    expect(choiceAfter(table[next.seat], rearranged, table.length, cells, seed).cell).toBe(next.cell);
  });
  fc.assert(property);
});

test('the expert cannot tell whether a level 2 deck has singles', () => {
  const picks = (text) =>
    range(7).map((flips) =>
      choiceAfter('expert', { rules: 'level-2', deal: letters(text) }, 2, range(flips)),
    );
  expect(picks('ABCD/EFGH/ABCD/EFGH')).toEqual(picks('ABCD/EFGH/ABCD/EFGZ'));
});

test('the expert passes with the cards seen last, but never straight after a pass', () => {
  const dealt = { rules: 'symbols', deal: letters('ABCD/EFGH/ABCD/EFGH') };
  const sevenKnown = [0, 1, 2, 3, 4, 5, 6, 0];
  expect(choiceAfter('expert', dealt, 2, sevenKnown)).toEqual({ cell: 0, safe: true });
  expect(choiceAfter('expert', dealt, 2, [...sevenKnown, 0])).toEqual({ cell: 6, safe: true });
  expect(choiceAfter('expert', dealt, 2, [...sevenKnown, 0, 6]).cell).toBeGreaterThan(6);
  expect(choiceAfter('expert', dealt, 3, sevenKnown).cell).toBeGreaterThan(6);
});

test('alone, the expert plays to par', () => {
  const turns = range(1000).map(
    (game) =>
      playOut({ rules: 'symbols', deal: fourByFour(`${game}`) }, ['expert'], 's').history().length / 2,
  );
  expect(turns.reduce((sum, count) => sum + count) / 1000).toBeCloseTo(parFor(8), 1);
});

test.each([
  ['medium', 'easy', 0.78],
  ['hard', 'medium', 0.7],
  ['expert', 'hard', 0.55],
])('%s beats %s', (challenger, holder, least) => {
  expect(duel(challenger, holder, 'level-1', dealLevel1, 1000).points).toBeGreaterThan(least);
});

test.each([
  [3, 0.37],
  [4, 0.25],
])('among %i, the expert wins more than its share against greedy players', (seats, least) => {
  const won = range(1200).filter((game) => {
    const table = range(seats).map((seat) => (seat === game % seats ? 'expert' : 'greedy'));
    const { winners } = playOut({ rules: 'symbols', deal: fourByFour(`${game}`) }, table, `${game}`).view();
    return winners.length === 1 && table[winners[0]] === 'expert';
  });
  expect(won.length / 1200).toBeGreaterThan(least);
});
