// What the screen shows is true for someone who can't read it.

import { describe, expect, test } from 'vitest';
import { range } from '../../../src/core/grid.ts';
import { faceOf } from '../../../src/decks/faces.ts';
import { botPlayer, numberedPlayers } from '../../../src/game/players.ts';
import { avatarsAt } from '../../../src/history/avatars.ts';
import { tintOf } from '../../../src/ui/live/cards/board-drawing.ts';
import { App } from '../../support/app.ts';
import { freshHome } from '../../support/home.ts';
import { drawBlank, halves } from '../../support/pictures.ts';
import { KEYS } from '../../support/screen.ts';

const open = (args, options) => App.open(args, { colours: 3, drawPicture: drawBlank, ...options });
const AB = '--keep-order --deal AB/BA --no-cheat-sheet';

test('Text cards asks first, with No chosen, and the way back does not', async () => {
  const app = await open(`--players ann,ben ${AB}`);
  await app.press(KEYS.escape);
  await app.clickOn('Text cards');
  expect(app.selected).toBe('No');
  await app.press('\r');
  expect(app.text).not.toContain('┼');
  await app.press(KEYS.escape);
  await app.choose('Text cards', 'Yes');
  expect(app.text).toContain('┼');
  await app.press(KEYS.escape);
  await app.choose('Large cards');
  expect(app.text).toContain('pick your first card');
});

test('a hand points at a miss that holds up a bot, until a click turns it back', async () => {
  const ordered = [];
  const drawPicture = (order) => ordered.push(order.subject.keys?.[0]) && drawBlank(order);
  const app = await open(`--players mia,bot:easy ${AB}`, { drawPicture });
  await app.flip('1 1', '1 2');
  await app.wait(5000);
  expect(app.text.match(/👆/g)).toHaveLength(3);
  expect(app.text).toContain('Click or press Enter');
  expect(ordered).toContain('1f448');
  await app.click(10, 5);
  expect(app.text).toContain('Easy Bot is choosing');
  expect(app.text).not.toContain('👆');
});

test('the set-up and Continue show who plays', async () => {
  const home = freshHome();
  for (const players of ['mia,dad', 'mia,bot:easy']) {
    const game = await open(`deck animals --players ${players} --no-cheat-sheet`, { home });
    await game.press(' ', '\x03');
  }
  const app = await open('', { home });
  await app.choose('Pictures');
  expect(app.text).toContain('🐣');
  await app.press(KEYS.escape);
  await app.choose('Continue');
  expect(app.text.match(/[🤠👻🐣]/gu).sort()).toEqual(['🐣', '👻', '👻', '🤠']);
});

describe.each(['easy', 'medium', 'hard', 'expert'])('beside the %s bot', (level) => {
  test.each([1, 2, 3, 4])(
    '%i people keep their colours, and its picture has a colour to stand out from',
    (count) => {
      const people = numberedPlayers(count);
      const [bot, ...others] = avatarsAt([botPlayer(level, []), ...people], [], []);
      expect(others).toEqual(avatarsAt(people, [], []));
      expect(`${bot.picture} ${bot.colour}`).not.toMatch(/🧠 pink|🐣 gold|👾 purple/);
    },
  );
});

test.each([
  [5, false],
  [6, true],
  [7, true],
])('at 80x24, whether level 2 at size %i is a ruled grid: %s', async (size, isRuled) => {
  const app = await open(`--players ann,ben --size ${size}`);
  expect(app.text.includes('┼')).toBe(isRuled);
  expect(app.text.match(/ [A-Z](?= |$)/gm).length).toBeGreaterThanOrEqual(size * size - 1);
});

test('a tile has half a line for each row of its board, or else says the size', async () => {
  const grids = [];
  const drawPicture = (order) => {
    if (order.subject.kind === 'grid') grids.push(order);
    return drawBlank(order);
  };
  const app = await open('--players ann,ben', { drawPicture });
  await app.press('2\r');
  expect(grids.map(({ subject }) => subject.rows).sort()).toEqual([2, 3, 4, 5, 6, 7]);
  const symbols = await open('', { drawPicture });
  await symbols.choose('Symbols', 'Size');
  await symbols.press('\x1b[F');
  expect(grids.filter(({ subject, height }) => height < 4 * subject.rows)).toEqual([]);
});

const tintNumberOf = (sign) => tintOf(faceOf(sign), range(6));

test.each([
  '()',
  '<>',
  '[]',
  '{}',
  'HN',
  'MN',
  'MW',
  'UV',
  'CG',
  'EF',
  'PR',
  'OD',
  'O0oQ',
  'I1l|!i',
  ".,'`:;",
  '-_~=',
  '([{<',
  ')]}>',
  '/\\',
  'S5s$',
  'B8b&',
  'Z2z',
  '^"*',
])('the look-alikes %s each have a colour of their own', (signs) => {
  expect(new Set([...signs].map(tintNumberOf)).size).toBe(signs.length);
});

test('no colour has more than five capitals', () => {
  const tints = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map(tintNumberOf);
  expect(Math.max(...range(6).map((tint) => tints.filter((each) => each === tint).length))).toBe(5);
});

test.each([['2 1\r'], ['2', ' ', '1', '\r'], ['2 1\r1 2\r']])(
  'a position that is typed after the end chooses nothing, and a bare Enter plays again (%#)',
  async (...keys) => {
    const app = await open('symbols --size 2x1 --players 2 --no-cheat-sheet', { colours: 1 });
    await app.press('1 1\r2 1\r', ...keys);
    expect(app.text).toContain('Play again');
    await app.press('\r');
    expect(app.text).toContain('pick your first card');
  },
);

test.each([
  [['a.heic', 'b.heic', 'film.mov'], 'film.mov'],
  [
    ['heic', 'mov', 'svg', 'png'].flatMap((ending) =>
      range(6).map((number) => `${'a long name '.repeat(6)}${number}.${ending}`),
    ),
    'Passed over',
  ],
])('a folder has its sheet of pictures, however long the notice is (%#)', async (others, said) => {
  const home = freshHome();
  for (const number of range(12))
    home.write(
      `phone/IMG_20${number}.jpg`,
      await halves([20 * number, 0, 0], [0, 0, 0])
        .jpeg()
        .toBuffer(),
    );
  for (const name of others)
    home.write(`phone/${name}`, name.endsWith('heic') ? '\0\0\0\x18ftypheic\0\0\0\0mif1heic' : 'x');
  const app = await open('deck phone', { home });
  expect(app.text).toContain(said);
  expect(app.text).toMatch(/Play these .*IMG_200 .*IMG_201/);
});
