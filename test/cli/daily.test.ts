import { expect, onTestFinished, test, vi } from 'vitest';
import { dealDaily } from '../../src/core/dealing.ts';
import { dayOf } from '../../src/game/dates.ts';
import { App, piped } from '../support/app.ts';
import { pairsOn, taking } from '../support/command.ts';
import { facesOf } from '../support/deals.ts';
import { freshHome } from '../support/home.ts';
import { KEYS } from '../support/screen.ts';

const DAILY = 'daily --players sam';

function perfectGame(day) {
  const rows = facesOf(dealDaily(day)).join('').match(/.{6}/g);
  return taking(pairsOn(rows.map((row) => [...row])));
}

/** The line to paste, after a perfect game at this local time. */
async function lineAt(time, home, args = DAILY) {
  const date = new Date(time);
  const { stdout } = await piped(args, perfectGame(dayOf(date)), home.env, { date });
  return /^Memory 2.*/m.exec(stdout)[0];
}

const dailyStats = async (home, time) =>
  JSON.parse((await piped('stats --json', '', home.env, { date: new Date(time) })).stdout).daily;

test('each day has its own 12 pairs of capital letters, in 4 rows of 6', () => {
  const deals = ['2026-12-25', '2026-12-26', '2027-12-25'].map(dealDaily);
  expect(new Set(deals.map((deal) => facesOf(deal).join(''))).size).toBe(3);
  for (const deal of deals) {
    expect(deal).toMatchObject({ columns: 6, rows: 4 });
    expect(facesOf(deal).sort().join('')).toMatch(/^(?:([A-Z])\1(?!\1)){12}$/);
  }
});

test('it asks who plays, shows no cheat sheet, and ends with a line to paste', async () => {
  const { stdout, status } = await piped('daily --review', [
    '',
    'bot:easy',
    'sam',
    ...perfectGame('2026-12-25'),
  ]);
  expect(status).toBe(0);
  expect(stdout).not.toContain('Cheat');
  expect(stdout).toMatch(
    /for one person.*Sam choose.*Recall.*\nMemory 2026-12-25: 12 turns \(par 18\.8\), 0:00, 1 day in a row\n/s,
  );
});

