// What a lesson announces, it asks.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { seededRandom } from '../../src/core/random.ts';
import { hasTwoSides, pairKey, sidesOf } from '../../src/decks/deck.ts';
import { countDisjoint } from '../../src/decks/matching.ts';
import { setAsideIn } from '../../src/history/learning/fair-boards.ts';
import { App, conversing, piped } from '../support/app.ts';
import { fixturePath } from '../support/command.ts';
import { freshHome } from '../support/home.ts';
import { dayNumber, gameOn, listOf, takeLesson } from '../support/learners.ts';
import { casesOf } from '../support/reached.ts';

const anyWord = (start, count) => fc.nat(count).map((number) => `${start}${'abcdefghijklmnop'[number]}`);
const anyPair = (fronts, backs) =>
  fc.oneof(
    { weight: 6, arbitrary: fc.record({ front: anyWord('wo', fronts), back: anyWord('pa', backs) }) },
    fc.record({
      front: anyWord('wo', fronts),
      back: fc.tuple(anyWord('pa', backs), anyWord('pa', backs)).map((both) => both.join(', ')),
    }),
    anyWord('twin', 5).map((front) => ({ front, back: front })),
  );
const anyList = fc
  .tuple(fc.integer({ min: 2, max: 15 }), fc.integer({ min: 2, max: 6 }))
  .chain((sizes) => fc.uniqueArray(anyPair(...sizes), { minLength: 4, maxLength: 16, selector: pairKey }))
  .filter((pairs) => hasTwoSides(pairs) && countDisjoint(pairs, 3) === 3);

/** By trying every two others. */
function hasFairBoard(pair, list) {
  const isFair = (faces) =>
    list.filter(({ front, back }) => faces.includes(front) && faces.includes(back)).length === 3;
  const shareNoFace = (three) =>
    new Set(sidesOf(three)).size === three.reduce((sum, each) => sum + new Set(sidesOf([each])).size, 0);
  return list.some((one) =>
    list.some((other) => shareNoFace([pair, one, other]) && isFair(sidesOf([pair, one, other]))),
  );
}

test('over many days, with mistakes, each lesson asks all that it announces, and the list is finished', async () => {
  const cases = casesOf('a pair set aside', 'a twin', 'a wrong answer', 'new pairs on a second day');
  const property = fc.asyncProperty(anyList, fc.string(), async (pairs, seed) => {
    const setAside = [...setAsideIn(pairs)];
    expect(setAside).toEqual(pairs.filter((pair) => !hasFairBoard(pair, pairs)));
    const [games, random] = [[], seededRandom(seed)];
    for (const day of range(5)) {
      const before = games.length;
      const lesson = await takeLesson(pairs, games, dayNumber(day), () => random() > 0.25, `${seed}/${day}`);
      const evidence = games.slice(before).flatMap((game) => game.evidence);
      const announced = [...lesson.toReview, ...lesson.toMeet];
      expect(evidence.map(({ key }) => key).sort()).toEqual(announced.map(pairKey).sort());
      expect(lesson.after.due).toBe(0);
      cases.note({
        'a pair set aside': setAside.length > 0,
        'a twin': announced.some((pair) => !hasTwoSides([pair])),
        'a wrong answer': lesson.after.hardest.length > 0,
        'new pairs on a second day': day > 0 && lesson.toMeet.length > 0,
      });
    }
    const { unseen, after } = await takeLesson(pairs, games, dayNumber(5));
    expect(unseen).toEqual([]);
    expect(after.seen).toBe(after.pairs);
  });
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 100) });
  cases.expectAll();
});

test('a long list that is sorted by three answers is asked', async () => {
  const pairs = ['der', 'die', 'das'].flatMap((back) =>
    range(510).map((number) => ({ front: `${back}-Wort ${number}`, back })),
  );
  const { after } = await takeLesson(pairs, [], dayNumber(0));
  expect(after.seen).toBe(8);
});

const TANGLED = [
  'to know = saber',
  'to know = conocer',
  'to meet = conocer',
  'to meet = quedar',
  'dog = perro',
];

test('a pair that is set aside is not due, though a game has shown it', async () => {
  const pairs = listOf(...TANGLED);
  const games = [gameOn('Ann', [pairs[1], pairs[4]], 0)];
  expect(await takeLesson(pairs, games, dayNumber(1))).toMatchObject({ size: 3, after: { due: 0 } });
});

test('it is named once, with the reason, and the list can be finished without it', async () => {
  const home = freshHome();
  const mates = { 'to know': 'saber', 'to meet': 'quedar', dog: 'perro' };
  const reply = (heard) =>
    mates[/What goes with (.*)\?/.exec(heard)?.[1]] ?? (heard.includes('Done for') ? 'quit' : '');
  const lessonOn = async (day) => {
    const args = ['learn', fixturePath('lists/tangled.txt'), '--players=ann'];
    const { stdout } = await conversing(args, reply, home.env, { date: dayNumber(day) });
    return stdout;
  };
  const first = await lessonOn(0);
  expect(first).toMatch(
    /You have 3 new pairs.*3 new.*Set aside, because.*to know \(conocer\) and to meet \(conocer\)/s,
  );
  expect(await lessonOn(0)).not.toContain('Set aside');
  const second = await lessonOn(1);
  expect(second).not.toMatch(/Set aside|new pair/);
  expect(second).toMatch(/Come back in 7 days.*seen 3 of 3 pairs, knows 3/s);
  const { stdout } = await piped('stats --json', [], home.env);
  expect(JSON.parse(stdout).learning[0].people[0].pairs).toBe(5);
});

test('nouns with two articles are refused for sharing them', async () => {
  const file = freshHome().write(
    'a.txt',
    range(40)
      .map((number) => `noun ${number} = ${number % 2 ? 'el' : 'la'}`)
      .join('\n'),
  );
  expect(await piped(['learn', file, '--players=ann'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('3 pairs that share no side or answer'),
  });
});

test('a game brings no homework to someone who has had no lesson on its list', async () => {
  const home = freshHome();
  home.write('a.txt', 'dog = perro\ncat = gato\ncow = vaca');
  const homeOn = async (day) => {
    const app = await App.open('', { home, date: dayNumber(day) });
    await app.wait(100);
    return app.text;
  };
  const game = await App.open('deck a.txt --players ann,ben --no-cheat-sheet', { home, date: dayNumber(0) });
  await game.win();
  expect(await homeOn(1)).not.toContain("Today's lesson");

  await piped('learn a.txt --players ben', ['1', '1', 'quit'], home.env, {
    cwd: home.path,
    date: dayNumber(1),
  });
  expect(await homeOn(2)).toContain("Today's lesson: Ben has");
});
