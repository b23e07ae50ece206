import { differenceCiede2000, filterDeficiencyDeuter, filterDeficiencyProt, wcagContrast } from 'culori';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { dealLevel1, dealSymbols } from '../../../src/core/dealing.ts';
import { range } from '../../../src/core/grid.ts';
import { cheatSheetOf, withCardsUp } from '../../../src/core/view.ts';
import { PICTURE_DECKS } from '../../../src/decks/built-in.ts';
import { dealDeck, deckBoard } from '../../../src/decks/deal.ts';
import { sidesOf } from '../../../src/decks/deck.ts';
import { faceOf } from '../../../src/decks/faces.ts';
import { channelsOf } from '../../../src/terminal/colour.ts';
import { diff } from '../../../src/terminal/diff.ts';
import { faceSprite, letteredSprite } from '../../../src/ui/live/cards/sprites.ts';
import { BLOCKS } from '../../../src/ui/live/cards/styles.ts';
import { isAnimated } from '../../../src/ui/live/screens/stage.ts';
import { App } from '../../support/app.ts';
import { builtInDecks } from '../../support/deals.ts';
import { whenDrawn } from '../../support/pictures.ts';
import { Screen } from '../../support/screen.ts';
import {
  cardOf,
  drawn,
  longNames,
  placesOf,
  sceneOf,
  stageOf,
  textOf,
  themeOf,
  USUAL,
} from '../../support/stages.ts';

const FULL = themeOf(3);
const [ANIMALS, FOOD, SUMS] = builtInDecks(true);
const deckOf = (...pairs) => ({ name: 'test', pairs: pairs.map(([front, back]) => ({ front, back })) });
const dealt = (deck, pairs, seed = 's') => ({ rules: 'deck', deal: dealDeck(deckBoard(deck, pairs), seed) });
const symbols = (size, seed = 's') => ({ rules: 'symbols', deal: dealSymbols(size, size, seed) });
const sheetOf = (game, players = longNames(2)) => ({
  ...sceneOf(game, players),
  phase: { name: 'cheat-sheet', sheet: cheatSheetOf(game.deal) },
});
const cellOf = ({ deal }, face) => deal.cards.findIndex((card) => card.getFace() === face);
const wordsOn = (buffer, cell) =>
  cardOf(buffer, cell)
    .map(({ text }) => text)
    .join('');

test.each([
  ['level 1', { rules: 'level-1', deal: dealLevel1('s') }],
  ['8 pairs of animals', dealt(ANIMALS, 8)],
  ['8 pairs of food', dealt(FOOD, 8)],
])('%s is large at 80x24 with four long names, and grows with the window', (_, game) => {
  const scene = sceneOf(game, longNames(4));
  const cells = (width, height) => placesOf(drawn(scene, { width, height }, FULL), 0).length;
  expect([2, 3].map((level) => isAnimated(stageOf(scene, USUAL, themeOf(level))))).toEqual([true, true]);
  expect(
    [themeOf(0), themeOf(1), themeOf(3, false)].filter((theme) => isAnimated(stageOf(scene, USUAL, theme))),
  ).toEqual([]);
  expect(cells(80, 24)).toBe(50);
  expect(cells(130, 44)).toBe(200);
  expect(cells(200, 64)).toBe(450);
});

test('sums and words get large cards, unless a word would have to be broken', () => {
  const isLarge = (deck) => isAnimated(stageOf(sceneOf(dealt(deck), [{ name: 'Ann' }]), USUAL, FULL));
  const tooLong = deckOf(['x'.repeat(40), '1'], ['two', '2']);
  expect([SUMS, deckOf(['one', '1'], ['two', '2']), tooLong].map(isLarge)).toEqual([true, true, false]);
});

test('a game of letters reads no picture', () => {
  const pictures = vi.fn();
  drawn(sheetOf({ rules: 'level-1', deal: dealLevel1('s') }), USUAL, {
    ...FULL,
    pictures: { ...FULL.pictures, get: pictures },
  });
  expect(pictures).not.toHaveBeenCalled();
});

