import fc from 'fast-check';
import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { expect, test } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { seededRandom } from '../../src/core/random.ts';
import { builtInDeck } from '../../src/decks/built-in.ts';
import { daysAfter } from '../../src/game/dates.ts';
import { replay, roundFor } from '../../src/game/round.ts';
import { choosePairs } from '../../src/history/learning/choose-pairs.ts';
import { Learner, learnersAt } from '../../src/history/learning/learner.ts';
import { progressOf } from '../../src/history/learning/progress.ts';
import { dueAfter, isKnownAfter } from '../../src/history/learning/schedule.ts';
import { summarise } from '../../src/history/summary.ts';
import {
  dayNumber,
  gameOn,
  gamesToSeeAll,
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
    summarise(played, replay(played), dayNumber(0)).evidence.map(({ front, sightings }) => [
      front,
      [0, 1].flatMap((seat) => sightings.find((own) => own.seat === seat && own.verdict)?.verdict ?? []),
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

test('a right answer counts only while three pairs are left, and the others are due the next day', () => {
  const games = [0, 1].map((day) => gameOn('Ann', FOUR, day));
  expect(progressOn(1, games)).toMatchObject({ seen: 4, known: 2, due: 2 });
});

test("only a day's first answer decides", () => {
  const games = [
    gameOn('Ann', FOUR, 0),
    gameOn('Ann', FOUR, 1, () => true),
    gameOn('Ann', FOUR, 1.01),
    gameOn('Ann', FOUR, 1.02),
  ];
  expect(progressOn(1.1, games)).toMatchObject({ known: 0, due: 0 });
  expect(progressOn(2, games)).toMatchObject({ known: 0, due: 4 });
});

const history = (text) =>
  text.split(' ').map((entry) => ({
    day: daysAfter('2026-01-01', Number.parseInt(entry, 10)),
    verdict: { '+': 'right', '-': 'wrong' }[entry.at(-1)],
  }));

test.each([
  ['seen with no answer', '0', 1, false],
  ['wrong', '0-', 1, false],
  ['right for the first time', '0- 1- 2+', 3, false],
  ['right twice', '0+ 1+', 8, true],
  ['right twice, and then wrong', '0+ 1+ 8-', 9, false],
  ['right twice, and then only seen', '0+ 1+ 3', 4, true],
  ['due, and then only seen', '0+ 5', 1, false],
])('a pair that was %s', (_, text, due, isKnown) => {
  expect(dueAfter(history(text))).toEqual(daysAfter('2026-01-01', due));
  expect(isKnownAfter(history(text))).toEqual(isKnown);
});

test('after two right answers, the wait is the one that the library gives when it is told of each day in full', () => {
  const answers = fc.array(fc.record({ isRight: fc.boolean(), gap: fc.integer({ min: 1, max: 60 }) }), {
    maxLength: 8,
  });
  const right = { isRight: true, gap: 1 };
  fc.assert(
    fc.property(answers, (middle) => {
      const scheduler = fsrs({ enable_short_term: false });
      let [day, card] = ['2026-01-01', createEmptyCard()];
      const days = [right, ...middle, right].map(({ isRight, gap }) => {
        day = daysAfter(day, gap);
        card = scheduler.next(card, new Date(day), isRight ? Rating.Good : Rating.Again).card;
        return { day, verdict: isRight ? 'right' : 'wrong' };
      });
      expect(dueAfter(days)).toBe(daysAfter(day, card.scheduled_days));
    }),
  );
});

test('a game that is dated in the future hides nothing', () => {
  const future = [30, 31].map((day) => gameOn('Ann', FOUR, day));
  expect(progressOn(2, future)).toMatchObject({ seen: 4, known: 0, due: 4 });
  expect(progressOn(3, [...future, gameOn('Ann', FOUR, 2, ({ front }) => front === 'word 1')])).toMatchObject(
    {
      known: 0,
      due: 4,
      hardest: [{ front: 'word 1', wrong: 1, right: 2 }],
    },
  );
});

test('a board has unseen pairs for half, then the wrong, the due and the oldest', () => {
  const list = wordList(12);
  const games = [
    gameOn('Ann', list.slice(0, 2), 0),
    gameOn('Ann', list.slice(2, 4), 8),
    gameOn('Ann', list.slice(4, 8), 9, ({ front }) => front === 'word 7'),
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
    gameOn('Ann', list, 0, ({ front }) => front === 'word 2'),
    gameOn('Ben', list, 0, ({ front }) => front === 'word 5'),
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
    games.push(gameOn('Ann', pairs, day, ({ back }) => back % 12 === 0));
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
