// What keys do to the cursor and to typed coordinates. It is pure, and knows nothing of the cards.
import { cellAt, type Position, positionOf, type Shape } from '../../core/grid.ts';
import type { Rules } from '../../core/rules.ts';
import { axesFor, isTooLong, narrow } from '../answers.ts';
import { type Input, isCharacter, isKey, type KeyInput } from './keys.ts';

export interface Controls {
  readonly cursor: number;
  readonly typed: string;
}

const STEPS = [
  { keys: ['up', 'k'], rows: -1, columns: 0 },
  { keys: ['down', 'j'], rows: 1, columns: 0 },
  { keys: ['left', 'h'], rows: 0, columns: -1 },
  { keys: ['right', 'l'], rows: 0, columns: 1 },
];

/** Enter, Space or a click. */
export function isPress(input: Input): boolean {
  return input.kind === 'click' || isKey(input, 'enter', ' ');
}

export function isStep(input: Input): boolean {
  return STEPS.some(({ keys }) => isKey(input, ...keys));
}

export function startsPosition(input: Input): boolean {
  return input.kind === 'key' && /^[\d([+-]$/.test(narrow(input.name));
}

/** The cells that the cursor passes on its way, ending with `to`. */
export function pathBetween(from: number, to: number, shape: Shape): number[] {
  if (from === to) return [];
  const [here, goal] = [positionOf(shape, from), positionOf(shape, to)];
  const next = from + Math.sign(goal.row - here.row) * shape.columns + Math.sign(goal.column - here.column);
  return [next, ...pathBetween(next, to, shape)];
}

export function steer(controls: Controls, key: KeyInput, shape: Shape, rules: Rules): Controls {
  const here = positionOf(shape, controls.cursor);
  const go = (position: Position, typed: string): Controls => ({
    cursor: cellAt(shape, position) ?? controls.cursor,
    typed,
  });

  const step = STEPS.find(({ keys }) => isKey(key, ...keys));
  if (step) return go({ row: here.row + step.rows, column: here.column + step.columns }, '');

  const typed = edit(controls.typed, key);
  const numbers = narrow(typed).match(/\d+/g) ?? [];
  const along = (axis: keyof Position): number => Number(numbers[axesFor(rules).indexOf(axis)] ?? here[axis]);
  return go({ row: along('row'), column: along('column') }, typed);
}

function edit(typed: string, key: KeyInput): string {
  if (isKey(key, 'escape')) return '';
  if (isKey(key, 'backspace')) return [...typed].slice(0, -1).join('');
  if (typed === '') return startsPosition(key) ? key.name : '';
  if (isKey(key, 'tab')) return `${typed} `;
  // Even a wrong character is kept: dropping the e would turn `1e0 1` into a position.
  return isCharacter(key) && !isTooLong(typed) ? typed + key.name : typed;
}
