import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { App, conversing, piped } from '../support/app.ts';
import { freshHome } from '../support/home.ts';
import { KEYS } from '../support/screen.ts';

const WORDS =
  'dog=perro cat=gato cow=vaca sun=sol egg=huevo sea=mar hen=gallina pig=cerdo ant=hormiga bee=abeja';
const MATES = Object.fromEntries(
  WORDS.split(' ').flatMap((pair) => [pair.split('='), pair.split('=').reverse()]),
);
const at = (day, hour = 18, minute = 0, month = 11) => ({ date: new Date(2026, month, day, hour, minute) });

function homeWithList(count = 10) {
  const home = freshHome();
  home.write('es.txt', WORDS.split(' ').slice(0, count).join('\n'));
  return home;
}

const progressIn = async (home, when) =>
  JSON.parse((await piped('stats --json', '', home.env, when)).stdout).learning[0].people[0];

/** Answers a spoken lesson rightly, but for one slip on each of the `missed` words. */
function learner(missed = []) {
  const slips = new Set(missed);
  return (heard) => {
    const asked = /What goes with (\w+)/.exec(heard)?.[1];
    if (!asked) return /Done for today/.test(heard) ? 'quit' : '';
    const choices = [...heard.matchAll(/(\d) is (\w+)/g)];
    const isSlip = slips.delete(asked);
    return choices.find(([, , word]) => (word === MATES[asked]) !== isSlip)[1];
  };
}

const byEar = async (home, when, missed) =>
  (await conversing(['learn', join(home.path, 'es.txt'), '--players=ann'], learner(missed), home.env, when))
    .stdout;

const askedOf = (app) => /What goes with (\w+)/.exec(app.text)?.[1];

async function click(app, word) {
  const lines = app.text.split('\n');
  const pattern = new RegExp(`\\b${word}\\b`);
  const y = lines.findIndex((line) => pattern.test(line));
  await app.click(lines[y].search(pattern), y);
  return app.wait(1600);
}

async function answer(app, most = Infinity) {
  for (let count = 0; count < most && askedOf(app); count++) await click(app, MATES[askedOf(app)]);
  return app;
}

const begin = async (home, when = at(25)) => {
  const app = await App.open('learn es.txt --players ann', { home, ...when });
  return app.press(...Array(8).fill('\r'));
};

test('a lesson shows new pairs, asks them, shows the true mate of a miss, and is then done', async () => {
  const home = homeWithList();
  const app = await App.open('learn es.txt --players ann', { home });
  expect(app.text).toMatch(/New pair 1 of 8.*dog │ perro/s);
  await app.press(...Array(8).fill('\r'));
  const missed = askedOf(app);
  await click(app, missed === 'dog' ? 'gato' : 'perro');
  expect(app.text).toContain(`No match. ${missed} = ${MATES[missed]}`);
  await app.press('\r');
  await answer(app, 3);
  expect(askedOf(app)).toEqual(missed);
  expect(app.text).not.toMatch(/\b(par|best|record)\b/i);

  await answer(app);
  expect(app.text).toMatch(/Done for today.*8 new, 0 reviewed.*Come back tomorrow.*Ann +▒+·+ +8 of 10 seen/s);
  await app.choose('2 more new pairs');
  await app.press('\r', '\r');
  await answer(app);
  expect(app.text).toMatch(/10 new.*10 of 10 seen/s);
  await app.choose('Play Memory');
  expect(app.text).toContain('Cheat Sheet');
  expect((await piped('stats', '', home.env)).stdout).toContain('No finished games yet');
});

test('a press that hurries past a right answer does not answer the next question', async () => {
  const app = await begin(homeWithList());
  await answer(app, 3);
  const lines = app.text.split('\n');
  const mate = new RegExp(`\\b${MATES[askedOf(app)]}\\b`);
  const y = lines.findIndex((line) => mate.test(line));
  await app.click(lines[y].search(mate), y);
  await app.wait(900);
  await app.type('\r');
  expect(app.text).toMatch(/4 to go\s+What goes with/);
});