test.each([2, 3])(
  'at colour level %i, every built-in face is distinct at its smallest large size',
  async (level) => {
    const card = { form: 'large', width: 10, height: 5, gap: 1, style: BLOCKS };
    const lettered = (face) =>
      letteredSprite(face, { ...card, width: 16 }, { across: 1, down: 1 }, FULL.tints[0]);
    const bytesOf = (sprite) => diff(undefined, sprite, { level });
    const ascii = range(94).map((code) => String.fromCharCode(33 + code));
    for (const faces of [ascii, [...new Set(sidesOf(SUMS.pairs))]]) {
      expect(new Set(faces.map((face) => bytesOf(lettered(face)))).size).toBe(faces.length);
    }
    const decks = builtInDecks(true).filter(({ name }) => PICTURE_DECKS.includes(name));
    const sprites = await whenDrawn(() =>
      decks.map(({ pairs }) => pairs.map(({ front }) => faceSprite(faceOf(front), card, FULL))),
    );
    const cellsOf = (sprite) => range(50).map((at) => sprite.at(at % 10, Math.floor(at / 10)).style);
    const distance = (a, b) =>
      Math.hypot(
        ...channelsOf(a.ink ?? a.paper).map((value, at) => value - channelsOf(b.ink ?? b.paper)[at]),
      );
    const apart = (a, b) => cellsOf(a).filter((style, at) => distance(style, cellsOf(b)[at]) > 50).length;
    for (const pictures of sprites) {
      expect(new Set(pictures.map(bytesOf)).size).toBe(20);
      expect(
        Math.min(...pictures.flatMap((a, at) => pictures.slice(0, at).map((b) => apart(a, b)))),
      ).toBeGreaterThanOrEqual(10);
    }
  },
);

test('two deals give the same buffer once their cards are down', () => {
  const anyGame = fc.constantFrom(
    (seed) => dealt(ANIMALS, 6, seed),
    (seed) => symbols(4, seed),
    (seed) => symbols(9, seed),
  );
  const property = fc.property(
    anyGame,
    fc.constantFrom(0, 1, 2, 3),
    fc.integer({ min: 24, max: 50 }),
    (gameFor, level, height) => {
      const [one, other] = ['a', 'b'].map((seed) =>
        drawn(sceneOf(gameFor(seed), longNames(2), 0, 1), { width: 3 * height + 8, height }, themeOf(level)),
      );
      expect(diff(one, other, FULL)).toBe('');
    },
  );
  fc.assert(property, { numRuns: 30 });
});

test('a cursor move on large cards takes at most 1,500 bytes', () => {
  const scene = sceneOf(dealt(ANIMALS, 8), longNames(2));
  const at = (cursor) => drawn({ ...scene, cursor }, USUAL, FULL);
  for (const to of [1, 4, 15]) expect(Buffer.byteLength(diff(at(0), at(to), FULL))).toBeLessThanOrEqual(1500);
});

test.each([4, 8, 12])(
  "on a board of %i, a taken card has its owner's colour, and on text cards their shape",
  (size) => {
    const scene = sceneOf(symbols(size), longNames(8));
    const cells = scene.view.cells.map((_, cell) => ({ state: 'claimed', face: 'X', owner: cell % 8 }));
    const buffer = drawn({ ...scene, view: { ...scene.view, cells } }, USUAL, FULL);
    for (const seat of range(8)) {
      const [x, y] = placesOf(buffer, seat).at(size === 8 ? 2 : 0);
      const around = size === 8 ? [buffer.at(x, y + 1)] : cardOf(buffer, seat);
      const { ink } = FULL.player(seat);
      if (size === 4) expect(around.at(-1).style.ink ?? around.at(-1).style.paper).toBe(ink);
      else expect(around).toContainEqual({ text: FULL.glyphs.marks[seat], style: { ink } });
    }
  },
);

test.each([1, 3])('at colour level %i, look-alikes differ in colour, and twins do not', (level) => {
  const game = symbols(13);
  const [scene, theme] = [sceneOf(game, longNames(2)), themeOf(level)];
  const sheet = drawn(sheetOf(game), USUAL, theme);
  const alone = (cell, face) =>
    drawn({ ...scene, view: withCardsUp(scene.view, { cell, face }) }, USUAL, theme);
  for (const bufferFor of [() => sheet, alone]) {
    for (const group of [".,'`:;", '0O', 'Cc']) {
      const cards = game.deal.cards.flatMap((card, cell) =>
        group.includes(card.getFace()) ? [[cell, card.getFace()]] : [],
      );
      const styles = cards.map(([cell, face]) =>
        JSON.stringify(cardOf(bufferFor(cell, face), cell)[1].style),
      );
      expect(cards).toHaveLength(2 * group.length);
      expect(new Set(styles).size).toEqual(group.length);
    }
  }
  expect(
    range(20)
      .flatMap((cell) => cardOf(sheet, cell))
      .filter(({ style }) => style.paper || style.inverse),
  ).toEqual([]);
});

test("a word's tint tells its side", () => {
  const game = dealt(deckOf(['the door', 'la puerta'], ['the roof', 'el tejado']));
  const buffer = drawn(sheetOf(game), USUAL, { ...FULL, large: undefined });
  const papers = ['the door', 'the roof', 'la puerta', 'el tejado'].map(
    (face) => cardOf(buffer, cellOf(game, face)).find(({ text }) => text === 'e').style.paper,
  );
  expect(papers.map((paper) => paper === papers[0])).toEqual([true, true, false, false]);
});

