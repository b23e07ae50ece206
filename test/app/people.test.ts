import fs, { readFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { avatarsAt, COLOURS, PORTRAITS } from '../../src/history/avatars.ts';
import { NO_PREFERENCES } from '../../src/history/preferences.ts';
import { withMerge, withPeople } from '../../src/history/roster.ts';
import { PreferencesFile } from '../../src/saves/preferences-file.ts';
import { App, piped } from '../support/app.ts';
import { fixture } from '../support/command.ts';
import { freshHome } from '../support/home.ts';

const TABLE = 'deck animals --pairs 2 --no-cheat-sheet --players';
const played = async (home, players) => {
  const app = await App.open(`${TABLE} ${players}`, { home });
  return app.win();
};
const figures = async (home) => JSON.parse((await piped('stats --json', '', home.env)).stdout).players;
const total = (people, figure) => people.reduce((sum, person) => sum + person[figure], 0);
const settingsFor = async (home, name) => {
  const app = await App.open('', { home });
  return app.choose('Settings', 'Players', name);
};
const games = (home) =>
  home
    .files()
    .filter((path) => path.includes('finished'))
    .map((path) => readFileSync(path, 'utf8'));

test('nobody at a table shares a picture or a colour, and the order of the seats changes neither', () => {
  const person = fc.record({
    picture: fc.constantFrom(...PORTRAITS.slice(0, 3)),
    colour: fc.constantFrom(...COLOURS.slice(0, 3)),
  });
  const property = fc.property(fc.array(person, { minLength: 1, maxLength: 6 }), (chosen) => {
    const people = chosen.map((each, place) => ({ ...each, id: `P${place}`, name: `P${place}` }));
    const players = [
      ...people.map(({ id, name }) => ({ id, name })),
      { name: 'Easy Bot', bot: 'easy' },
      { name: 'Hard Bot', bot: 'hard' },
    ];
    const avatars = avatarsAt(players, people, [PORTRAITS[1]]);
    expect(new Set(avatars.map(({ colour }) => colour)).size).toBe(players.length);
    expect(new Set(avatars.map(({ picture, hue }) => picture + hue)).size).toBe(players.length);
    expect(avatars.map(({ picture }) => picture)).not.toContain(PORTRAITS[1]);
    expect(avatars[0].colour).toBe(people[0].colour);
    expect(avatarsAt(players.toReversed(), people, [PORTRAITS[1]]).toReversed()).toEqual(avatars);
  });
  fc.assert(property);
});

test('a person keeps a chosen colour at any table', async () => {
  const { home } = await played(freshHome(), 'mia,dad');
  const next = await settingsFor(home, 'Dad');
  await next.choose('Colour', 'green');
  for (const players of ['mia,dad', 'al,bo,dad']) {
    const app = await App.open(`${TABLE} ${players}`, { home, colours: 2 });
    expect(app.cellAt(...app.find('Dad')).getFgColor()).toBe(29);
  }
});

test('renaming and merging keep every total, and rewrite no game', async () => {
  const home = freshHome();
  for (const players of ['mai,dad', 'mia,dad', 'mai,mia']) await played(home, players);
  const [before, stored] = [await figures(home), games(home)];

  const app = await settingsFor(home, 'Dad');
  await app.choose('Rename');
  await app.press('papa\r');
  const merging = await settingsFor(home, 'Mai');
  await merging.choose('Rename');
  await merging.press('MIA\r');
  expect(merging.text).toContain('Count Mai and Mia as one person?');
  await merging.choose('Yes');

  const after = await figures(home);
  expect(after.map(({ name, games }) => `${name} ${games}`)).toEqual(['Mia 3', 'Papa 2']);
  for (const figure of ['wins', 'pairs', 'chances']) expect(total(after, figure)).toBe(total(before, figure));
  expect(games(home)).toEqual(stored);
});

test('an old name is free for someone new', async () => {
  const { home } = await played(freshHome(), 'mia,dad');
  const app = await settingsFor(home, 'Mia');
  await app.choose('Rename');
  await app.press('mimi\r');
  expect((await App.open('', { home })).text).toMatch(/Same again: Mimi and Dad/);
  const next = await App.open(`${TABLE} mia,dad`, { home, date: new Date(2027, 0, 1) });
  await next.win();
  expect((await figures(home)).map(({ name }) => name)).toEqual(['Mia', 'Mimi', 'Dad']);
});

test('a removed player leaves the menus and the figures, and can be brought back', async () => {
  const { home } = await played(freshHome(), 'mia,dad');
  const before = await figures(home);
  const app = await settingsFor(home, 'Mia');
  await app.choose('Remove');
  expect((await figures(home)).map(({ name, wins }) => [name, wins])).toEqual([['Dad', 0]]);
  const next = await App.open('', { home });
  await next.choose('Daily board');
  expect(next.text).not.toContain('Mia');
  await settingsFor(home, 'Mia');
  expect(await figures(home)).toEqual(before);
});

test('Play again passes the first turn on in a game from the list, but not in one from flags', async () => {
  const app = await played(freshHome(), 'mia,dad');
  await app.choose('Play again');
  expect(app.text).toContain('Mia starts');
  await app.win();
  await app.choose('Home', 'Same again');
  await app.win();
  await app.choose('Play again');
  expect(app.text).toContain('Dad starts');
  await app.win();
  await app.choose('Play again');
  expect(app.text).toContain('Mia starts');
});

test('one seat changes by itself, and a solo game leaves the table under Same again', async () => {
  const { home } = await played(freshHome(), 'mia,dad');
  await played(home, 'sam');
  expect((await App.open('', { home })).text).toMatch(/Same again: Mia and Dad/);
  const app = await App.open('', { home });
  await app.choose('Letters', 'Players', 'Dad', 'Sam', "That's everyone");
  expect(app.text).toMatch(/Players +Mia and Sam/);
});

test('the first number that is typed lights up its line', async () => {
  const litCards = (app) =>
    app
      .lines()
      .map((line) => line.match(/▒+/g)?.length ?? 0)
      .filter(Boolean);
  const [byRow, byColumn] = ['--level 1 --players a,b', 'symbols --size 4 --players 2'];
  const next = await App.open(`${byRow} --no-cheat-sheet`);
  await next.type('2');
  expect(litCards(next)).toEqual([4, 4, 4]);
  const later = await App.open(`${byColumn} --no-cheat-sheet`);
  await later.type('2');
  expect(litCards(later)).toEqual(Array(12).fill(1));
});

test('with motion off and the clock hidden, a solo game draws nothing by itself, and is still timed', async () => {
  const next = await App.open();
  const { home } = await next.choose('Settings', 'Motion', 'Solo clock');
  const app = await App.open(`${TABLE} sam`, { home, colours: 2 });
  await app.type('1 1\r');
  expect(app.text).not.toContain('Time');
  expect(app.host.clock.timers.size).toBe(0);
  await app.wait(5000);
  await app.type('1 2\r');
  expect(JSON.parse(games(home)[0]).elapsed).toBe(5000);
});

const renamed = async (home, from, to, options) => {
  const app = await App.open('', { home, ...options });
  await app.choose('Settings', 'Players', from, 'Rename');
  return app.press(`${to}\r`);
};
const wins = async (home) => (await figures(home)).map(({ name, wins }) => `${name} ${wins}`);
const LETTERS = '--keep-order --deal AB/BA --no-cheat-sheet --players';
const MIA_WINS = ['1 1', '2 2', '1 2', '2 1'];

test.each(['--plain', '--spoken'])('a game that is resumed with %s follows a rename', async (flag) => {
  const home = freshHome();
  await piped(`${LETTERS} mia,dad`, MIA_WINS, home.env);
  await piped(`${LETTERS} mia,dad`, ['1 1'], home.env);
  await renamed(home, 'Mia', 'mimi');
  const { stdout } = await piped(`resume ${flag}`, MIA_WINS.slice(1), home.env, { date: new Date(2027, 0) });
  expect(stdout).toContain('Mimi');
  expect(stdout).not.toContain('Mia');
  expect(await wins(home)).toEqual(['Mimi 2', 'Dad 0']);
});

test('a game that is open in another terminal follows a rename, and so does the next one there', async () => {
  const app = await App.open(`${LETTERS} mia,dad --size 2`);
  await app.flip('1 1');
  await renamed(app.home, 'Mia', 'mimi');
  await app.flip(...MIA_WINS.slice(1));
  await app.choose('Play again');
  await app.flip('1 1');
  expect(await wins(app.home)).toEqual(['Mimi 1', 'Dad 0']);
  expect(app.home.games()[1].setup.players[0].id).toBe(app.home.games()[0].setup.players[0].id);
});

test('with the clock set back, two people who swap names keep their own wins, in old games too', async () => {
  const home = freshHome();
  home.write('finished/old.json', fixture('version-1/level-1-finished.json'));
  await piped(`${LETTERS} alan,ben`, MIA_WINS, home.env);
  await piped(`${LETTERS} alan,ben`, MIA_WINS, home.env);
  for (const [from, to] of [
    ['Alan', 'x'],
    ['Ben', 'alan'],
    ['X', 'ben'],
  ])
    await renamed(home, from, to, { date: new Date(2001, 0) });
  await piped(`${LETTERS} ben,alan`, MIA_WINS, home.env, { date: new Date(2002, 0) });
  expect(await wins(home)).toEqual(['Ben 3', 'Alan 1', 'Cindy 0']);
});

test('a game with no ids follows the renames of its day', async () => {
  const home = freshHome();
  home.write('finished/old.json', fixture('version-1/level-1-finished.json').replaceAll('Ben', 'Mai'));
  home.write(
    'preferences.json',
    fixture('preferences-2/family.json').replace('1798200000000', '1898200000000'),
  );
  expect((await wins(home))[0]).toBe('Mia 1');
});

test.each(['Player 1', 'PLAYER2'])('nobody can be renamed to %s', async (name) => {
  const { home } = await played(freshHome(), 'mia,dad');
  expect((await renamed(home, 'Mia', name)).text).toContain('anyone who plays without one');
  expect(await wins(home)).toEqual(['Mia 1', 'Dad 0']);
});

test.each(['--plain', '--spoken'])('a removed player comes back by playing with %s', async (flag) => {
  const { home } = await played(freshHome(), 'mia,dad');
  const app = await settingsFor(home, 'Mia');
  await app.choose('Remove');
  await piped(`${LETTERS} mia,dad ${flag}`, MIA_WINS, home.env);
  expect(await wins(home)).toEqual(['Mia 2', 'Dad 0']);
});

test('the helping hand stays with a person through a rename, and is not left to the old name', async () => {
  const { home } = await played(freshHome(), 'mia,dad');
  const app = await settingsFor(home, 'Mia');
  await app.choose('Helping hand');
  await renamed(home, 'Mia', 'mimi');
  expect((await App.open(`${TABLE} mia,mimi`, { home })).text).toContain('A glow will help Mimi.');
});

test("a change that can't be written says so, and is written once there is room", async () => {
  const { home } = await played(freshHome(), 'mia,dad');
  const app = await settingsFor(home, 'Mia');
  const full = vi.spyOn(fs, 'writeFileSync').mockImplementation(() => {
    throw new Error('ENOSPC: no space left on device, write');
  });
  const freeTheDisk = () => {
    full.mockRestore();
    syncBuiltinESMExports();
  };
  onTestFinished(freeTheDisk);
  syncBuiltinESMExports();
  await app.choose('Rename');
  await app.press('mimi\r');
  expect(app.text).toMatch(/can't save this change \(no space/);
  freeTheDisk();
  await app.choose('Colour', 'green');
  expect(new PreferencesFile(home.path).current.people[1]).toMatchObject({ name: 'Mimi', colour: 'green' });
});

test('after Continue, Play again still passes the first turn on', async () => {
  const { home } = await played(freshHome(), 'mia,dad');
  const first = await App.open('', { home });
  await first.choose('Same again');
  await first.win();
  await first.choose('Play again');
  await first.flip('1 1');
  const app = await App.open('', { home });
  await app.choose('Continue');
  await app.win();
  await app.choose('Play again');
  expect(app.text).toContain('Mia starts');
});

const withNames = (...names) =>
  withPeople(
    NO_PREFERENCES,
    names.map((name) => ({ name })),
  );

test("a second merge keeps the first one's ids, on either side", () => {
  const [mai, mia, mya] = ['Mai', 'Mia', 'Mya'].map((name) => ({ name }));
  const once = withMerge(withNames('Mai', 'Mia', 'Mya'), mai, mia);
  expect(withMerge(once, mia, mya).people).toMatchObject([{ name: 'Mya', otherIds: ['MIA', 'MAI'] }]);
  expect(withMerge(once, mya, mia).people).toMatchObject([{ name: 'Mia', otherIds: ['MAI', 'MYA'] }]);
});

test('a removed person leaves the remembered set-ups', async () => {
  const { home } = await played(freshHome(), 'mia,dad,sam');
  const settings = await settingsFor(home, 'Mia');
  await settings.choose('Remove');
  const app = await App.open('', { home });
  expect(app.text).toContain('Same again: Dad and Sam');
});

test.each([
  ['maryann', 'Mary Ann'],
  ['mcdonald', 'McDonald'],
])('%s, renamed to %s, keeps that name after the next game', async (from, to) => {
  const home = freshHome();
  await piped(`${LETTERS} ${from},dad`, MIA_WINS, home.env);
  await piped(`${LETTERS} ${from},dad`, ['1 1'], home.env);
  await renamed(home, 'M', to);
  const [first] = await figures(home);
  expect(first.name.toLowerCase()).toBe(to.toLowerCase());
  await piped('resume', MIA_WINS.slice(1), home.env, { date: new Date(2027, 0) });
  expect(await wins(home)).toEqual([`${first.name} 2`, 'Dad 0']);
});
