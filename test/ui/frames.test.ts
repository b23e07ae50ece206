import { createRequire } from 'node:module';
import { stripVTControlCharacters } from 'node:util';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import stringWidth from 'fast-string-width';
import { expect, test } from 'vitest';
import { dealLevel2, dealSymbols } from '../../src/core/decks.ts';
import { isLegalShape, range } from '../../src/core/grid.ts';
import { seatsFor } from '../../src/core/rules.ts';
import { withCardsUp } from '../../src/core/view.ts';
import { cellClicked, drawFrame } from '../../src/ui/live/frame.ts';
import { repaint } from '../../src/ui/live/repaint.ts';
import { createTheme } from '../../src/ui/live/theme.ts';
import { widthOf } from '../../src/ui/text.ts';
import { anyDeal } from '../support/deals.ts';
import { BARE, endOf, longNames, sceneOf, textOf, USUAL } from '../support/scenes.ts';

const symbols = (columns, rows) => ({ rules: 'symbols', deal: dealSymbols(columns, rows, 's') });
const anyWindow = (least = 1) =>
  fc.record({ width: fc.integer({ min: least, max: 200 }), height: fc.integer({ min: 1, max: 70 }) });
const anyScene = fc.tuple(anyDeal(16), fc.nat(), fc.nat()).map(([dealt, seats, cursor]) => {
  const { min, max } = seatsFor(dealt.rules);
  const scene = sceneOf(dealt, longNames(min + (seats % (max - min + 1))), 0, 1, 2);
  return { ...scene, cursor: cursor % scene.view.cells.length };
});
const variantsOf = (scene) => [
  scene,
  { ...scene, typed: '小'.repeat(50) },
  { ...scene, phase: 'cheat-sheet' },
  { ...scene, phase: 'miss' },
  { ...scene, overlay: 'help' },
  { ...scene, overlay: 'quit' },
  endOf(scene),
  { ...endOf(scene), secondPage: true },
];
const fits = (lines, { width, height }) =>
  lines.length <= height && lines.every((line) => widthOf(line) <= width);

test('any scene gives lines that fit any window', () => {
  const anyTheme = fc.tuple(fc.constantFrom(0, 1, 2), fc.boolean()).map((args) => createTheme(...args));
  const property = fc.property(anyScene, anyWindow(), anyTheme, (scene, window, theme) =>
    variantsOf(scene).every((variant) => fits(textOf(variant, window, theme), window)),
  );
  fc.assert(property, { numRuns: 60 });
});

test('every legal board fits 80x24 with all its players, from start to end', () => {
  const shapes = range(17).flatMap((columns) => range(17).map((rows) => ({ columns, rows })));
  const scenes = [
    ...shapes.filter(isLegalShape).map(({ columns, rows }) => sceneOf(symbols(columns, rows), longNames(8))),
    ...range(6).map((size) => sceneOf({ rules: 'level-2', deal: dealLevel2(size + 2, 's') }, longNames(4))),
  ];
  for (const scene of scenes) {
    for (const variant of [scene, { ...endOf(scene), secondPage: true }]) {
      const text = textOf(variant).join('\n');
      expect(scene.seating.players.filter(({ name }) => !text.includes(name))).toEqual([]);
    }
    expect(drawFrame(endOf(scene), USUAL, BARE).tooSmall).toBeUndefined();
  }
});

test('cards are as large as the window allows', () => {
  const grid = (columns, rows, window = USUAL) =>
    drawFrame(sceneOf(symbols(columns, rows), longNames(8)), window, BARE).board.grid;
  expect(grid(4, 4)).toMatchObject({ style: 'boxed', card: { width: 11, height: 5 } });
  expect(grid(4, 4, { width: 120, height: 40 }).card.height).toBe(9);
  expect([grid(8, 8).style, grid(11, 16).style]).toEqual(['ruled', 'compact']);
});