test('the side panel is given up before a word', () => {
  const game = dealt(
    deckOf(['the bathroom', 'el dormitorio'], ...range(11).map((index) => [`${index}`, `n${index}`])),
    12,
  );
  const sixByFour = { ...game, deal: { ...game.deal, columns: 6, rows: 4 } };
  const text = textOf(sheetOf(sixByFour), USUAL, FULL);
  expect(text).toMatch(/bathroom/);
  expect(text).toMatch(/dormitorio/);
});

test('a word that must break gets a hyphen', () => {
  const word = 'Geschwindigkeitsbegrenzung';
  const game = dealt(deckOf([word, 'limit'], ...range(7).map((index) => [`${index}`, `n${index}`])));
  const square = { ...game, deal: { ...game.deal, columns: 4, rows: 4 } };
  expect(wordsOn(drawn(sheetOf(square)), cellOf(game, word)).match(/[a-z-]+/gi)).toEqual([
    expect.stringMatching(/^Gesch.*-$/),
    expect.stringMatching(/ung$/),
  ]);
});

test.each(['किताब', '👩‍🚒', 'قلم أحمر', 'דלת', '🐸'])(
  '%s stays whole on its card, and leaves no trace',
  (face) => {
    const game = dealt(deckOf([face, 'a'], ['b', 'c']));
    const scene = sceneOf(game, [{ name: face }]);
    const [down, up] = [scene, { ...scene, view: withCardsUp(scene.view, { cell: 0, face }) }].map((each) =>
      drawn(each),
    );
    const screen = new Screen(80, 24).show(diff(undefined, down, FULL));
    const before = screen.text;
    const [[left], [, y]] = [placesOf(up, 0)[0], placesOf(up, 0)[Math.floor(placesOf(up, 0).length / 2)]];
    const turning = diff(down, up, FULL);
    screen.show(turning);
    expect(screen.lines()[y]).toContain(face);
    expect([left - 1, placesOf(up, 0).at(-1)[0] + 1].map((x) => screen.cellAt(x, y).getChars())).toEqual([
      '►',
      '◄',
    ]);
    expect(turning.includes(`${face}\u200e`)).toBe(/^[\u0590-\u06ff]/.test(face));
    expect(screen.show(diff(up, down, FULL)).text).toBe(before);
  },
);

test('behind tmux, a joined emoji is drawn as its parts', () => {
  const scene = sheetOf(dealt(deckOf(['👩‍🚒', 'a'], ['👩‍🍳', 'b'])));
  expect(diff(undefined, drawn(scene), { level: 0, multiplexed: true })).toMatch(/👩🚒.*👩🍳|👩🍳.*👩🚒/u);
});

/** xterm's own values. */
const BASIC = {
  0: '#000',
  1: '#cd0000',
  5: '#cd00cd',
  8: '#7f7f7f',
  9: '#f00',
  10: '#0f0',
  11: '#ff0',
  12: '#5c5cff',
  13: '#f0f',
  14: '#0ff',
};
const css = (colour) => BASIC[colour] ?? `rgb(${channelsOf(colour)})`;

test.each([1, 2])('at colour level %i, text reads on black, on white and on its own paper', (level) => {
  const theme = themeOf(level);
  const seats = range(8);
  const bare = [
    theme.dim,
    theme.accent,
    theme.bad,
    theme.back,
    ...theme.bareTints,
    ...seats.map(theme.player),
    ...seats.map(theme.taken),
  ];
  const inks = bare.flatMap(({ ink }) => ink ?? []);
  expect(
    inks.filter((ink) => Math.min(wcagContrast(css(ink), 'black'), wcagContrast(css(ink), 'white')) < 3),
  ).toEqual([]);
  const papers = [...theme.tints, ...seats.map(theme.badge)].filter(({ paper }) => paper !== undefined);
  expect(papers.filter(({ ink, paper }) => wcagContrast(css(ink), css(paper)) < 4.5)).toEqual([]);
});

test('the first four players are 15 apart to a protanope and to a deuteranope', () => {
  for (const seeing of [filterDeficiencyProt(1), filterDeficiencyDeuter(1)]) {
    const seen = range(4).map((seat) => seeing(css(FULL.player(seat).ink)));
    const distances = seen.flatMap((one, at) =>
      seen.slice(0, at).map((other) => differenceCiede2000()(one, other)),
    );
    expect(Math.min(...distances)).toBeGreaterThanOrEqual(15);
  }
});

test('a pile of one pair is a small card, and the review has no colon after a name', async () => {
  const app = await App.open('--players ann,ben --keep-order --deal AB/AC', { colours: 3 });
  await app.flip('1 1', '2 1');
  await app.wait(4000);
  const [x, y] = app.find('Ann: 1');
  const cardLines = range(9).filter((line) => !app.cellAt(x + 10, y - 4 + line).isBgDefault());
  expect(cardLines).toHaveLength(4);
  expect((await app.press('\t')).text).toMatch(/Ann +1 /);
});
