import { expect, test } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { below, seededRandom } from '../../src/core/random.ts';
import { numberedPlayers } from '../../src/game/players.ts';
import { roundFor } from '../../src/game/round.ts';
import { roundInfoOf } from '../../src/game/round-info.ts';
import { LEVEL_1_BOARD } from '../../src/game/variants.ts';
import { NO_PREFERENCES, withSetup } from '../../src/history/preferences.ts';
import { decodeGame } from '../../src/saves/format.ts';
import { encodePreferences } from '../../src/saves/preferences-format.ts';
import { App, piped } from '../support/app.ts';
import { cheatSheets, fixture } from '../support/command.ts';
import { freshHome } from '../support/home.ts';

const LIST = ['dog = perro', 'cat = gato', 'cow = vaca', 'sun = sol', 'egg = huevo', 'sea = mar'];
const PARTNERS = Object.fromEntries(LIST.flatMap((line) => [line.split(' = '), line.split(' = ').reverse()]));
const onDay = (day) => ({ date: new Date(2026, 11, day, 18) });
const learningIn = async (home, day = 25) =>
  JSON.parse((await piped('stats --json', '', home.env, onDay(day))).stdout).learning;

function homeWithList() {
  const home = freshHome();
  home.write('spanish.txt', LIST.join('\n'));
  return home;
}

/** Ann's solo game of the list, face up, with 4 pairs. */
async function faceUp(home) {
  const first = await App.open('deck spanish.txt --players ann --pairs 4 --no-cheat-sheet', { home });
  await first.flip('1 1');
  await first.press('\x1b');
  await first.choose('New deal', 'Yes');
  await first.press('q', 'y');
  const app = await App.open('', { home });
  return app.choose('Words', 'Cheat sheet', 'Face up', 'Start');
}

/** Clicks the cards with these faces, which must be in sight. */
async function pick(app, ...faces) {
  for (const face of faces) {
    const lines = app.text.split('\n');
    const y = lines.findIndex((line) => new RegExp(`\\b${face}\\b`).test(line));
    await app.click(lines[y].search(new RegExp(`\\b${face}\\b`)), y);
    await app.wait(1600);
  }
  return app;
}

const frontsIn = (app) => LIST.map((line) => line.split(' ')[0]).filter((front) => app.text.includes(front));

/** Gets the first pair wrong, and the others right. Returns the board's fronts. */
async function playWithOneSlip(app) {
  const fronts = frontsIn(app);
  await pick(app, fronts[0], PARTNERS[fronts[1]]);
  await app.press('\r');
  await pick(app, ...fronts.flatMap((front) => [front, PARTNERS[front]]));
  return fronts;
}

test('face up, a wrong pick shows the true mate, and the game sets no record and no recall', async () => {
  const home = homeWithList();
  const app = await faceUp(home);
  const [one, other] = frontsIn(app);
  await pick(app, one);
  expect(app.text).toMatch(new RegExp(`\\? *${one} *\\?`));
  await pick(app, PARTNERS[other]);
  expect(app.text).toContain(`No match. ${one} = ${PARTNERS[one]}`);
  expect(app.text).toMatch(new RegExp(`= *${PARTNERS[one]} *=`));
  expect(app.text).toMatch(new RegExp(`x *${PARTNERS[other]} *x`));

  await app.press('\r');
  await pick(app, ...frontsIn(app).flatMap((front) => [front, PARTNERS[front]]));
  expect(app.text).not.toContain('known');
  await app.press('\t');
  expect(app.text).toContain('because its cards are face up');
  expect(app.text).toMatch(/Ann +▒+·+ +4 of 6 seen, 0 known, 0 due/);
  expect(JSON.parse((await piped('stats --json', '', home.env)).stdout)).toMatchObject({
    records: [],
    players: [{ chances: 0 }],
  });
});

test('the next board has the unseen pairs and the wrong one, and Tab lists them', async () => {
  const home = homeWithList();
  const played = await playWithOneSlip(await faceUp(home));
  const app = await App.open('deck spanish.txt --players ann --pairs 3', { home });
  expect(app.text).toContain('Tab shows the pairs');
  await app.press('\t');
  expect(app.text).toMatch(new RegExp(`^ +${played[0]} += +${PARTNERS[played[0]]}`, 'm'));
  expect(frontsIn(app).filter((front) => !played.includes(front))).toHaveLength(2);
  await app.press('\t');
  expect(app.text).toContain('each card is shown where it will lie');
});

test('a seed deals the same, whatever is stored', async () => {
  const home = homeWithList();
  const sheet = async () =>
    cheatSheets(
      (
        await piped(
          ['deck', `${home.path}/spanish.txt`, '--players=ann', '--pairs=3', '--seed=1'],
          '',
          home.env,
        )
      ).stdout,
    );
  const before = await sheet();
  await playWithOneSlip(await faceUp(home));
  expect(await sheet()).toEqual(before);
});

