import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../../src/core/game.ts';
import { positionOf, range } from '../../src/core/grid.ts';
import { anyDeal, flipCells, letters } from '../support/deals.ts';

test('a match scores and keeps the turn', () => {
  const game = new Game(letters('AB/AB'), 2);
  expect(flipCells(game, 0, 2).map(({ kind }) => kind)).toEqual(['opened', 'matched']);
  expect(game.view()).toMatchObject({ scores: [1, 0], turn: 0, over: false, winners: [] });
});

test('a miss turns back just its two cards', () => {
  const game = new Game(letters('AAB/CBC/DD'), 2);
  flipCells(game, 0, 1);
  const before = game.view().cells;
  expect(flipCells(game, 2, 3)[1]).toMatchObject({
    kind: 'missed',
    first: { face: 'B' },
    second: { face: 'C' },
  });
  expect(game.view().cells).toEqual(before);
});

test('the turn goes round to the first player', () => {
  const game = new Game(letters('AB/AB'), 3);
  const turns = range(4).map(() => flipCells(game, 0, 1) && game.view().turn);
  expect(turns).toEqual([1, 2, 0, 1]);
});

test('any two of four equal letters match', () => {
  const game = new Game(letters('AA/AA'), 2);
  expect(flipCells(game, 0, 3, 1, 2).map(({ kind }) => kind)).toEqual([
    'opened',
    'matched',
    'opened',
    'matched',
  ]);
});

test('each refusal has its reason, and leaves the first card up', () => {
  const game = new Game(letters('WEP/KWO/KO'), 2);
  flipCells(game, 0, 4, 1);
  const reasons = flipCells(game, 9, 8, 1, 0).map(({ reason }) => reason);
  expect(reasons).toEqual(['outside', 'nil', 'same-card', 'face-up']);
  expect(game.view().cells[1]).toEqual({ state: 'open', face: 'E' });
});

test('two singles end the game at once, face up', () => {
  const game = new Game(letters('AX/YA'), 2);
  flipCells(game, 0, 3);
  expect(game.view()).toMatchObject({ over: true, winners: [0] });
  expect(game.view().cells.map(({ state }) => state)).toEqual(['claimed', 'open', 'open', 'claimed']);
  expect(flipCells(game, 1)).toEqual([{ kind: 'refused', reason: 'game-over' }]);
});

test('playing leaves the deal untouched', () => {
  const deal = letters('AB/AB');
  flipCells(new Game(deal, 1), 0, 2);
  expect(deal.cards.filter((card) => card.isFlipped())).toEqual([]);
});

test('a game needs 1 to 8 players and a pair', () => {
  for (const seats of [0, 9, 1.5]) expect(() => new Game(letters('AB/AB'), seats)).toThrow(RangeError);
  expect(() => new Game(letters('AB/CD'), 2)).toThrow(/at least one pair/);
});

const coordinate = fc.oneof({ arbitrary: fc.integer({ min: -1, max: 8 }), weight: 9 }, fc.double());
const anyPicks = fc.array(fc.oneof(fc.record({ row: coordinate, column: coordinate }), fc.constant('peek')), {
  maxLength: 150,
  size: 'max',
});

/** Plays wild picks, mixed with cheating ones so that games get finished, and checks every step. */
function atEveryStep(check) {
  const property = fc.property(
    anyDeal(),
    fc.integer({ min: 1, max: 8 }),
    anyPicks,
    ({ deal }, seats, picks) => {
      const game = new Game(deal, seats);
      const values = deal.cards.map((card) => card.getValue());
      const taken = new Map();
      let open: number | undefined;
      for (const pick of picks) {
        const free = range(values.length).filter((cell) => !taken.has(cell) && cell !== open);
        const peeked = free.find((cell) => values[cell] === values[open]) ?? free.at(-1) ?? 0;
        const before = { view: game.view(), history: game.history() };
        const outcome = game.flip(pick === 'peek' ? positionOf(deal, peeked) : pick);
        if (outcome.kind !== 'refused') open = outcome.kind === 'opened' ? outcome.first.cell : undefined;
        if (outcome.second && values[outcome.first.cell] === values[outcome.second.cell]) {
          taken.set(outcome.first.cell, before.view.turn).set(outcome.second.cell, before.view.turn);
        }
        check({ game, view: game.view(), before, outcome, values, taken, open });
      }
    },
  );
  fc.assert(property);
}

test('scores equal pairs taken', () => {
  atEveryStep(({ view, taken }) => {
    const cardsOf = (seat) => [...taken.values()].filter((owner) => owner === seat).length;
    expect(view.scores).toEqual(view.scores.map((_, seat) => cardsOf(seat) / 2));
  });
});

test('a refusal changes nothing', () => {
  atEveryStep(({ game, view, before, outcome }) => {
    if (outcome.kind === 'refused') expect({ view, history: game.history() }).toEqual(before);
  });
});

test('the view holds no hidden face', () => {
  atEveryStep(({ view, values, taken, open }) => {
    const hidden = range(values.length).filter((cell) => !view.over && !taken.has(cell) && cell !== open);
    expect(hidden.map((cell) => view.cells[cell])).toEqual(hidden.map(() => ({ state: 'down' })));
    expect(Object.keys(view).sort()).toEqual([
      'cells',
      'columns',
      'over',
      'rows',
      'scores',
      'turn',
      'winners',
    ]);
  });
});

test('the game ends exactly when no pair is left', () => {
  let endings = 0;
  atEveryStep(({ view, before, values, taken }) => {
    const left = values.filter((_, cell) => !taken.has(cell));
    expect(view.over).toBe(new Set(left).size === left.length);
    if (view.over && !before.view.over) endings++;
  });
  expect(endings).toBeGreaterThan(20);
});
