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

const side = (start) => fc.constantFrom(...'abcdefghijklmn').map((letter) => start + letter);
const anyList = fc
  .uniqueArray(fc.record({ front: side('wo'), back: side('pa') }), {
    minLength: 6,
    maxLength: 18,
    selector: pairKey,
  })
  .filter((pairs) => canDeal(pairs) && nearestBoard({ pairs }, 3).count === 3);

/** The faces that have more than one true mate among these. */
const withSeveralMates = (faces, list) =>
  faces.filter(
    (face) => list.filter((pair) => isOn(faces, pair) && sidesOf([pair]).includes(face)).length > 1,
  );
const isOn = (faces, { front, back }) => faces.includes(front) && faces.includes(back);

test('no card of a deal, of a chosen board or of a lesson is a true mate of any but its own', () => {
  const property = fc.property(
    anyList,
    fc.integer({ min: 2, max: 8 }),
    fc.string(),
    (pairs, wanted, seed) => {
      const board = nearestBoard({ name: 'list', pairs }, wanted);
      const ann = new Learner({ name: 'Ann' }, [], dayNumber(0));
      const setup = { ...recipeOf(pairs), players: [ann.player], seed };
      const games = [pairsOf(dealDeck(board, seed)), choosePairs(board, [ann], seededRandom(seed))];
      const lesson = [...boardsFor(pairs, lessonFor(ann, pairs), setup)].map(({ round }) =>
        pairsOf(round.deal),
      );
      expect(games.map(({ length }) => length)).toEqual([board.count, board.count]);
      for (const dealt of [...games, ...lesson]) expect(withSeveralMates(sidesOf(dealt), pairs)).toEqual([]);
    },
  );
  fc.assert(property, { numRuns: 300 });
});

test('in each front end, every answer that the list gives is right', async () => {
  const property = fc.asyncProperty(anyList, async (pairs) => {
    const file = freshHome().write('a.txt', pairs.map(({ front, back }) => `${front} = ${back}`).join('\n'));
    const { stdout: plain } = await piped(['deck', file, '--players=1', '--no-header'], ['q']);
    expect(withSeveralMates(cheatSheets(plain).flat(2), pairs)).toEqual([]);
    const app = await App.open(['deck', file, '--players=1', '--no-header']);
    expect(app.openCards.length).toBeGreaterThan(0);
    expect(withSeveralMates(app.openCards, pairs)).toEqual([]);

    const { stdout } = await conversing(['learn', file, '--players=ann', '--no-header'], (heard) => {
      const [, asked] = /What goes with (\w+)/.exec(heard) ?? [];
      const mates = pairs.filter(({ front, back }) => front === asked && heard.includes(`is ${back}.`));
      return mates.at(-1)?.back ?? (heard.includes('Done for today') ? 'quit' : '');
    });
    expect(stdout).toContain('Right.');
    expect(stdout).not.toContain('No.');
  });
  await fc.assert(property, { numRuns: 12 });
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
