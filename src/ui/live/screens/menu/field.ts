// The line of a menu that can be typed on.

import type { CellBuffer } from '../../../../terminal/cells.ts';
import { printable } from '../../../../text/safe.ts';
import { roomFor } from '../../../../text/width.ts';
import { wrapWords } from '../../../../text/wrap.ts';
import type { Question } from '../../../menus.ts';
import { type Line, lineWidth, margin, paragraph, textBlock, wrapped } from '../../blocks.ts';
import type { Theme } from '../../theme.ts';
import type { MenuScene } from './scene.ts';

/** The columns after a prompt that are kept for a short answer. */
const ANSWER_ROOM = 12;

/** A long prompt has its first lines `above` the one that is typed on. */
export function promptOf(
  { prompt }: Question<unknown>,
  width: number,
  theme: Theme,
): { above: string[]; line: Line } {
  const lines = wrapWords(printable(prompt), width - 4);
  const last = lines.pop() ?? '';
  const indent = ' '.repeat(margin(2 + roomFor(last) + ANSWER_ROOM, width));
  return {
    above: lines,
    line: [{ text: `${indent}?`, style: theme.accent }, { text: ' ' }, { text: last, style: theme.bold }],
  };
}

export function fieldLines({ menu, size, theme, typed = '' }: MenuScene): number {
  if (!menu.typing) return 0;
  const start = lineWidth(promptOf(menu.typing, size.width, theme).line);
  return 1 + Math.floor((start + 1 + roomFor(printable(typed))) / size.width);
}

/** The line under the prompt: why an answer was refused, or a hint. */
export function statusOf({ menu, refusal, size, theme }: MenuScene): CellBuffer {
  const text = printable(refusal ?? menu.typing?.hint ?? '');
  return textBlock(wrapped(text, refusal ? theme.bad : theme.dim, size.width), 'centre');
}

/** Draws the prompt so that its last line is at `top`, and the status under it. Returns the line after them. */
export function drawField(
  buffer: CellBuffer,
  top: number,
  question: Question<unknown>,
  scene: MenuScene,
): number {
  const { width } = buffer;
  const { above, line } = promptOf(question, width, scene.theme);
  const start = paragraph(above.join(' '), scene.theme.bold, width - 4);
  buffer.paste(margin(start.width, width), top - start.height, start);
  // While the line editor runs, it draws the prompt itself.
  if (scene.typed === undefined) {
    buffer.paste(0, top, textBlock([line]));
    buffer.caret = { x: lineWidth(line) + 1, y: top };
  }
  const status = statusOf(scene);
  const statusTop = top + fieldLines(scene);
  buffer.paste(margin(status.width, width), statusTop, status);
  return statusTop + status.height;
}
