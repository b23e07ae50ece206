import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealLevel2, dealSymbols } from '../../../src/core/dealing.ts';
import { isLegalShape, range } from '../../../src/core/grid.ts';
import { cheatSheetOf, withCardsUp } from '../../../src/core/view.ts';
import { dealDeck, deckBoard } from '../../../src/decks/deal.ts';
import { faceSizeOf, shapeFor } from '../../../src/decks/shape.ts';
import { VARIANTS } from '../../../src/game/variants.ts';
import { CellBuffer } from '../../../src/terminal/cells.ts';
import { diff } from '../../../src/terminal/diff.ts';
import { widthOf } from '../../../src/text/width.ts';
import { FIRST_PAGE } from '../../../src/ui/live/screens/pager.ts';
import { isCovered, viewStage } from '../../../src/ui/live/screens/stage.ts';
import { anyDeal } from '../../support/deals.ts';
import { Screen } from '../../support/screen.ts';
import {
  cardOf,
  drawn,
  endOf,
  linesOf,
  longNames,
  placesOf,
  sceneOf,
  stageOf,
  textOf,
  themeOf,
  USUAL,
} from '../../support/stages.ts';

const symbols = (columns, rows) => ({ rules: 'symbols', deal: dealSymbols(columns, rows, 's') });
const anyWindow = (least = 1) =>
  fc.record({ width: fc.integer({ min: least, max: 200 }), height: fc.integer({ min: 1, max: 70 }) });
const anyTheme = fc.tuple(fc.constantFrom(0, 1, 2, 3), fc.boolean()).map((args) => themeOf(...args));
const anyScene = fc.tuple(anyDeal(16), fc.nat(), fc.nat()).map(([dealt, seats, cursor]) => {
  const { min, max } = VARIANTS[dealt.rules].seats;
  const scene = sceneOf(dealt, longNames(min + (seats % (max - min + 1))), 0, 1, 2);
  return { ...scene, cursor: cursor % scene.view.cells.length };
});

test('in any window that holds a board, every card, name and key is on the screen, and the help opens', () => {
  const property = fc.property(anyScene, anyWindow(40), anyTheme, (scene, window, theme) => {
    const stage = stageOf(scene, window, theme);
    fc.pre(!isCovered(stage));
    const buffer = viewStage(stage);
    const text = linesOf(buffer).join('\n');
    expect(placesOf(buffer, scene.view.cells.length - 1)).toHaveLength(placesOf(buffer, 0).length);
    for (const words of ['q quit', ...scene.info.players.map(({ name }) => name)])
      expect(text).toContain(words);
    expect(linesOf(viewStage({ ...stage, overlay: { kind: 'help', pager: FIRST_PAGE } })).join()).toMatch(
      /Rules.*Any key/,
    );
    expect(textOf(endOf(scene), window, theme)).toContain('n quit');
  });
  fc.assert(property, { numRuns: 50 });
});

test('every legal board fits 80x24 with all its players, from start to end', () => {
  const shapes = range(17).flatMap((columns) => range(17).map((rows) => ({ columns, rows })));
  const scenes = [
    ...shapes.filter(isLegalShape).map(({ columns, rows }) => sceneOf(symbols(columns, rows), longNames(8))),
    ...range(6).map((size) => sceneOf({ rules: 'level-2', deal: dealLevel2(size + 2, 's') }, longNames(4))),
  ];
  for (const scene of scenes) {
    const end = endOf(scene);
    for (const text of [textOf(scene), textOf(end), textOf({ ...end, pager: { turns: 1 } })]) {
      expect(scene.info.players.filter(({ name }) => !text.includes(name))).toEqual([]);
    }
    expect([1, 2].map((turns) => textOf({ ...end, pager: { turns } })).join('\n')).toMatch(/^ +1\b/m);
  }
});

test('every deck that is dealt fits 80x24 with eight players, and no face is cut', () => {
  const face = fc
    .string({
      unit: fc.constantFrom('a', 'b', 'c', ' ', 'é', '小', '🫠', '👩‍🚀'),
      maxLength: 37,
      size: 'max',
    })
    .map((text) => text.replace(/ +/g, ' ').trim())
    .filter((text) => widthOf(text) <= 37);
  const property = fc.property(face, face, fc.integer({ min: 2, max: 91 }), (front, back, asked) => {
    const pairs = range(asked).map((index) => ({ front: `${index}x${front}`, back: `${index}+${back}` }));
    const count = range(asked + 1).findLast((count) => shapeFor(faceSizeOf(pairs), count));
    const deal = dealDeck(deckBoard({ name: 'test', pairs }, count), 's');
    const scene = sceneOf({ rules: 'deck', deal }, longNames(8));
    const sheet = drawn({ ...scene, phase: { name: 'cheat-sheet', sheet: cheatSheetOf(deal) } });
    for (const cell of [0, 1, deal.cards.length - 1]) {
      const shown = cardOf(sheet, cell)
        .map(({ text }) => text)
        .join('');
      expect(shown.replace(/[-\s[\]]/g, '')).toBe(deal.cards[cell].getFace().replaceAll(' ', ''));
    }
    expect(textOf(endOf(scene))).toContain('n quit');
  });
  fc.assert(property, { numRuns: 40 });
});

