import { expect, test } from 'vitest';
import { dealSymbols } from '../../../src/core/index.ts';
import { App, piped } from '../../support/app.ts';
import { freshHome } from '../../support/home.ts';
import { KEYS } from '../../support/screen.ts';
import { cardOf, drawn, sceneOf, themeOf, USUAL } from '../../support/stages.ts';

const GLOWING = /▓▓/;

async function helpedGame(home) {
  const app = await App.open('', { home });
  await app.choose('Pictures', 'Players');
  await app.press('mia\r', 'dad\r', '\r', '\r');
  await app.choose('Cheat sheet', 'Hidden', 'Helping hand');
  return app.choose('Mia', 'Start');
}

/** Mia and then Dad miss, having shown both cards of a pair. Its places come back. */
async function showPair(app) {
  await app.flip('1 1');
  const { cards } = app.home.games()[0].deal;
  const place = (cell) => `${(cell % 4) + 1} ${Math.floor(cell / 4) + 1}`;
  const other = cards.findIndex(({ value }) => value !== cards[0].value);
  const mate = cards.findLastIndex(({ value }) => value === cards[0].value);
  await app.flip(place(other));
  await app.press('\r');
  expect(app.text).not.toMatch(GLOWING);
  await app.flip(place(mate), place(other));
  await app.press('\r');
  return ['1 1', place(mate)];
}

test('everyone sees who has it, and it glows on their turn alone, also after a resume', async () => {
  const home = freshHome();
  const app = await helpedGame(home);
  expect(app.text).toMatch(/●✦Mia.*▲ Dad.*A glow will help Mia/s);
  const pair = await showPair(app);
  expect(app.text).toMatch(GLOWING);
  expect(app.openCards).toEqual([]);
  await app.type('qy');

  const resumed = await App.open('resume', { home });
  expect(resumed.text).toMatch(GLOWING);
  await resumed.flip(pair[0]);
  expect(resumed.text).toMatch(GLOWING);
  await resumed.flip(pair[1]);
  expect(resumed.text).not.toMatch(GLOWING);
});

test('a game that is resumed in plain text names the place', async () => {
  const home = freshHome();
  const app = await helpedGame(home);
  const pair = await showPair(app);
  await app.type('qy');
  expect((await piped('resume', [pair[0], 'q'], home.env)).stdout).toContain(`Helping hand: try ${pair[1]}`);
});

test('it is remembered for the person, in any game, until it is switched off', async () => {
  const home = freshHome();
  await helpedGame(home);
  const next = await App.open('', { home });
  await next.choose('Solo');
  expect(next.text).toMatch(/Helping hand +Mia/);
  await next.choose('Helping hand');
  await next.press(KEYS.escape);
  await next.choose('Pictures');
  expect(next.text).toMatch(/Helping hand +nobody/);
});

test('a helped game counts as a win, but not for recall or records', async () => {
  const home = freshHome();
  const app = await helpedGame(home);
  await showPair(app);
  await app.win();
  const solo = await App.open('', { home });
  await solo.choose('Solo');
  await solo.choose('Start');
  await solo.win();
  await solo.press('\t');
  expect(solo.text).toContain('because it has a helping hand');
  expect(JSON.parse((await piped('stats --json', '', home.env)).stdout)).toMatchObject({
    players: [
      { name: 'Mia', games: 2, wins: 1, chances: 0, recentRecall: [] },
      { name: 'Dad', chances: 1 },
    ],
    bestSolo: [],
    records: [],
  });
});

test.each([
  ['no colour', themeOf(0), 4],
  ['ASCII', themeOf(0, false), 4],
  ['the smallest cards', themeOf(0), 12],
])('with %s, its card has a shape of its own that is the same for any face', (_, theme, side) => {
  const glowOn = (seed, pointedAt) => {
    const scene = sceneOf({ rules: 'symbols', deal: dealSymbols(side, side, seed) }, [{ name: 'Mia' }]);
    return cardOf(drawn({ ...scene, phase: { name: 'pick', pointedAt } }, USUAL, theme), 6);
  };
  const shape = (cells) => cells.map(({ text }) => text);
  expect(shape(glowOn('a', 6))).not.toEqual(shape(glowOn('a')));
  expect(glowOn('a', 6)).toEqual(glowOn('b', 6));
});

test('a large card that glows is still a back, in other colours', () => {
  const scene = sceneOf({ rules: 'symbols', deal: dealSymbols(4, 4, 'a') }, [{ name: 'Mia' }]);
  const [plain, glowing] = [undefined, 6].map((pointedAt) =>
    cardOf(drawn({ ...scene, phase: { name: 'pick', pointedAt } }, USUAL, themeOf(3)), 6),
  );
  expect(glowing.map(({ text }) => text)).toEqual(plain.map(({ text }) => text));
  expect(glowing[0].style.paper).not.toBe(plain[0].style.paper);
});
