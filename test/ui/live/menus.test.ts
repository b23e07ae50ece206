import { expect, test } from 'vitest';
import { below, seededRandom } from '../../../src/core/random.ts';
import { menuScene } from '../../../src/ui/live/screens/menu/scene.ts';
import { MENU_SCREEN } from '../../../src/ui/live/screens/menu/update.ts';
import { LANGUAGE_CODES } from '../../../src/ui/words/languages.ts';
import { App, piped } from '../../support/app.ts';
import { freshHome } from '../../support/home.ts';
import { drawBlank } from '../../support/pictures.ts';
import { PixelApp, watchPainting } from '../../support/pixel-app.ts';
import { KEYS } from '../../support/screen.ts';
import { themeOf, USUAL } from '../../support/stages.ts';

const WIN = '1 1\r2 2\r1 2\r2 1\r';
const TINY = '--players ann,ben --keep-order --deal XZ/ZX --no-cheat-sheet';
const wheel = (button) => `\x1b[<${button};5;5M`;

/** Clicks the picture over a name, as a child who can't read would. */
async function clickPictureOf(app, name) {
  const y = app.lines().findLastIndex((line) => new RegExp(`(^|  )${name}( |$)`).test(line));
  await app.click(app.lines()[y].indexOf(name) + 1, y - 2);
  return app.wait(600);
}

test.each(['blocks', 'kitty'])(
  'with %s, a returning child gets to a game of vehicles in 5 clicks on pictures',
  async (protocol) => {
    const next = await App.open('deck animals --players mia,dad');
    const { home } = await next.win();
    const app = await PixelApp.open('', { home, protocol });
    for (const name of ['Pictures', 'Deck', 'vehicles', 'Start']) await clickPictureOf(app, name);
    await app.click(10, 5);
    await app.wait(600);
    expect(app.text).toMatch(/vehicles.*Mia, pick your first card/s);
  },
);

test('a click leads into the Esc menu and out again, and the board stays in sight around it', async () => {
  const app = await App.open('symbols --size 4 --players 2 --no-cheat-sheet', { colours: 3 });
  const open = async () => (await app.click(...app.find('Esc menu'))).wait(600);
  await open();
  expect(app.text).toMatch(/MEMORY.*Go on/s);
  expect(app.text).not.toMatch(/Space flips|q quit/);
  await clickPictureOf(app, 'Go on');
  expect(app.text).not.toContain('Go on');
  const next = await open();
  await next.click(...app.find('Back'));
  await next.wait(600);
  expect(next.text).not.toContain('Go on');
  const later = await open();
  await later.click(8, 1);
  expect(later.text).not.toContain('Go on');
  expect(app.home.games()).toEqual([]);
});

test('a double click chooses once', async () => {
  const app = await App.open('', { colours: 3 });
  await app.choose('Pictures');
  const [x, y] = app.find('Deck');
  await app.click(x, y - 2);
  await app.wait(200);
  await app.click(x, y - 2);
  expect(app.text).toContain('Which cards?');
});

test.each([1, 3])(
  'at colour level %i, the wheel and the keys of a list move the selection, and a resize keeps it',
  async (colours) => {
    const app = await App.open('', { colours });
    await app.choose('Pictures', 'Deck');
    const names = [];
    for (const key of [
      wheel(65),
      '\x0e',
      '\x10',
      wheel(64),
      '\x1b[F',
      '\x1b[H',
      '\x1b[6~',
      '\x1b[5~',
      't',
      '3',
    ])
      names.push((await app.type(key)).selected.split(' ')[0]);
    expect(names).toEqual([
      'food',
      'vehicles',
      'food',
      'animals',
      'Make',
      'animals',
      'Make',
      'animals',
      'toys',
      'vehicles',
    ]);
    expect(
      [(await app.resize(40, 12)).selected, (await app.resize(120, 40)).selected].map((text) =>
        text.slice(0, 8),
      ),
    ).toEqual(['vehicles', 'vehicles']);
  },
);

test('in a large window the home screen is in the middle', async () => {
  const lines = (await App.open('', { colours: 3, columns: 200, rows: 50 })).lines();
  const [top, bottom] = [lines.findIndex(Boolean), lines.length - 1 - lines.findLastIndex(Boolean)];
  const title = lines[top];
  expect(Math.abs(top - bottom)).toBeLessThanOrEqual(2);
  expect(Math.abs(title.search(/\S/) - (200 - title.length))).toBeLessThanOrEqual(1);
});

test('a move in a menu sends no picture again', async () => {
  for (const protocol of ['kitty', 'sixel']) {
    const app = await PixelApp.open('', { protocol });
    const { sent } = app;
    await app.press(KEYS.down, KEYS.right, KEYS.down, KEYS.left);
    expect(sent).toBeGreaterThan(5);
    expect(app.sent).toEqual(sent);
  }
});

test('the home screen is drawn, and takes keys, before any picture has come', async () => {
  const app = await App.open('', { colours: 3, drawPicture: () => new Promise(() => {}) });
  await app.choose('Pictures');
  expect(app.text).toContain('Start');
});

test('someone who is added picks their picture, and keeps it', async () => {
  const app = await App.open('', { colours: 3 });
  await app.choose('Pictures', 'Players');
  await app.press('gran\r');
  await app.choose('grandma', "That's everyone", 'Start');
  expect(app.text).toMatch(/👵.*Gran/);
});

test('no menu opens on an error or on Back', async () => {
  const daily = await App.open();
  await daily.choose('Daily board');
  expect(daily.selected).toBe('Player 1');
  const app = await App.open();
  await app.choose('Settings', 'Players');
  expect(app.selected).toBe('Add a player');
});

