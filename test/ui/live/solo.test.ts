import { expect, test } from 'vitest';
import { starsFor } from '../../../src/history/records.ts';
import { App, piped } from '../../support/app.ts';
import { fixture } from '../../support/command.ts';
import { freshHome } from '../../support/home.ts';
import { KEYS } from '../../support/screen.ts';

const SOLO = 'symbols --size 4x3 --players sam --no-cheat-sheet';
const timeOn = (app) => /Time +(\S+)/.exec(app.text)[1];
const started = async (options) => {
  const app = await App.open(SOLO, options);
  return app.type('1 1\r');
};

/** A perfect game that takes this many seconds, after so many misses. */
async function played(home, seconds, { misses = 0, args = SOLO } = {}) {
  const app = await App.open(args, { home });
  await app.type('1 1\r');
  await app.wait(1000 * seconds);
  const { cards } = home.games().at(-1).deal;
  const other = cards.findIndex(({ value }) => value !== cards[0].value);
  for (let miss = 0; miss < misses; miss++) await app.type(`${other + 1} 1\r1 1\r`);
  return app.win();
}

test('the clock starts at the first flip, and each second paints only its digit', async () => {
  const app = await App.open(SOLO);
  await app.wait(5000);
  expect(app.text).toMatch(/Turns +0.*Par +9\.2.*Best +-.*Time +0:00/s);
  await app.type('1 1\r');
  await app.wait(3000);
  const before = app.output.length;
  await app.wait(999);
  expect(app.output.length).toBe(before);
  await app.wait(1);
  expect(timeOn(app)).toBe('0:04');
  expect(app.output.length - before).toBeLessThan(40);
});

test.each([
  ['the menu', KEYS.escape, '\r'],
  ['the help', '?', KEYS.escape],
  ['the question before quitting', 'q', 'n'],
])('the clock stops under %s', async (_, opens, closes) => {
  const app = await started();
  await app.wait(10_000);
  await app.type(opens);
  await app.wait(60_000);
  await app.type(closes);
  await app.wait(2500);
  expect(timeOn(app)).toBe('0:12');
});

test.each([
  ['a quit', (app) => app.type('qy')],
  ['Ctrl-C', (app) => app.host.interrupt()],
])('after %s, the clock goes on from where it stood', async (_, leave) => {
  const app = await started();
  await app.wait(62_000);
  await leave(app);
  await app.settle();
  const resumed = await App.open('resume', { home: app.home, date: new Date(2027, 0, 5) });
  await resumed.wait(3000);
  expect(timeOn(resumed)).toBe('1:05');
});

test.each([-1, 1])('the clock ignores a system clock that jumps by %i hour', async (hours) => {
  const app = await started();
  await app.wait(5000);
  app.host.clock.start = new Date(app.host.clock.start.getTime() + hours * 3_600_000);
  await app.wait(5000);
  await app.win();
  expect(app.text).toContain('6 turns in 0:10');
});

test('the fewest turns hold the record, and time breaks a tie', async () => {
  const home = freshHome();
  expect((await played(home, 5, { misses: 1 })).text).toMatch(
    /★ ★ ★.*Well done, Sam.*7 turns in 0:05\. Par is 9\.2\..*first record/s,
  );
  expect((await played(home, 30)).text).toContain('A new record! Your best was 7 turns in 0:05.');
  expect((await played(home, 30)).text).toContain('Your best is 6 turns in 0:30.');
  expect((await played(home, 29)).text).toContain('A new record! Your best was 6 turns in 0:30.');
  expect((await App.open(SOLO, { home })).text).toMatch(/Best +6/);
  expect(JSON.parse((await piped('stats --json', '', home.env)).stdout).records).toMatchObject([
    { name: 'Sam', board: 'symbols 4x3', turns: 6, seconds: 29 },
  ]);
});

test('a record belongs to one person and one board', async () => {
  const home = freshHome();
  await played(home, 1);
  for (const args of [SOLO.replace('sam', 'kim'), SOLO.replace('4x3', '4x2')])
    expect((await App.open(args, { home })).text).toMatch(/Best +-/);
  expect((await App.open(SOLO.replace('sam', 'SAM'), { home })).text).toMatch(/Best +6/);
});

test("a game that can't count says so, in the set-up and at its end", async () => {
  const home = freshHome();
  const app = await App.open('', { home });
  await app.choose('Solo');
  expect(app.text).not.toContain('record');
  await app.choose('Cheat sheet', 'Shown');
  expect(app.text).toContain("can't set a record, because it has a cheat sheet");
  const seeded = await played(home, 1, { args: `${SOLO} --seed a` });
  await seeded.press('\t');
  expect(seeded.text).toContain('because it has a seed');
  expect((await App.open(SOLO, { home })).text).toMatch(/Best +-/);
});

test('under the large picture, the figures end above the captions', async () => {
  const lines = (
    await App.open('deck animals --players ann --pairs 2 --no-cheat-sheet', { colours: 3 })
  ).lines();
  expect(lines.findIndex((line) => line.includes('Time'))).toBeLessThan(
    lines.findIndex((line) => line.includes('Find the pairs')),
  );
});

test.each([
  [18, 3],
  [23, 3],
  [24, 2],
  [37, 2],
  [38, 1],
  [500, 1],
])('%i turns against a par of 18.8 earn %i stars', (turns, stars) => {
  expect(starsFor(turns, 18.8)).toBe(stars);
});

test("the daily board shows the week's stars, with a gap for a day that was missed", async () => {
  const home = freshHome();
  home.write('finished/1.json', fixture('version-2/daily-finished.json'));
  const app = await App.open('daily --players sam', { home, date: new Date(2026, 11, 27, 12) });
  await app.win();
  await app.press('\t');
  expect(app.text).toMatch(/21 +22 +23 +24 +25 +26 +27\n +(··· +){4}★★★ +··· +★★★/);
});
