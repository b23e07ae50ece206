// Whoever can click a card can start a game that they play themselves.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { areAllBots, readPlayers } from '../../src/game/players.ts';
import { withLastAlone, withSetup } from '../../src/history/preferences.ts';
import { isNamedPerson, withPeople, withRemoved } from '../../src/history/roster.ts';
import { PreferencesFile } from '../../src/saves/preferences-file.ts';
import { languageWith } from '../../src/ui/words/languages.ts';
import { App, piped } from '../support/app.ts';
import { freshHome } from '../support/home.ts';
import { drawBlank } from '../support/pictures.ts';
import { casesOf } from '../support/reached.ts';
import { clickAt, KEYS } from '../support/screen.ts';

const OPTIONS = { colours: 3, drawPicture: drawBlank, env: { SSH_TTY: 'no sound' } };
const open = (home) => App.open('', { ...OPTIONS, home });

function preferencesOf({ home }) {
  const path = join(home.path, 'preferences.json');
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}
const wordsOf = (app) => languageWith(preferencesOf(app).language).load();
const lastTable = (app) => preferencesOf(app).setups[0].players.map(({ name }) => name);

/** The start of a caption, which may be wrapped. */
const firstWord = (text) => text.split(' ')[0];

const TILES = ['pictures', 'letters', 'symbols', 'words'];
const BOARDS = {
  pictures: {
    rules: 'deck',
    shape: { columns: 4, rows: 2 },
    deck: { id: 'animals', name: 'animals' },
    count: 4,
  },
  letters: { rules: 'level-2', shape: { columns: 2, rows: 2 } },
  symbols: { rules: 'symbols', shape: { columns: 2, rows: 2 } },
};
const anyTable = fc.oneof(
  fc.shuffledSubarray(['Mia', 'Dad', 'Zoë', 'Player 2', 'bot:easy'], { minLength: 1, maxLength: 4 }),
  fc.constant(['bot:easy', 'bot:hard']),
);
/** The games that were set up before, oldest first, and what was changed in Settings since. */
const anyPast = fc.record({
  setups: fc.array(fc.tuple(fc.constantFrom(...Object.keys(BOARDS)), anyTable), { maxLength: 4 }),
  language: fc.constantFrom(undefined, 'es', 'de', 'fr'),
  isMiaRemoved: fc.boolean(),
});

function homeWith({ setups, language, isMiaRemoved }) {
  const home = freshHome();
  const file = new PreferencesFile(home.path, () => {});
  for (const [category, names] of setups) {
    if (category === 'letters' && names.length < 2) continue;
    const { value: players } = readPlayers(names, []);
    const setup = { ...BOARDS[category], players, cheatSheet: false };
    file.change((old) => withLastAlone(withSetup(withPeople(old, players), setup), setup));
  }
  if (isMiaRemoved) file.change((old) => withRemoved(old, { name: 'Mia' }));
  file.change((old) => ({ ...old, language }));
  return home;
}

/** Tries one word after another, until a click does something. */
async function clickAtRandom(app, random) {
  const before = app.text;
  const places = app
    .lines()
    .flatMap((line, y) => [...line.matchAll(/\p{L}+/gu)].map(({ index }) => [index, y]));
  for (const place of shuffled(places, random)) {
    await app.click(...place);
    if (app.text !== before) return app.wait(750);
  }
}

async function clickHome(app) {
  for (let clicks = 0; clicks < 12; clicks++) {
    const words = await wordsOf(app);
    if (app.text.includes(words.home.invitation)) return;
    const ways = [words.menu.home, `◄ ${words.back}`, `◄ ${words.keys.escape}`];
    const way = ways.find((text) => app.text.includes(text));
    // The help, and the question before quitting, go at any click.
    await (way ? app.clickOn(way) : app.press(clickAt(0, 0)));
  }
  throw new Error(`No click leads home:\n${app.text}`);
}

/** A title above the tiles may have the same words. */
function clickTile(app, name) {
  const y = app.lines().findLastIndex((line) => line.includes(name));
  return app.press(clickAt(app.lines()[y].indexOf(name), y));
}

async function seatOneChild(app, cases) {
  const { categories, setUp, players, questions, start } = await wordsOf(app);
  await app.clickOn(categories.pictures.name);
  await clickTile(app, setUp.players);
  const hasNames = app.text.includes(players.whoIsPlaying);
  cases.note({ 'a table with names': hasNames, 'a table without': !hasNames });
  if (hasNames) await app.clickOn(firstWord(players.chooseAgain));
  await clickTile(app, players.numbered(1));
  await app.clickOn(firstWord(questions.thatIsEveryone), start);
  expect(lastTable(app)).toEqual(['Player 1']);
}

describe('after any past and any clicks', () => {
  const cases = casesOf(
    'a table with names',
    'a table without',
    'known people',
    'only bots last',
    'a game begun',
  );
  // A walk is slow, so each is a test of its own.
  const walks = fc.sample(fc.record({ past: anyPast, tile: fc.constantFrom(...TILES), seed: fc.nat() }), 24);

  test.each(walks)('clicks alone seat a person (%#)', async ({ past, tile, seed }) => {
    const random = seededRandom(`clicks ${seed}`);
    let app = await open(homeWith(past));
    const { setups: before, people } = preferencesOf(app);
    const { categories, setUp } = await wordsOf(app);
    await app.choose(categories[tile].name, setUp.players);
    for (const _ of range(30)) {
      await clickAtRandom(app, random);
      if (app.exitCode !== undefined) app = await open(app.home);
    }
    const { setups } = preferencesOf(app);
    await clickHome(app);
    await seatOneChild(app, cases);
    await seatOneChild(await open(app.home), cases);
    cases.note({
      'known people': people.some(isNamedPerson),
      'only bots last': setups.length > 0 && areAllBots(setups[0].players),
      'a game begun': !isDeepStrictEqual(setups, before),
    });
  });

  test('the walks have met each kind of case', cases.expectAll);
});