test('after a game pairs fall due, and the set-up and stats say so', async () => {
  const home = homeWithList();
  const [wrong] = await playWithOneSlip(await faceUp(home));
  const next = await App.open('', { home });
  await next.wait(100);
  expect(next.text).not.toContain('due');
  const app = await App.open('', { home, ...onDay(29) });
  await app.wait(100);
  expect(app.text).not.toContain("Today's lesson");
  await app.choose('Words');
  expect(app.text).toContain('4 of 6 seen, 0 known, 4 due');
  const hardest = [{ front: wrong, back: PARTNERS[wrong], wrong: 1, right: 0 }];
  expect(await learningIn(home, 27)).toEqual([
    { deck: 'spanish.txt', people: [{ name: 'Ann', pairs: 6, seen: 4, known: 0, due: 4, hardest }] },
  ]);
  expect((await piped('stats --spoken', '', home.env)).stdout).toContain(
    'In spanish.txt, Ann has seen 4 of 6 pairs, knows 0, and has 0 due.',
  );
});

test('an edited list keeps the pairs that did not change, and shows once', async () => {
  const home = homeWithList();
  const [, changed] = await playWithOneSlip(await faceUp(home));
  home.write('spanish.txt', LIST.join('\n').replace(changed, 'mended'));
  expect(await learningIn(home)).toMatchObject([{ people: [{ pairs: 6, seen: 3 }] }]);

  const next = await App.open('deck spanish.txt --players ann --pairs 6 --no-cheat-sheet', { home });
  await next.win();
  expect(await learningIn(home)).toMatchObject([{ deck: 'spanish.txt', people: [{ seen: 6 }] }]);
  const app = await App.open('', { home, rows: 60 });
  await app.choose('Scores');
  expect(app.text).toContain('Hardest for Ann');
  expect(app.text).not.toContain('(2)');
});

test('a renamed player keeps what she knows', async () => {
  const home = homeWithList();
  await playWithOneSlip(await faceUp(home));
  const app = await App.open('', { home });
  await app.choose('Settings', 'Players', 'Ann', 'Rename');
  await app.press('anna\r');
  expect(await learningIn(home)).toMatchObject([{ people: [{ name: 'Anna', seen: 4 }] }]);
});

test.each(['--plain', '--spoken'])(
  'resumed with %s, a game face up begins with its cheat sheet',
  async (flag) => {
    const home = homeWithList();
    const app = await faceUp(home);
    const fronts = frontsIn(app);
    await pick(app, fronts[0]);
    const { stdout } = await piped(`resume ${flag}`, 'quit\n', home.env);
    expect(stdout).toMatch(/cheat sheet/i);
    for (const front of fronts) expect(stdout).toContain(PARTNERS[front]);
  },
);

test('with a bot at the table, the cards are never face up', () => {
  const setup = {
    ...LEVEL_1_BOARD,
    players: [{ name: 'Ann' }, { name: 'Easy Bot', bot: 'easy' }],
    cheatSheet: false,
    faceUp: true,
  };
  expect(roundInfoOf(roundFor(setup, 1)).faceUp).toBe(false);
});

test.each([
  ['level-1', 4, 1],
  ['level-2', 3, 3],
  ['symbols', 3, 0],
])('face up, no mash of keys on %s ends the run or turns a card down', async (rules, side, colours) => {
  const home = freshHome();
  const setup = {
    rules,
    shape: { columns: side, rows: side },
    players: numberedPlayers(2),
    cheatSheet: false,
    faceUp: true,
  };
  home.write('preferences.json', encodePreferences(withSetup(NO_PREFERENCES, setup)));
  const app = await App.open('', { home, colours });
  await app.choose('Same again');
  const random = seededRandom(rules);
  for (const _ of range(150)) {
    await app.press([...' \r\t\t\twasd'][below(9, random)]);
    if (colours < 2) expect(app.text).not.toContain('░');
  }
  expect(app.exitCode).toBeUndefined();
  expect(home.games().length).toBeGreaterThan(0);
  expect(home.games().every(({ setup }) => setup.faceUp)).toBe(true);
});

test('a game of version 1, whose list is not known, ends with no progress on that list', async () => {
  const home = freshHome();
  home.write('unfinished/deck.json', fixture('version-1/deck.json'));
  const { deal, flips } = JSON.parse(fixture('version-1/deck.json'));
  const open = flips.length % 2 === 1 ? flips.at(-1) : undefined;
  const rank = (cell) => (deal.cards[cell].value === deal.cards[open]?.value ? -1 : deal.cards[cell].value);
  const { cells } = decodeGame(fixture('version-1/deck.json')).game.view();
  const left = [...deal.cards.keys()]
    .filter((cell) => cells[cell].state === 'down')
    .sort((a, b) => rank(a) - rank(b));
  const app = await App.open('resume', { home });
  await app.flip(
    ...left.map((cell) => `${(cell % deal.columns) + 1} ${Math.floor(cell / deal.columns) + 1}`),
  );
  expect(app.text).toContain('Play again');
  expect(app.text).not.toContain(' seen, ');
});