test('with pairs due, two keys lead from the first screen into the lesson', async () => {
  const home = homeWithList();
  await byEar(home, at(25));
  const app = await App.open('', { home, ...at(26, 4, 1) });
  await app.wait(100);
  expect(app.text).toMatch(/Today's lesson: Ann has 8 pairs due in es.txt/);
  await app.press(KEYS.down, '\r');
  expect(app.text).toMatch(/LESSON.*What goes with/s);
});

test('Learn remembers its person and its list, and leaves Same again to games', async () => {
  const home = homeWithList();
  const app = await App.open('', { home });
  await app.choose('Learn', 'Deck', 'es.txt');
  await app.press('ann\r', '\r');
  await app.choose('Start');
  const again = await App.open('', { home });
  await again.wait(100);
  expect(again.text).not.toContain('Same again');
  await again.choose('Learn');
  expect(again.text).toMatch(/Player +Ann\s+Deck +es.txt/);
});

test.each(['resume', 'learn es.txt --players ann'])(
  'after a kill, %s goes on with what is left',
  async (args) => {
    const home = homeWithList();
    const first = await begin(home);
    await answer(first, 2);
    const missed = askedOf(first);
    // A board asks about the first four, so this one is still there.
    await click(first, 'cerdo');

    const app = await App.open(args, { home });
    expect(askedOf(app)).toEqual(missed);
    expect(app.text).toContain('6 to go');
    await answer(app);
    await app.press(...Array(5).fill('\r'));
    await answer(app);
    expect(app.text).toMatch(/Done for today.*8 new/s);
    expect(home.files().filter((path) => path.includes('unfinished'))).toEqual([]);
  },
);

test('a lesson whose list has gone goes on with the pairs of its board', async () => {
  const home = homeWithList();
  const app = await begin(home);
  await answer(app, 1);
  rmSync(join(home.path, 'es.txt'));
  expect((await piped('resume', '', home.env)).stdout).toContain('You have 7 new pairs.');
});

test('a lesson just after midnight is of the day before', async () => {
  const home = homeWithList(8);
  await byEar(home, at(25, 23, 50));
  const second = await byEar(home, at(26, 0, 5));
  expect(second).toMatch(/knows 0.*Done for today/s);
  expect(second).not.toContain('What goes with');
});

test('answers belong to the day on which they were given, on either side of four in the morning', async () => {
  const home = homeWithList();
  const app = await begin(home, at(26, 3, 58));
  await answer(app, 3);
  await app.wait(120_000);
  await answer(app);
  expect(app.text).toContain('A new day has begun');
  expect(await progressIn(home, at(26))).toMatchObject({ due: 3 });
  expect(await progressIn(home, at(27))).toMatchObject({ due: 8 });
});

test.each([
  ['west of UTC, where the evening is tomorrow in London', 'America/Los_Angeles', 11, 25],
  ['across the change to summer time', 'Europe/Berlin', 2, 29],
])('a pair is due from the start of its day, %s', async (_, zone, month, day) => {
  vi.stubEnv('TZ', zone);
  onTestFinished(() => vi.unstubAllEnvs());
  const home = homeWithList(8);
  await byEar(home, at(day - 1, 23, 30, month));
  expect(await progressIn(home, at(day, 3, 59, month))).toMatchObject({ due: 0 });
  expect(await byEar(home, at(day, 4, 1, month))).toMatch(/8 reviewed, 8 more known.\nCome back in 7 days/);
  expect(await progressIn(home, at(day + 7, 3, 59, month))).toMatchObject({ known: 8, due: 0 });
  expect(await progressIn(home, at(day + 7, 4, 0, month))).toMatchObject({ known: 0, due: 8 });
  expect((await piped('stats --spoken', '', home.env, at(day + 7, 4, 0, month))).stdout).toContain(
    'knows 8, and has 8 due',
  );
});

test('a list of three pairs can be learned, and one of two or of twins is refused', async () => {
  const home = homeWithList(3);
  await byEar(home, at(25), ['dog']);
  expect(await byEar(home, at(26))).toContain('Ann has seen 3 of 3 pairs, knows 2, and has 0 due.');
  for (const deck of [join(homeWithList(2).path, 'es.txt'), 'animals'])
    expect(await piped(['learn', deck, '--players=ann'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('at least 3 pairs'),
    });
});

test('in an edited list, a changed pair is new and the others keep their days', async () => {
  const home = homeWithList(4);
  await byEar(home, at(25));
  home.write('es.txt', 'cat=gato\ncow=vaca\nsun=sol\negg=huevo');
  expect(await byEar(home, at(26))).toMatch(/You have 1 new pair.\negg goes with huevo.*1 new, 3 reviewed/s);
});

test('through a pipe that stores nothing, a lesson is given in sentences, and may end with its input', async () => {
  const path = join(homeWithList(3).path, 'es.txt');
  const { stdout, status } = await piped(
    ['learn', path, '--columns=2,1'],
    ['ann', '', 'x', ...range(12).map((turn) => ['dog', 'cat', 'cow'][turn % 3])],
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/What goes with perro\?\n1 is \w+.\n2 is.*Today: 3 new.*Done for today/s);
});

test('by ear, the menu starts with what is due', async () => {
  const home = homeWithList();
  await byEar(home, at(25));
  const { stdout } = await piped('--spoken', ['menu'], home.env, at(26));
  expect(stdout).toMatch(/\n1 is Today's lesson: Ann has 8 pairs due in es.txt./);
});

test.each([
  ['learn --columns 1,2', "a list's file"],
  ['learn first-words --players ann,ben', "one person's name for a lesson"],
  ['learn first-words --seed 1', "--seed doesn't belong here"],
])('%s is refused', async (args, cause) => {
  expect(await piped(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test('Scores tells two readings of one file apart by their columns, and the JSON is as it was', async () => {
  const home = freshHome();
  home.write('jp.tsv', 'yama\tsan\tmountain\nkawa\tsen\triver\nki\tmoku\ttree');
  for (const columns of ['1,3', '2,3']) {
    const app = await App.open(
      `deck jp.tsv --players ann --no-cheat-sheet --no-header --columns ${columns}`,
      { home },
    );
    await app.press('\r');
    await app.win();
  }
  const next = await App.open('', { home, rows: 60 });
  const { text } = await next.choose('Scores');
  expect(text).not.toContain('(2)');
  expect(text).toMatch(/jp.tsv, columns 2 and 3\n.*jp.tsv, columns 1 and 3\n/s);
  expect((await piped('stats --json', '', home.env)).stdout).toContain('jp.tsv (2)');
});

test("a lesson leaves another person's unfinished board as it is", async () => {
  const home = homeWithList();
  await answer(await begin(home), 1);
  const unfinished = () => home.files().filter((path) => path.includes('unfinished'));
  const annsBoards = unfinished();
  await App.open('learn es.txt --players ben', { home });
  expect(annsBoards).toHaveLength(1);
  expect(unfinished()).toEqual(annsBoards);
});

test('an Enter too many, or a click on another question, is no answer', async () => {
  const home = homeWithList();
  const app = await begin(home);
  const asked = askedOf(app);
  await app.press('\r', '\r');
  await click(app, asked === 'dog' ? 'cat' : 'dog');
  expect(app.text).toContain('That card is a question');
  expect(askedOf(app)).toBe(asked);
  await answer(app, 1);
  await app.press('\r');
  await answer(app);
  expect(await progressIn(home, at(25))).toMatchObject({ seen: 8, hardest: [] });
});

test('a known pair that is missed is said to have slipped back', async () => {
  const home = homeWithList(4);
  await byEar(home, at(1));
  expect(await byEar(home, at(2))).toMatch(/4 more known.\nCome back/);
  expect(await byEar(home, at(9), ['perro'])).toMatch(/0 more known.\n1 known pair slipped back.*knows 3/s);
});

test('after lessons alone, Scores speaks of lessons', async () => {
  const home = homeWithList(4);
  await byEar(home, at(1), ['dog']);
  await byEar(home, at(2), ['dog']);
  const app = await App.open('', { home });
  await app.choose('Scores');
  expect(app.text).toMatch(/Ann has had lessons on 2 days.*dog +perro +wrong in 2 lessons/s);
  expect(app.text).not.toMatch(/games?\b/);
});

test('plain stats tells where progress is, but only at a terminal', async () => {
  const home = homeWithList(4);
  await byEar(home, at(1));
  const errors = [];
  const stderr = { isTTY: true, write: (text) => errors.push(text) };
  await App.open('stats', { home, stderr });
  expect(errors.join()).toContain('progress in lessons is under Scores');
  expect(await piped('stats', '', home.env)).toMatchObject({
    stdout: expect.stringMatching(/^No finished games yet[^\n]*\n$/),
    stderr: '',
  });
});

test('Player 1 has no bar of progress', async () => {
  const home = homeWithList(4);
  const app = await App.open('deck es.txt --players 1 --no-cheat-sheet', { home });
  await app.press('\r');
  await app.win();
  await app.press('\t');
  expect(app.text).toContain('Best run');
  expect(app.text).not.toContain('seen,');
  await app.choose('Home', 'Scores');
  expect(app.text).toContain('Scores for');
  expect(app.text).not.toContain('seen,');
});
