import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { GameBoard, MemoryCard } from '../../src/core/index.ts';

const inOrder = (count) => range(count).map((id) => new MemoryCard(id));

describe("the specification's test program", () => {
  test('card 10 shows a space, then &', () => {
    const card = new MemoryCard(10);
    expect(card.isFlipped()).toBe(false);
    expect(card.displayCard()).toBe(' ');
    card.toggleFlipped();
    expect(card.isFlipped()).toBe(true);
    expect(card.displayCard()).toBe('&');
    card.toggleFlipped();
    expect(card.isFlipped()).toBe(false);
    expect(card.displayCard()).toBe(' ');
  });

  test.each([50, 51])('card %i has the value 25 and shows :', (id) => {
    const card = new MemoryCard(id);
    card.toggleFlipped();
    expect(card.getId()).toEqual(id);
    expect(card.getValue()).toBe(25);
    expect(card.displayCard()).toBe(':');
  });

  test('a card flips up and back', () => {
    const board = new GameBoard(8, 8);
    const faceDown = board.getBoard();
    board.flipCard(7, 5);
    expect(board.getBoard().split('\n')[10]).toMatch(/^5 \|( {3}\|){6} \S \| {3}\|$/);
    board.flipCard(7, 5);
    expect(board.getBoard()).toBe(faceDown);
  });

  test('without the shuffle, (3, 3) and (4, 3) match', () => {
    const board = new GameBoard(8, 8, inOrder(64));
    board.flipCard(3, 3);
    expect(board.isCardFlipped(3, 3)).toBe(true);
    expect(board.isCardFlipped(4, 3)).toBe(false);
    board.flipCard(4, 3);
    expect(board.isMatch([3, 3], [4, 3])).toBe(true);
    expect(board.isMatch([3, 3], [2, 3])).toBe(false);
  });
});

test('symbols run from ! to ~, and no further', () => {
  expect([0, 187].map((id) => new MemoryCard(id).getFace())).toEqual(['!', '~']);
  for (const id of [188, -1, 1.5, Number.NaN]) expect(() => new MemoryCard(id)).toThrow(RangeError);
});

test('a board is columns by rows, with NIL last when it is odd', () => {
  const board = new GameBoard(3, 1, inOrder(2));
  board.flipCard(2, 1);
  expect(board.getBoard()).toBe('  | 1 | 2 | 3 |\n---------------\n1 |   | ! |NIL|\n---------------');
});

test('two-digit labels keep the grid aligned', () => {
  const lines = new GameBoard(16, 11).getBoard().split('\n');
  expect(new Set(lines.map((line) => line.length))).toEqual(new Set([68]));
});

test('a new board is shuffled', () => {
  const faceUp = () => {
    const board = new GameBoard(8, 8);
    for (const cell of range(64)) board.flipCard((cell % 8) + 1, Math.floor(cell / 8) + 1);
    return board.getBoard();
  };
  expect(faceUp()).not.toBe(faceUp());
});

test('a card does not match itself', () => {
  expect(new GameBoard(2, 1).isMatch([1, 1], [1, 1])).toBe(false);
});

test.each([
  [0, 1],
  [1, -1],
  [4, 1],
  [1, 4],
  [1.5, 1],
  [3, 3],
])('(%d, %d) is no card on a 3x3 board', (x, y) => {
  const board = new GameBoard(3, 3);
  expect(() => board.flipCard(x, y)).toThrow(RangeError);
  expect(() => board.isCardFlipped(x, y)).toThrow(RangeError);
  expect(() => board.isMatch([1, 1], [x, y])).toThrow(RangeError);
});

test('impossible boards are refused', () => {
  expect(() => new GameBoard(1, 1)).toThrow(/can't be 1x1/);
  expect(() => new GameBoard(17, 2)).toThrow(/can't be 17x2/);
  expect(() => new GameBoard(16, 12)).toThrow(/can't be 16x12/);
  expect(() => new GameBoard(2, 2, inOrder(3))).toThrow(/3 cards/);
  expect(() => new GameBoard(2, 2, inOrder(6))).toThrow(/6 cards/);
  expect(() => new GameBoard(2, 2, inOrder(2))).toThrow(/2 cards/);
  expect(() => new GameBoard(2, 1, [new MemoryCard(0), new MemoryCard(0)])).toThrow(/same id/);
});

test('a position that is text is told to be numbers', () => {
  expect(() => new GameBoard(2, 2).flipCard('1', '1')).toThrow('must be two numbers, not string and string');
});
