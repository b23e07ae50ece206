// What keys do to the cursor and to a typed position.

import { cellAt, type Position, positionOf, range, type Shape } from '../../../../core/grid.ts';
import type { Rules } from '../../../../core/rules.ts';
import type { BoardView } from '../../../../core/view.ts';
import { isTooLong } from '../../../../game/answers.ts';
import { VARIANTS } from '../../../../game/variants.ts';
import { directionOf, does } from '../bindings.ts';
import type { Input } from '../events.ts';

export interface Controls {
  readonly cursor: number;
  readonly typed: string;
}

export function movesCursor(input: Input): boolean {
  return does(input, 'nextCard') || does(input, 'move');
}

export function startsPosition(input: Input): boolean {
  return input.kind === 'key' && /^[\d([+-]$/.test(input.name);
}

/** Whether what is typed holds something that no position does. */
export function isStray(typed: string): boolean {
  return /[^\d\s,()[\]+-]/.test(typed);
}

const numbersIn = (typed: string): string[] => (!isStray(typed) && typed.match(/\d+/g)) || [];

export function steer(
  controls: Controls,
  key: Input & { kind: 'key' },
  board: BoardView,
  rules: Rules,
): Controls {
  const here = positionOf(board, controls.cursor);
  const go = (position: Position, typed: string): Controls => ({
    cursor: cellAt(board, position) ?? controls.cursor,
    typed,
  });

  // Once something is typed, letters are text: otherwise the Space in `ball 2` would flip a card.
  const isText = controls.typed !== '' && (key.isCharacter || key.name === 'tab');
  const step = isText ? undefined : directionOf(key);
  if (step) return go({ row: here.row + step.rows, column: here.column + step.columns }, '');
  if (!isText && movesCursor(key))
    return { cursor: nextFaceDown(controls.cursor, key.name === 'tab' ? 1 : -1, board), typed: '' };

  const typed = edit(controls.typed, key);
  const numbers = numbersIn(typed);
  const along = (axis: keyof Position): number =>
    Number(numbers[VARIANTS[rules].axes.indexOf(axis)] ?? here[axis]);
  return go({ row: along('row'), column: along('column') }, typed);
}

/** While only the first number of a position has been typed, the cells of its row or column. */
export function typedLine(typed: string, board: BoardView, rules: Rules): number[] {
  const [first, second] = numbersIn(typed);
  const [axis] = VARIANTS[rules].axes;
  return first && !second
    ? [...board.cells.keys()].filter((cell) => positionOf(board, cell)[axis] === Number(first))
    : [];
}

function edit(typed: string, key: Input & { kind: 'key' }): string {
  if (does(key, 'clear')) return '';
  if (does(key, 'erase')) return [...typed].slice(0, -1).join('');
  if (key.name === 'tab') return `${typed} `;
  // Even a wrong character is kept: dropping the e would turn `1e0 1` into a position.
  return key.isCharacter && !isTooLong(typed) ? typed + key.name : typed;
}

function nextFaceDown(from: number, direction: 1 | -1, { cells }: BoardView): number {
  const onward = range(cells.length).map(
    (steps) => (from + direction * (steps + 1) + cells.length) % cells.length,
  );
  return onward.find((cell) => cells[cell]?.state === 'down') ?? from;
}

/** The cells that the cursor passes on its way, ending with `to`. */
export function pathBetween(from: number, to: number, shape: Shape): number[] {
  if (from === to) return [];
  const [here, goal] = [positionOf(shape, from), positionOf(shape, to)];
  const next = from + Math.sign(goal.row - here.row) * shape.columns + Math.sign(goal.column - here.column);
  return [next, ...pathBetween(next, to, shape)];
}
