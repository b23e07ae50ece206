// Arranges lines in a window.
import { range } from '../../core/grid.ts';
import type { Line } from '../table.ts';
import { widthOf } from '../text.ts';
import type { Paint } from './theme.ts';
import { wrap } from './wrap.ts';

export function lineWidth(line: Line): number {
  return line.reduce((width, piece) => width + widthOf(piece), 0);
}

export function blankLines(count: number): Line[] {
  return range(count).map(() => []);
}

/** The margin that centres something of this size. */
export function margin(size: number, room: number): number {
  return Math.max(0, Math.floor((room - size) / 2));
}

export function indent(lines: readonly Line[], columns: number): Line[] {
  return lines.map((line) => [' '.repeat(columns), ...line]);
}

/** Centres lines as one block, keeping them aligned with each other. */
export function centreBlock(lines: readonly Line[], width: number): Line[] {
  return indent(lines, margin(Math.max(...lines.map(lineWidth)), width));
}

/** Wraps a text and centres each of its lines. */
export function paragraph(text: string, paint: Paint, width: number, height = Infinity): Line[] {
  return wrap(text, width, height)
    .slice(0, height)
    .flatMap((line) => centreBlock([[paint(line)]], width));
}

export function centreDown(lines: readonly Line[], height: number): Line[] {
  return [...blankLines(margin(lines.length, height)), ...lines];
}
