// Small buffers of text, and ways to put them together.

import { range } from '../../core/grid.ts';
import { CellBuffer, type Size, type Style, type Target } from '../../terminal/cells.ts';
import { roomFor } from '../../text/width.ts';
import { wrap } from '../../text/wrap.ts';
import type { Theme } from './theme.ts';

export interface Span {
  readonly text: string;
  readonly style?: Style;
  readonly target?: Target;
}

export type Line = readonly Span[];

/** What a key does. With `key`, a click on the words presses it. */
export interface Hint {
  readonly text: string;
  readonly key?: string;
}

export const NOTHING = new CellBuffer({ width: 0, height: 0 });

/** The margin that centres something of this size. */
export function margin(size: number, room: number): number {
  return Math.max(0, Math.floor((room - size) / 2));
}

export function lineWidth(line: Line): number {
  return line.reduce((width, { text }) => width + roomFor(text), 0);
}

export function textBlock(lines: readonly Line[], align: 'left' | 'centre' = 'left'): CellBuffer {
  const block = new CellBuffer({ width: Math.max(0, ...lines.map(lineWidth)), height: lines.length });
  lines.forEach((line, y) => {
    let x = align === 'left' ? 0 : margin(lineWidth(line), block.width);
    for (const { text, style, target } of line) {
      const end = block.write(x, y, text, style);
      if (target !== undefined) block.addTarget({ x, y, width: end - x, height: 1 }, target);
      x = end;
    }
  });
  return block;
}

export function wrapped(text: string, style: Style, width: number): Line[] {
  return wrap(text, width).map((line) => [{ text: line, style }]);
}

/** Wraps a text and centres each of its lines. */
export function paragraph(text: string | undefined, style: Style, width: number): CellBuffer {
  return text ? textBlock(wrapped(text, style, width), 'centre') : NOTHING;
}

/** As many spans to a line as fit. */
function flowed(spans: readonly Span[], between: Span, width: number): Line[] {
  const lines: Span[][] = [];
  for (const span of spans) {
    const last = lines.at(-1);
    if (last && lineWidth([...last, between, span]) <= width) last.push(between, span);
    else lines.push([span]);
  }
  return lines;
}

export function hintLines(hints: readonly Hint[], { dim, glyphs }: Theme, width: number): Line[] {
  const spans = hints.map(({ text, key }) => ({ text, style: dim, target: key }));
  return flowed(spans, { text: ` ${glyphs.dot} `, style: dim }, width);
}

/** One under another, with `gap` blank lines between them. */
export function stack(
  blocks: readonly CellBuffer[],
  gap = 0,
  align: 'left' | 'centre' = 'centre',
): CellBuffer {
  const shown = blocks.filter(({ height }) => height > 0);
  const height = shown.reduce((sum, block) => sum + block.height + gap, -gap);
  const whole = new CellBuffer({ width: Math.max(0, ...shown.map(({ width }) => width)), height });
  let y = 0;
  for (const block of shown) {
    whole.paste(align === 'left' ? 0 : margin(block.width, whole.width), y, block);
    y += block.height + gap;
  }
  return whole;
}

export function sideBySide(blocks: readonly CellBuffer[], gap: number): CellBuffer {
  const width = blocks.reduce((sum, block) => sum + block.width + gap, -gap);
  const whole = new CellBuffer({ width, height: Math.max(0, ...blocks.map(({ height }) => height)) });
  let x = 0;
  for (const block of blocks) {
    whole.paste(x, 0, block);
    x += block.width + gap;
  }
  return whole;
}

export function centred(block: CellBuffer, size: Size): CellBuffer {
  const whole = new CellBuffer(size);
  whole.paste(margin(block.width, size.width), margin(block.height, size.height), block);
  return whole;
}

/** Groups of lines, on pages of at most `room` lines. A group is parted only if it can't fit any page whole. */
export function paged<T>(groups: readonly (readonly T[])[], room: number, between: readonly T[] = []): T[][] {
  const perPage = Math.max(1, room);
  const pages: T[][] = [];
  for (const group of groups.filter(({ length }) => length > 0)) {
    const last = pages.at(-1);
    if (last && last.length + between.length + group.length <= perPage) last.push(...between, ...group);
    else
      for (let start = 0; start < group.length; start += perPage)
        pages.push(group.slice(start, start + perPage));
  }
  return pages;
}

export function framed(block: CellBuffer, style: Style, { glyphs: { rules } }: Theme): CellBuffer {
  const across = (rules.top ?? '').repeat(block.width);
  const texts = [
    `${rules['top-left']}${across}${rules['top-right']}`,
    ...range(block.height).map(() => `${rules.left}${' '.repeat(block.width)}${rules.right}`),
    `${rules['bottom-left']}${across}${rules['bottom-right']}`,
  ];
  const frame = textBlock(texts.map((text) => [{ text, style }]));
  frame.paste(1, 1, block);
  return frame;
}

export function inRows<T>(items: readonly T[], perRow: number): T[][] {
  return range(Math.ceil(items.length / perRow)).map((row) => items.slice(row * perRow, (row + 1) * perRow));
}
