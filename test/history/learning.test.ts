import fc from 'fast-check';
import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { expect, test } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { seededRandom } from '../../src/core/random.ts';
import { builtInDeck } from '../../src/decks/built-in.ts';
import { replay, roundFor } from '../../src/game/round.ts';
import { choosePairs } from '../../src/history/learning/choose-pairs.ts';
import { Learner, learnersAt, progressOf } from '../../src/history/learning/learner.ts';
import { dueAfter } from '../../src/history/learning/schedule.ts';
import { summarise } from '../../src/history/summary.ts';
import {
  dayNumber,
  gamesToSeeAll,
  lesson,
  recipeOf,
  simulate,
  waitsOf,
  wordList,
} from '../support/learners.ts';

const FOUR = wordList(4);
const fronts = (pairs) => pairs.map(({ front }) => front).sort();
const progressOn = (day, games, name = 'Ann') =>
  progressOf(new Learner({ name }, games, dayNumber(day)), FOUR);

/** The verdicts of each seat on each pair, after these faces have been flipped. */
function verdictsAfter(flips, setup = {}) {
  const pairs = [...'abc'].map((front) => ({ front, back: `${front}${front}` }));
  const round = roundFor({ ...recipeOf(pairs, 3), players: [{ name: 'Ann' }], seed: '', ...setup }, 1);
  const played = {
    ...round,
    flips: flips.split(' ').map((face) => round.deal.cards.findIndex((card) => card.getFace() === face)),
  };
  return Object.fromEntries(
    summarise(played, replay(played), dayNumber(0)).evidence.map(({ front, verdicts }) => [
      front,
      [...verdicts],
    ]),
  );
}

test.each([
  ['a lucky match is neither', 'a aa', {}, { a: [] }],
  ['a match with a mate that was shown is right', 'a b aa a', {}, { a: ['right'] }],
  ['a miss stands, though the pair is then taken', 'a b aa c a aa', {}, { a: ['wrong'] }],
  ['a helped match is neither', 'a b aa a', { players: [{ name: 'Ann', helped: true }] }, { a: [] }],
  ['face up, a first try that matches is right', 'a aa', { faceUp: true }, { a: ['right'] }],
  [
    'face up, a wrong pick counts against the first card',
    'a bb a aa b bb',
    { faceUp: true },
    { a: ['wrong'], b: ['right'] },
  ],
  [
    'each person has a verdict of their own',
    'a b aa a',
    { faceUp: true, players: [{ name: 'Ann' }, { name: 'Ben' }] },
    { a: ['wrong', 'right'] },
  ],
])('%s', (_, flips, setup, verdicts) => {
  expect(verdictsAfter(flips, setup)).toEqual(verdicts);
});

test('right answers put a pair off by 3, 14 and 57 days', () => {
  const games = [];
  for (const [day, due] of [
    [0, 3],
    [3, 17],
    [17, 74],
  ]) {
    games.push(lesson('Ann', FOUR, day));
    expect(progressOn(due - 0.1, games)).toMatchObject({ seen: 4, known: 4, due: 0 });
    expect(progressOn(due, games)).toMatchObject({ seen: 4, known: 0, due: 4 });
  }
});

test('any attempts give the date that the library gives when it is told of each in full', () => {
  const attempt = fc.record({ isRight: fc.boolean(), day: fc.double({ min: 0, max: 200, noNaN: true }) });
  const property = fc.property(fc.array(attempt, { minLength: 1 }), (unsorted) => {
    const attempts = unsorted
      .toSorted((a, b) => a.day - b.day)
      .map(({ isRight, day }) => ({ verdict: isRight ? 'right' : 'wrong', time: dayNumber(day) }));
    const scheduler = fsrs({ enable_short_term: false });
    const card = attempts.reduce(
      (before, { verdict, time }) =>
        scheduler.next(before, time, verdict === 'right' ? Rating.Good : Rating.Again).card,
      createEmptyCard(attempts[0].time),
    );
    expect(dueAfter(attempts)).toEqual(card.due);
  });
  fc.assert(property);
});

test('after the clock is set back, a wrong answer still counts', () => {
  const games = [lesson('Ann', FOUR, 30), lesson('Ann', FOUR, 2, ({ front }) => front === 'word 1')];
  expect(progressOn(2, games)).toMatchObject({
    known: 3,
    due: 0,
    hardest: [{ front: 'word 1', wrong: 1, right: 1 }],
  });
});

test('a board has unseen pairs for half, then the wrong, the due and the oldest', () => {
  const list = wordList(12);
  const games = [
    lesson('Ann', list.slice(0, 2), 0),
    lesson('Ann', list.slice(2, 4), 8),
    lesson('Ann', list.slice(4, 8), 9, ({ front }) => front === 'word 7'),
  ];
  const chosen = (pairs, count) =>
    fronts(
      choosePairs(
        recipeOf(pairs, count),
        [new Learner({ name: 'Ann' }, games, dayNumber(10))],
        seededRandom(''),
      ),
    );
  const of = (...numbers) => fronts(numbers.map((number) => list[number]));
  expect(chosen(list.slice(0, 9), 2)).toEqual(of(7, 8));
  expect(chosen(list.slice(0, 9), 4)).toEqual(of(7, 8, 0, 1));
  expect(chosen(list, 8).filter((front) => of(8, 9, 10, 11, 7, 0, 1).includes(front))).toHaveLength(7);
  expect(chosen(list.slice(0, 9), 6)).toEqual(of(7, 8, 0, 1, 2, 3));
});

test('two people who know different pairs are dealt what either needs', () => {
  const list = wordList(8);
  const games = [
    lesson('Ann', list, 0, ({ front }) => front === 'word 2'),
    lesson('Ben', list, 0, ({ front }) => front === 'word 5'),
  ];
  const learners = learnersAt([{ name: 'Ann' }, { name: 'Ben' }], games, dayNumber(0));
  expect(fronts(choosePairs(recipeOf(list, 2), learners, seededRandom('')))).toEqual(['word 2', 'word 5']);
  expect(learners.map((learner) => fronts(progressOf(learner, list).hardest))).toEqual([
    ['word 2'],
    ['word 5'],
  ]);
});

test('pairs that share a face never meet, and the board is always full', () => {
  const recipe = recipeOf(builtInDeck('times-tables', true).pairs, 20);
  const games = [];
  for (const day of range(8)) {
    const pairs = choosePairs(
      recipe,
      [new Learner({ name: 'Ann' }, games, dayNumber(day))],
      seededRandom(`${day}`),
    );
    expect(new Set(pairs.flatMap(Object.values)).size).toBe(40);
    games.push(lesson('Ann', pairs, day, ({ back }) => back % 12 === 0));
  }
});

test('of 200 pairs at 8 a game, one who misses nothing sees them all in a sitting of 25 games', () => {
  expect(gamesToSeeAll(simulate({ games: 25, missRate: 0, gamesADay: 100, seed: 'a' }))).toBe(25);
});

test.each([1, 100])('one who misses a quarter, at %i games a day, sees them all within 50', (gamesADay) => {
  const games = simulate({ games: 50, missRate: 0.25, gamesADay, seed: 'a' });
  expect(gamesToSeeAll(games)).toBeGreaterThan(25);
  expect(Math.max(...waitsOf(games))).toBeLessThanOrEqual(3);
});
