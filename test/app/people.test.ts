import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { avatarsAt, COLOURS, PORTRAITS } from '../../src/history/avatars.ts';
import { App, piped } from '../support/app.ts';
import { freshHome } from '../support/home.ts';

const TABLE = 'deck animals --pairs 2 --no-cheat-sheet --players';
const played = async (home, players) => (await App.open(`${TABLE} ${players}`, { home })).win();
const figures = async (home) => JSON.parse((await piped('stats --json', '', home.env)).stdout).players;
const total = (people, figure) => people.reduce((sum, person) => sum + person[figure], 0);
const settingsFor = async (home, name) => (await App.open('', { home })).choose('Settings', 'Players', name);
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
    const people = chosen.map((each, place) => ({ ...each, name: `P${place}` }));
    const players = [
      ...people.map(({ name }) => ({ name })),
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
  await (await settingsFor(home, 'Dad')).choose('Colour', 'green');
  for (const players of ['mia,dad', 'al,bo,dad']) {
    const app = await App.open(`${TABLE} ${players}`, { home, colours: 2 });
    expect(app.cellAt(...app.find('Dad')).getFgColor()).toBe(29);
  }
});

test('renaming and merging keep every total, and rewrite no game', async () => {
  const home = freshHome();
  for (const players of ['mai,dad', 'mia,dad', 'mai,mia']) await played(home, players);
  const [before, stored] = [await figures(home), games(home)];

  await (await (await settingsFor(home, 'Dad')).choose('Rename')).press('papa\r');
  const merging = await (await (await settingsFor(home, 'Mai')).choose('Rename')).press('MIA\r');
  expect(merging.text).toContain('Count Mai and Mia as one person?');
  await merging.choose('Yes');

  const after = await figures(home);
  expect(after.map(({ name, games }) => `${name} ${games}`)).toEqual(['Mia 3', 'Papa 2']);
  for (const figure of ['wins', 'pairs', 'chances']) expect(total(after, figure)).toBe(total(before, figure));
  expect(games(home)).toEqual(stored);
});

test('an old name is free for someone new', async () => {
  const { home } = await played(freshHome(), 'mia,dad');
  await (await (await settingsFor(home, 'Mia')).choose('Rename')).press('mimi\r');
  expect((await App.open('', { home })).text).toMatch(/Same again +Mimi and Dad/);
  await (await App.open(`${TABLE} mia,dad`, { home, date: new Date(2027, 0, 1) })).win();
  expect((await figures(home)).map(({ name }) => name)).toEqual(['Mia', 'Mimi', 'Dad']);
});

test('a removed player leaves the menus and the figures, and can be brought back', async () => {
  const { home } = await played(freshHome(), 'mia,dad');
  const before = await figures(home);
  await (await settingsFor(home, 'Mia')).choose('Remove');
  expect((await figures(home)).map(({ name, wins }) => [name, wins])).toEqual([['Dad', 0]]);
  expect((await (await App.open('', { home })).choose('Daily board')).text).not.toContain('Mia');
  await settingsFor(home, 'Mia');
  expect(await figures(home)).toEqual(before);
});

test('Play again passes the first turn on in a game from the list, but not in one from flags', async () => {
  const app = await played(freshHome(), 'mia,dad');
  expect((await app.choose('Play again')).text).toContain('Mia starts');
  await app.win();
  await (await app.choose('Home', 'Same again')).win();
  expect((await app.choose('Play again')).text).toContain('Dad starts');
  expect((await (await app.win()).choose('Play again')).text).toContain('Mia starts');
});

test('one seat changes by itself, and a solo game leaves the table under Same again', async () => {
  const { home } = await played(freshHome(), 'mia,dad');
  await played(home, 'sam');
  expect((await App.open('', { home })).text).toMatch(/Same again +Mia and Dad/);
  const app = await (await App.open('', { home })).choose(
    'Letters',
    'Players',
    'Dad',
    'Sam',
    "That's everyone",
  );
  expect(app.text).toMatch(/Players +Mia and Sam/);
});

test('the first number that is typed lights up its line', async () => {
  const litCards = (app) =>
    app
      .lines()
      .map((line) => line.match(/▒+/g)?.length ?? 0)
      .filter(Boolean);
  const [byRow, byColumn] = ['--level 1 --players a,b', 'symbols --size 4 --players 2'];
  expect(litCards(await (await App.open(`${byRow} --no-cheat-sheet`)).type('2'))).toEqual([4, 4, 4]);
  expect(litCards(await (await App.open(`${byColumn} --no-cheat-sheet`)).type('2'))).toEqual(
    Array(12).fill(1),
  );
});

test('with motion off and the clock hidden, a solo game draws nothing by itself, and is still timed', async () => {
  const { home } = await (await App.open()).choose('Settings', 'Motion', 'Solo clock');
  const app = await (await App.open(`${TABLE} sam`, { home, colours: 2 })).type('1 1\r');
  expect([app.text.includes('Time'), app.host.clock.timers.size]).toEqual([false, 0]);
  await (await app.wait(5000)).type('1 2\r');
  expect(JSON.parse(games(home)[0]).elapsed).toBe(5000);
});
