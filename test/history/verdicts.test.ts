// An answer that the list gives is never wrong, and known means remembered after a night.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { seededRandom } from '../../src/core/random.ts';
import { canDeal, dealDeck, nearestBoard, pairsOf } from '../../src/decks/deal.ts';
import { pairKey, sidesOf } from '../../src/decks/deck.ts';
import { choosePairs } from '../../src/history/learning/choose-pairs.ts';
import { Learner } from '../../src/history/learning/learner.ts';
import { boardsFor, lessonFor } from '../../src/history/learning/lesson.ts';
import { App, conversing, piped } from '../support/app.ts';
import { cheatSheets } from '../support/command.ts';
import { freshHome } from '../support/home.ts';
import { dayNumber, recipeOf, takeLesson, wordList } from '../support/learners.ts';
import { casesOf } from '../support/reached.ts';

/** A few words can be on either side, so that one pair's back is sometimes another's front. */
const side = (start) =>
  fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom(...'abcdefghijklmn').map((letter) => start + letter) },
    fc.constantFrom('zua', 'zub', 'zuc'),
  );
const anyList = fc
  .uniqueArray(
    fc.record({ front: side('wo'), back: side('pa') }).filter(({ front, back }) => front !== back),
    {
      minLength: 6,
      maxLength: 18,
      selector: pairKey,
    },
  )
  .filter((pairs) => canDeal(pairs) && nearestBoard({ pairs }, 3).count === 3);

const isChained = (pairs) => pairs.some(({ back }) => pairs.some(({ front }) => front === back));

/** The faces that have more than one true mate among these. */
const withSeveralMates = (faces, list) =>
  faces.filter(
    (face) => list.filter((pair) => isOn(faces, pair) && sidesOf([pair]).includes(face)).length > 1,
  );
const isOn = (faces, { front, back }) => faces.includes(front) && faces.includes(back);

test('no card of a deal, of a chosen board or of a lesson is a true mate of any but its own', () => {
  const cases = casesOf('a back is a front', 'a board had to leave pairs out', 'a lesson had several boards');
  const property = fc.property(
    anyList,
    fc.integer({ min: 2, max: 8 }),
    fc.string(),
    (pairs, wanted, seed) => {
      const board = nearestBoard({ name: 'list', pairs }, wanted);
      const ann = new Learner({ name: 'Ann' }, [], dayNumber(0));
      const setup = { ...recipeOf(pairs), players: [ann.player], seed };
      const games = [pairsOf(dealDeck(board, seed)), choosePairs(board, [ann], seededRandom(seed))];
      const lesson = lessonFor(ann, pairs);
      const boards = [...boardsFor(lesson.unseen, lesson, setup)].map(({ round }) => pairsOf(round.deal));
      expect(games.map(({ length }) => length)).toEqual([board.count, board.count]);
      expect(boards.length).toBeGreaterThan(0);
      expect(boards.flat()).toEqual(expect.arrayContaining(lesson.unseen));
      for (const dealt of [...games, ...boards]) expect(withSeveralMates(sidesOf(dealt), pairs)).toEqual([]);
      cases.note({
        'a back is a front': isChained(pairs),
        'a board had to leave pairs out': board.count < Math.min(wanted, pairs.length),
        'a lesson had several boards': boards.length > 1,
      });
    },
  );
  fc.assert(property, { numRuns: 300 });
  cases.expectAll();
});

test('in each front end, every answer that the list gives is right, and every other is wrong', async () => {
  const cases = casesOf('a back is a front', 'a wrong answer', 'a right answer');
  const property = fc.asyncProperty(anyList, fc.string(), async (pairs, seed) => {
    const file = freshHome().write('a.txt', pairs.map(({ front, back }) => `${front} = ${back}`).join('\n'));
    const { stdout: plain } = await piped(['deck', file, '--players=1', '--no-header'], ['q']);
    expect(withSeveralMates(cheatSheets(plain).flat(2), pairs)).toEqual([]);
    const app = await App.open(['deck', file, '--players=1', '--no-header']);
    expect(app.openCards.length).toBeGreaterThan(0);
    expect(withSeveralMates(app.openCards, pairs)).toEqual([]);

    const random = seededRandom(seed);
    const keys = pairs.map(pairKey);
    const expected = [];
    const { stdout } = await conversing(['learn', file, '--players=ann', '--no-header'], (heard) => {
      const [, front] = /What goes with (\w+)/.exec(heard) ?? [];
      if (!front) return heard.includes('Done for today') ? 'quit' : '';
      const choices = [...heard.matchAll(/\d is (\w+)\./g)].map(([, choice]) => choice);
      const isRight = (back) => keys.includes(pairKey({ front, back }));
      const wantsRight = random() > 0.3;
      expected.push(wantsRight ? 'Right.' : 'No.');
      return choices.findLast((choice) => isRight(choice) === wantsRight);
    });
    expect(stdout.match(/Right\.|No\./g)).toEqual(expected);
    cases.note({
      'a back is a front': isChained(pairs),
      'a wrong answer': expected.includes('No.'),
      'a right answer': expected.includes('Right.'),
    });
  });
  await fc.assert(property, { numRuns: 12 });
  cases.expectAll();
});

test('a pair is known only once four in the morning has come between two lessons', async () => {
  const at = (minutes) => new Date(2026, 0, 10, 4, minutes);
  const minutes = fc.array(fc.integer({ min: 0, max: 36 * 60 }), { minLength: 2, maxLength: 4 });
  const property = fc.asyncProperty(minutes, async (times) => {
    const [pairs, games] = [wordList(8), []];
    const days = new Set();
    for (const time of times.sort((a, b) => a - b)) {
      const isNewDay = !days.has(Math.floor(time / 1440));
      days.add(Math.floor(time / 1440));
      const { size, after } = await takeLesson(pairs, games, at(time));
      expect([size, after.known]).toEqual([isNewDay ? 8 : 0, days.size > 1 ? 8 : 0]);
    }
  });
  await fc.assert(property, { numRuns: 60, examples: [[[1190, 1205]], [[1439, 1440]]] });
});

test('from its third day, a pair is asked from each side in turn, and keeps one history', async () => {
  const [pairs, games, sides] = [wordList(3), [], []];
  for (const day of range(6)) {
    const asked = new Set();
    const isKnown = (_, face) => asked.add(face.split(' ')[0]) && true;
    const { after } = await takeLesson(pairs, games, dayNumber(day * 40_000), isKnown);
    sides.push(...asked);
    expect(after).toMatchObject({ seen: 3, known: day > 0 ? 3 : 0 });
  }
  expect(sides).toEqual(['word', 'word', 'Wort', 'word', 'Wort', 'word']);
});