test.each([
  [['Player 1 '], ['Player 1']],
  [
    ['Player 1 ', 'Player 2 '],
    ['Player 1', 'Player 2'],
  ],
  [
    ['Player 1 ', 'Easy Bot'],
    ['Player 1', 'Easy Bot'],
  ],
])('clicks on %j seat them, with no name typed', async (clicks, table) => {
  const app = await open();
  await app.clickOn('Pictures', 'Players');
  expect(app.selected).toBe('Player 1');
  await app.clickOn(...clicks, "That's", 'Start');
  expect(lastTable(app)).toEqual(table);
});

test("a table of only bots can be played, and is no tile's default", async () => {
  const first = await App.open('deck animals --players mia,dad --no-cheat-sheet');
  await first.flip('1 1');
  const app = await open(first.home);
  await app.clickOn('Pictures', 'Players', 'Choose everyone', 'Easy Bot', "That's", 'Start');
  expect(lastTable(app)).toEqual(['Easy Bot']);
  for (const tile of ['Pictures', 'Symbols']) {
    const later = await open(app.home);
    await later.clickOn(tile);
    expect(later.text).toContain('Mia and Dad');
  }
});

test('the daily board needs no name', async () => {
  const app = await open();
  await app.clickOn('Daily board', 'Player 1');
  expect(app.text).toContain('Player 1, pick your first card');
});

test('Solo, Daily board and Learn start with whoever last played alone', async () => {
  const earlier = await App.open('symbols --size 2 --players ann');
  await earlier.flip('1 1');
  const { home } = earlier;
  await piped('daily --players sam', ['1 1'], home.env);
  const inCompany = await App.open('--players zoe,ben --level 1', { home });
  await inCompany.flip('1 1');
  for (const entry of ['Solo', 'Learn']) {
    const later = await App.open('', { home });
    await later.choose(entry);
    expect(later.text).toMatch(/Player +Sam/);
  }
  const daily = await App.open('', { home });
  await daily.choose('Daily board');
  expect(daily.selected).toBe('Sam');

  const app = await App.open('', { home });
  await app.choose('Settings', 'Players', 'Sam', 'Remove');
  await app.press(KEYS.escape, KEYS.escape);
  expect((await app.choose('Solo')).text).toMatch(/Player +Ann/);
});

test('after a first name on the home screen, the known people can be chosen', async () => {
  const earlier = await App.open('--players mia,dad --level 1');
  await earlier.flip('1 1');
  const { home } = earlier;
  const app = await App.open('', { home });
  await app.press('dad\r');
  expect(app.text).not.toMatch(/^ +Dad$/m);
  await app.choose('Mia', "That's", '1');
  await app.flip('1 1');
  expect(lastTable(app)).toEqual(['Dad', 'Mia']);
});

test('names with commas between them are several players on the full screen, and one in the plain dialogue', async () => {
  const app = await App.open();
  await app.press('Ann, Ben\r', 'cy, di, ed\r');
  expect(app.text).toContain('This game is for 2 to 4 players');
  await app.press('\r', '1\r', '1 1\r');
  expect(lastTable(app)).toEqual(['Ann', 'Ben']);

  const fromTile = await App.open();
  await fromTile.choose('Pictures');
  await fromTile.press('Ann, Ben\r', '\r', '\r', '\r', '\r');
  expect(lastTable(fromTile)).toEqual(['Ann', 'Ben']);

  expect((await piped('', ['Ann, Ben', ''])).stdout).toContain('Currently, 1 player');
});

test('a Georgian name gets no capital', async () => {
  const { stdout } = await piped(['--players', 'ნინო,ann', '--level', '1', '--keep-order']);
  expect(stdout).toContain('Player ნინო, enter your guess');
});

test.each([
  ['its tile', (app) => app.choose('Letters', 'Start')],
  ['Same again', (app) => app.choose('Same again')],
  ['typed names', (app) => app.press('ann\r', 'ben\r', '\r', '1\r')],
])('Letters that was begun from %s asks for the level again, and Enter gives the same', async (_, begin) => {
  const earlier = await App.open('--players ann,ben --level 1');
  await earlier.win(true);
  const { home } = earlier;
  const app = await begin(await App.open('', { home }));
  await app.win(true);
  await app.press('\r');
  expect(app.text).toContain('Enter game level(1 to 2):');
  await app.press('\r');
  expect(app.text).toContain('Letters, level 1');
});

test('Enter and Enter give the same size of level 2, and an option leaves nothing to ask', async () => {
  const game = '--players ann,ben --keep-order --deal WEP/KWO/KO';
  const moves = ['2 1', '3 1', '1 1', '2 2', '2 3', '3 2'];
  const app = await App.open(game);
  await app.flip(...moves);
  await app.press('\r', '\r', '\r');
  expect(app.openCards).toHaveLength(8);
  const answered = await App.open(`${game} --size 3`);
  await answered.flip(...moves);
  expect((await answered.press('\r')).text).toContain('CHEAT SHEET');
});