test('the level and the size can be clicked', async () => {
  const app = await App.open('--players a,b', { colours: 3 });
  await app.wait(600);
  await clickPictureOf(app, '2');
  await clickPictureOf(app, '5');
  expect(app.text).toMatch(/CHEAT SHEET.*NIL/s);
});

test.each([2, 3, 4])("with %i pairs at 80x24, the mover's picture is there", async (pairs) => {
  const app = await PixelApp.open(`deck animals --pairs ${pairs} --players mia,dad --no-cheat-sheet`, {
    protocol: 'kitty',
  });
  expect(app.pictures).toHaveLength(2 * pairs + 1);
});

test('beside large cards a player has a picture and no shape, and beside text cards a shape', async () => {
  const [large, text] = [await App.open(TINY, { colours: 3 }), await App.open(TINY)];
  expect(large.text).toMatch(/🤠.*Ann/);
  expect(large.text).not.toContain('●');
  expect(text.text).toMatch(/●.*Ann/);
});

test('a stray character is forgotten after a moment', async () => {
  const app = await App.open(TINY);
  await app.type('f');
  await app.wait(1000);
  await app.type(' ');
  expect(app.openCards).toEqual(['X']);
});

test('a click on another face-down card turns a miss back and flips that card', async () => {
  const app = await App.open(TINY);
  await app.flip('1 1', '1 2');
  await app.click(...app.placeOf(2, 1));
  expect(app.openCards).toEqual(['Z']);
  expect(app.text).toContain('Ben, pick your second card');
});

test('a refusal at the cursor does not talk of rows and columns', async () => {
  const app = await App.open(TINY);
  await app.press(' ', ' ');
  expect(app.text).toContain('That is your first card');
  await app.flip('1 1');
  expect(app.text).toContain('a different row and column');
});

test('after a cheat sheet, no pair is called lucky', async () => {
  const reviewOf = async (args) => {
    const app = await App.open(args);
    await app.press(WIN, '\t');
    return app.text;
  };
  expect(await reviewOf(TINY)).toContain('Lucky');
  expect(await reviewOf('--players ann,ben --deal XZ/ZX')).toMatch(/^(?!.*Lucky).*Recall/s);
});

test.each(LANGUAGE_CODES.flatMap((code, place) => [[code, ['kitty', 'sixel'][place % 2]]]))(
  'in %s with %s, no mash of keys, clicks and resizes leaves a picture behind or drops a game',
  async (code, protocol) => {
    const wanted = watchPainting();
    const random = seededRandom(`menus ${code}`);
    const anyOf = (items) => items[below(items.length, random)];
    const home = freshHome();
    await piped(TINY, ['1 1'], home.env);
    const open = () =>
      PixelApp.open('', {
        protocol,
        home,
        env: { LANGUAGE: code, LANG: 'en_US.UTF-8' },
        drawPicture: drawBlank,
      });
    const keys = [
      ...Object.values(KEYS),
      KEYS.right,
      KEYS.escape,
      '\r',
      '\r',
      ' ',
      'a',
      '2',
      '\x7f',
      wheel(65),
      '\x1b[6~',
    ];
    let app = await open();
    for (let step = 0; step < 150; step++) {
      const roll = random();
      if (roll < 0.04)
        await app.resize(
          ...anyOf([
            [80, 24],
            [80, 24],
            [100, 30],
            [44, 13],
          ]),
        );
      else if (roll < 0.3)
        await app.click(below(app.terminal.cols, random), below(app.terminal.rows, random));
      else await app.type(anyOf(keys));
      await app.wait(anyOf([40, 800]));
      if (app.exitCode === undefined) expect(app.pictures, app.text).toEqual(wanted());
      else {
        expect(app.exitCode).toBe(0);
        expect(app.pictures).toEqual([]);
        app = await open();
      }
    }
    expect(home.games().some(({ dealGiven }) => dealGiven)).toBe(true);
  },
);

test('the selection stays on its choice when the stored games add one before it', () => {
  const choice = (name) => ({ name, value: name });
  const menu = { title: 'Who?', choices: ['Ann', 'Ben'].map(choice), initialValue: 'Ben' };
  const fuller = { ...menu, choices: ['Zoe', 'Ann', 'Ben'].map(choice), initialValue: undefined };
  const scene = menuScene(menu, { size: USUAL, theme: themeOf(1) });
  expect(scene.selected).toBe(1);
  expect(MENU_SCREEN.refresh(scene, () => fuller).selected).toBe(2);
});

test('the way out of a game is a button like Back, which stays put and works while something is typed', async () => {
  const app = await App.open('--players ann,ben --level 1', { colours: 3 });
  const place = app.find('◄ Esc menu');
  const paper = app.cellAt(...place).getBgColor();
  await app.press('\r', '1');
  expect(app.find('◄ Menu')).toEqual(place);
  await app.clickOn('◄ Menu');
  expect(app.text).toContain('New deal');
  expect(app.cellAt(...app.find('◄ Back')).getBgColor()).toBe(paper);
});

test.each([
  ['the home screen', '', []],
  ['a typed line', '', ['an']],
  ['a game', '--players ann,ben --level 1', ['\r', '1 1\r']],
])('Ctrl-L paints %s afresh', async (_, args, keys) => {
  const app = await App.open(args);
  const before = (await app.press(...keys)).text;
  app.show('\x1b[3;3HBroadcast message\x1b[20;70Hfrom root');
  expect((await app.press('\x0c')).text).toBe(before);
});