test.each(['--players a,b', '--players 1', '--players bot:easy', '--seed a', '--no-cheat-sheet'])(
  'daily %s is a usage error',
  async (flags) => {
    expect(await piped(`daily ${flags}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(flags.split(' ')[0]),
    });
  },
);

test('a first attempt that is left is resumed, and later ones are practice', async () => {
  const home = freshHome();
  const [first, ...rest] = perfectGame('2026-12-25');
  await piped(DAILY, [first, rest[2], '', 'q'], home.env);
  expect(await lineAt('2026-12-25T19:00', home, 'daily --players SAM')).toMatch(/13 turns.*1 day in a row/);
  expect((await piped(DAILY, ['q'], home.env)).stdout).toContain('This is practice');
  expect(await lineAt('2026-12-25T20:00', home)).toMatch(/12 turns.*, practice$/);
  expect(await lineAt('2026-12-25T21:00', home, 'daily --players kim')).toMatch(/1 day in a row$/);
  expect(await dailyStats(home, '2026-12-25T22:00')).toEqual([
    { name: 'Kim', streak: 1, recent: [{ day: '2026-12-25', turns: 12, seconds: 0 }] },
    { name: 'Sam', streak: 1, recent: [{ day: '2026-12-25', turns: 13, seconds: 0 }] },
  ]);
});

test.each([
  ['a year end', 'UTC', ['2026-12-30T12:00', '2026-12-31T12:00', '2027-01-01T12:00']],
  ['a leap day', 'Pacific/Auckland', ['2028-02-28T00:01', '2028-02-29T23:59', '2028-03-01T00:01']],
  ['a day of 23 hours', 'America/New_York', ['2027-03-13T23:30', '2027-03-14T23:30', '2027-03-15T00:10']],
  ['a day of 25 hours', 'Europe/London', ['2027-10-30T00:10', '2027-10-31T23:50', '2027-11-01T00:10']],
])('a streak runs across %s', async (_, zone, times) => {
  vi.stubEnv('TZ', zone);
  onTestFinished(() => vi.unstubAllEnvs());
  const home = freshHome();
  for (const [index, time] of times.entries())
    expect(await lineAt(time, home)).toMatch(
      new RegExp(`^Memory ${time.slice(0, 10)}.* ${index + 1} days? in a row`),
    );
});

test('a streak waits for today, and ends with a missed day', async () => {
  const home = freshHome();
  for (const time of ['2027-01-30T12:00', '2027-01-31T12:00']) await lineAt(time, home);
  expect((await dailyStats(home, '2027-02-01T23:00'))[0].streak).toBe(2);
  expect((await dailyStats(home, '2027-02-02T01:00'))[0].streak).toBe(0);
  expect(await lineAt('2027-02-02T12:00', home)).toMatch(/ 1 day in a row/);
});

test('a game begun before midnight belongs to its day, and its line stays in the shell', async () => {
  const app = await App.open(DAILY, { date: new Date('2026-12-25T23:59') });
  await app.type('1 1\r');
  await app.wait(102_000);
  await app.win();
  const line = 'Memory 2026-12-25: 12 turns (par 18.8), 1:42, 1 day in a row';
  expect(app.text.match(/12 turns/g)).toHaveLength(1);
  await app.type('q');
  expect(app.lines('normal')).toContain(line);
  expect(await lineAt('2026-12-26T00:05', app.home)).toMatch(/2 days in a row/);
});

test("the home screen says whether today's is done, and Scores shows the streak", async () => {
  const app = await App.open();
  await app.select('Daily board');
  expect(app.text).toContain('not done yet');
  await app.choose('Daily board');
  await app.press('sam\r', '\r');
  await app.win();
  await app.press(KEYS.tab);
  expect(app.text).toContain('The next board comes at midnight, in 6 h 0 min.');
  await app.choose('Home');
  await app.select('Daily board');
  expect(app.text).toContain('Sam, 1 day in a row; the next within 6 hours');
  const tomorrow = await App.open('', { home: app.home, date: new Date(2026, 11, 26, 9) });
  await tomorrow.wait(100);
  await tomorrow.select('Daily board');
  expect(tomorrow.text).toMatch(/Sam, 1 day in a row; today's is not done yet/);
  await app.choose('Scores');
  expect(app.text).toMatch(/Sam, 1 day in a row\n *2026-12-25 +★★★ +12 turns/);
});

test('no menu gives a second first attempt', async () => {
  const home = freshHome();
  await piped('symbols --size 4 --players 2', ['1 1', 'q'], home.env);
  const app = await App.open(DAILY, { home });
  await app.flip('1 1');
  await app.press(KEYS.escape);
  expect(app.text).not.toContain('New deal');
  await app.choose('Home', 'Continue', 'Discard');
  expect(app.text).not.toContain('daily');
});

test('the ending says the streak, and the home screen shows it with nothing selected', async () => {
  const first = await App.open('daily --players sam', { date: new Date(2026, 11, 24, 18) });
  await first.win();
  const second = await App.open('daily --players sam', { home: first.home });
  await second.win();
  expect(second.text).toContain('Sam, 2 days in a row');
  expect((await App.open('', { home: first.home })).text).toContain('Daily board: Sam, 2 days in a row');
});

test("the shell names no winner, and says whose line is whose; the ending has the others' results", async () => {
  const app = await App.open('daily --players mia');
  await app.win();
  expect(app.text).not.toContain('Also on');
  await app.choose('Home', 'Daily board');
  await app.press('dad\r', '\r');
  await app.win();
  expect(app.text).toContain('Also on this board: Mia, 12 turns in 0:00');
  await app.press('q');
  expect(app.text).toMatch(/^Mia:\nMemory 2026-12-25: 12 turns.*\nDad:\nMemory 2026-12-25: 12 turns/);
  expect(app.text).not.toContain('winner');
});

test.each([
  ['daily --players mia', /^Memory 2026/],
  ['deck animals --pairs 2 --players mia --no-cheat-sheet', /^Memory Game terminating/],
  ['symbols --size 2 --players 1 --no-cheat-sheet', /^The winner is Player 1/],
])('after %s, the shell starts with %s', async (args, start) => {
  const app = await App.open(args);
  await app.win();
  await app.press('q');
  expect(app.text).toMatch(start);
});