test('a click on a card hits that card', () => {
  const property = fc.property(anyScene, anyWindow(40), (scene, window) => {
    const marked = { ...scene, view: withCardsUp(scene.view, { cell: scene.cursor, face: 'Ω' }) };
    const frame = drawFrame(marked, window, BARE);
    fc.pre(!frame.tooSmall);
    const lines = textOf(marked, window);
    const y = lines.findIndex((line) => line.includes('Ω'));
    const [left, right] = [lines[y].indexOf('►'), lines[y].indexOf('◄')];
    const hits = range(right - left + 1).map((offset) => cellClicked(frame, left + offset, y));
    expect(hits).toEqual([undefined, ...Array(right - left - 1).fill(scene.cursor), undefined]);
    expect(cellClicked(frame, left + 1, frame.board.top)).toBeUndefined();
  });
  fc.assert(property);
});

test('the size that a small window asks for is enough', () => {
  const small = fc.record({
    width: fc.integer({ min: 30, max: 60 }),
    height: fc.integer({ min: 3, max: 9 }),
  });
  const property = fc.property(anyScene, small, (scene, window) => {
    const asked = /needs\s+(\d+)x(\d+)/.exec(textOf(scene, window).join('\n'));
    fc.pre(asked !== null);
    return !drawFrame(scene, { width: Number(asked[1]), height: Number(asked[2]) }, BARE).tooSmall;
  });
  fc.assert(property, { numRuns: 40 });
});

test.each([4, 8, 12].flatMap((size) => [true, false].map((unicode) => [size, unicode])))(
  'without colour, every state of a card differs on a board of %i (Unicode %s)',
  (size, unicode) => {
    const scene = sceneOf(symbols(size, size), longNames(2));
    const states = [{ state: 'down' }, { state: 'nil' }, { state: 'open' }, { state: 'claimed', owner: 0 }];
    const pictures = states.flatMap((cell, index) =>
      [0, 1].map((cursor) => {
        const cells = scene.view.cells.with(0, index < 2 ? cell : { ...cell, face: 'X' });
        const lines = textOf(
          { ...scene, cursor, view: { ...scene.view, cells } },
          USUAL,
          createTheme(0, unicode),
        );
        return lines.filter((line) => !line.includes('pick your')).join('\n');
      }),
    );
    expect(new Set(pictures).size).toBe(8);
  },
);

test("a claimed card has its owner's colour, and no two players share one", () => {
  const scene = sceneOf(symbols(8, 8), longNames(8));
  for (const level of [1, 2]) {
    const theme = createTheme(level, true);
    const painted = range(8).map((owner) => theme.player(owner)(theme.bold('  X  ')));
    const cells = scene.view.cells.map((_, cell) => ({ state: 'claimed', face: 'X', owner: cell % 8 }));
    const { lines } = drawFrame({ ...scene, view: { ...scene.view, cells } }, USUAL, theme);
    expect(lines.flat().filter((piece) => piece.includes(' X '))).toEqual(range(8).flatMap(() => painted));
    expect(new Set(painted).size).toBe(8);
  }
});

test('repainting leaves on the screen just the new frame', async () => {
  const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  let before = [];
  for (const scene of fc.sample(anyScene, 10).flatMap(variantsOf)) {
    const { lines } = drawFrame(scene, USUAL, createTheme(2, true));
    await new Promise((done) => terminal.write(repaint(before, lines), done));
    before = lines;
    const shown = range(24).map((y) => terminal.buffer.active.getLine(y).translateToString().trimEnd());
    expect(shown).toEqual(range(24).map((y) => stripVTControlCharacters(lines[y]?.join('') ?? '').trimEnd()));
  }
});

test('borders stay straight on a terminal that draws emoji one column wide', async () => {
  const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  await new Promise((done) =>
    terminal.write(repaint([], [['|░░░░|']]) + repaint([['|░░░░|']], [['| 🐸 |']]), done),
  );
  expect(terminal.buffer.active.getLine(0).translateToString(true)).toBe('| 🐸  |');
});

test("the bundle's quick measure agrees with the width library", () => {
  const quick = createRequire(import.meta.url)('../../scripts/lazy/width.cjs');
  const texts = range(0x3100).map((code) => `\x1b[1m${String.fromCharCode(code)}\x1b[22m`);
  expect(texts.filter((text) => quick(text) !== stringWidth(text))).toEqual([]);
});