test('text cards are as large as the window allows', () => {
  const cellsOnCard = (columns, rows, window) =>
    placesOf(drawn(sceneOf(symbols(columns, rows), longNames(8)), window), 0).length;
  expect(cellsOnCard(4, 4)).toEqual(9 * 3);
  expect(cellsOnCard(4, 4, { width: 120, height: 40 })).toEqual(17 * 7);
  expect(textOf(sceneOf(symbols(8, 8), longNames(8)))).toContain('┼');
});

test('a click hits the card that is drawn there, and no click beside it does', () => {
  const property = fc.property(anyScene, anyWindow(40), anyTheme, (scene, window, theme) => {
    const [before, after] = ['X', 'L'].map((face) =>
      drawn({ ...scene, view: withCardsUp(scene.view, { cell: scene.cursor, face }) }, window, theme),
    );
    fc.pre(!isCovered(stageOf(scene, window, theme)));
    const changed = range(window.height).flatMap((y) =>
      range(window.width).flatMap((x) =>
        before.at(x, y).text === after.at(x, y).text ? [] : [after.targetAt(x, y)],
      ),
    );
    expect(new Set(changed)).toEqual(new Set([scene.cursor]));
    const [[x, y]] = placesOf(after, scene.cursor);
    expect(after.targetAt(x - 1, y)).toBeUndefined();
  });
  fc.assert(property, { numRuns: 60 });
});

test('the size that a small window asks for is enough', () => {
  const small = fc.record({
    width: fc.integer({ min: 30, max: 60 }),
    height: fc.integer({ min: 3, max: 9 }),
  });
  const property = fc.property(anyScene, small, (scene, window) => {
    const asked = /needs\s+(\d+)x(\d+)/.exec(textOf(scene, window));
    fc.pre(asked !== null);
    return !isCovered(stageOf(scene, { width: Number(asked[1]), height: Number(asked[2]) }));
  });
  fc.assert(property, { numRuns: 40 });
});

test.each([4, 8, 12].flatMap((size) => [true, false].map((unicode) => [size, unicode])))(
  'without colour, every state and owner of a card differs on a board of %i (Unicode %s)',
  (size, unicode) => {
    const scene = sceneOf(symbols(size, size), longNames(2));
    const faces = [{ state: 'open' }, { state: 'claimed', owner: 0 }, { state: 'claimed', owner: 1 }];
    const states = [{ state: 'down' }, { state: 'nil' }, ...faces.map((cell) => ({ ...cell, face: 'X' }))];
    const pictures = states.flatMap((cell) =>
      [0, 2].map((cursor) => {
        const text = textOf(
          { ...scene, cursor, view: { ...scene.view, cells: scene.view.cells.with(0, cell) } },
          USUAL,
          themeOf(0, unicode),
        );
        return text.replace(/pick your.*/, '').replace(/^ +(?=Player0)/m, '');
      }),
    );
    expect(new Set(pictures).size).toBe(10);
  },
);

test('the diff leaves on the screen just the new buffer', () => {
  const screen = new Screen(80, 24);
  let before = new CellBuffer(USUAL);
  for (const [scene, theme] of fc.sample(fc.tuple(anyScene, anyTheme), 12)) {
    for (const buffer of [
      drawn(scene, USUAL, theme),
      drawn({ ...scene, cursor: 0 }, USUAL, theme),
      drawn(endOf(scene), USUAL, theme),
    ]) {
      screen.show(diff(before, buffer, { level: 3 }));
      before = buffer;
      const fresh = new Screen(80, 24).show(diff(undefined, buffer, { level: 3 }));
      const looks = (shown) =>
        range(80 * 24)
          .map((at) => shown.cellAt(at % 80, Math.floor(at / 80)))
          .map((cell) => [cell.getFgColor(), cell.getBgColor(), cell.isBold(), cell.isInverse()].join())
          .join(' ');
      // This terminal leaves an emoji's second cell blank.
      expect(screen.lines().map((line) => line.replace(/(?<=\p{Emoji_Presentation}) /gu, ''))).toEqual(
        linesOf(buffer),
      );
      expect(looks(screen)).toEqual(looks(fresh));
    }
  }
});

test('a cursor move on 8x8 takes at most 150 bytes', () => {
  const scene = sceneOf(symbols(8, 8), longNames(2));
  const theme = themeOf(3);
  const at = (cursor) => drawn({ ...scene, cursor }, USUAL, theme);
  const moves = [
    [0, 1],
    [63, 62],
    [55, 63],
    [36, 28],
  ].map(([from, to]) => diff(at(from), at(to), theme));
  expect(Math.max(...moves.map((move) => Buffer.byteLength(move)))).toBeLessThanOrEqual(150);
});

test('after text whose width is up to the terminal, the diff says afresh where to go on', () => {
  const buffer = new CellBuffer({ width: 10, height: 1 });
  buffer.write(0, 0, '👩‍🚒x');
  expect(diff(undefined, buffer, { level: 0 })).toContain('👩‍🚒\x1b[1;5Hx');
});
