import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealLevel1 } from '../../src/core/dealing.ts';
import { range } from '../../src/core/grid.ts';
import { pairKey } from '../../src/decks/deck.ts';
import { countDisjoint } from '../../src/decks/matching.ts';
import { lessonBoard } from '../../src/history/learning/lesson-board.ts';
import { roundOf } from '../support/deals.ts';
import { dayNumber, simulateLessons, takeLesson, wordList } from '../support/learners.ts';

test('a day brings 8 new pairs, once, and what is due comes first', async () => {
  const [pairs, games] = [wordList(20), []];
  const sizes = [];
  for (const day of [0, 0.1, 1]) {
    const { toReview, toMeet } = await takeLesson(pairs, games, dayNumber(day));
    sizes.push([toReview.length, toMeet.map(({ front }) => front).at(0), toMeet.length]);
  }
  expect(sizes).toEqual([
    [0, 'word 0', 8],
    [0, undefined, 0],
    [8, 'word 8', 8],
  ]);
});

test('after a month away all is reviewed, and nothing new comes that day, even in a second lesson', async () => {
  const [pairs, games] = [wordList(60), []];
  for (const day of range(4)) await takeLesson(pairs, games, dayNumber(day));
  const lessons = [
    await takeLesson(pairs, games, dayNumber(34)),
    await takeLesson(pairs, games, dayNumber(34.1)),
  ];
  expect(lessons).toMatchObject([{ size: 32, toMeet: [], after: { due: 0, known: 32 } }, { size: 0 }]);
});

test('whatever faces the pairs share, every answer on a board counts, and each pair is asked once', () => {
  const pair = fc.record({
    front: fc.nat(40).map((n) => `word ${n}`),
    back: fc.nat(5).map((n) => `Wort ${n}`),
  });
  const list = fc.uniqueArray(pair, { minLength: 3, maxLength: 30, selector: pairKey });
  return fc.assert(
    fc.asyncProperty(list, async (pairs) => {
      fc.pre(countDisjoint(pairs, 4) === 4);
      const games = [];
      const { toMeet } = await takeLesson(pairs, games, dayNumber(0));
      const evidence = games.flatMap((game) => game.evidence);
      expect(evidence.map(({ key }) => key).sort()).toEqual(toMeet.map(pairKey).sort());
      expect(evidence.flatMap(({ sightings }) => sightings).filter(({ counts }) => !counts)).toEqual([]);
    }),
  );
});

test('a missed pair goes to the back, until it is right', () => {
  const flips = (...values) => values.map((value) => ({ value }));
  const { script } = lessonBoard(
    roundOf({ rules: 'level-1', deal: dealLevel1('s'), players: [{ name: 'Ann' }] }),
    [4, 5],
    0,
  );
  expect(script.nextFlip(flips())).toBe(4);
  expect(script.nextFlip(flips(0, 1))).toBe(5);
  expect(script.nextFlip(flips(0, 1, 1, 1))).toBe(4);
  expect(script.isOver(flips(0, 1, 1, 1))).toBe(false);
  expect(script.isOver(flips(0, 1, 1, 1, 0, 0))).toBe(true);
});

test('one who guesses has at most 5% known on day 30', async () => {
  expect((await simulateLessons({ days: 30, seed: '1' })).at(-1).after.known).toBeLessThanOrEqual(10);
});

test('one who knows everything has it all known by day 27, and known never shrinks', async () => {
  const known = (await simulateLessons({ days: 27, missRate: 0, seed: '1' })).map(({ after }) => after.known);
  expect(known.at(-1)).toBe(200);
  expect(known).toEqual(known.toSorted((a, b) => a - b));
});

test('one who misses a quarter has short lessons, ends each with nothing due, and sees all by day 90', async () => {
  const lessons = await simulateLessons({ days: 90, missRate: 0.25, seed: '1' });
  expect(lessons.filter(({ size, after }) => size > 55 || after.due > 0)).toEqual([]);
  expect(lessons.at(-1).after.seen).toBe(200);
});
