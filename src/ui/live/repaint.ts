import { range } from '../../core/grid.ts';
import type { Line } from '../table.ts';
import { widthOf } from '../text.ts';
import { lineWidth } from './lines.ts';

const ERASE_RIGHT = '\x1b[K';
const AFTER_EMOJI = /(?<=[\udc00-\udfff]|\ufe0f)(?= )/g;
const moveTo = (x: number, y: number): string => `\x1b[${y + 1};${x + 1}H`;

/** Line by line, because some terminals copy a screen that is cleared at once into their scrollback. */
export function eraseAll(height: number): string {
  return range(height)
    .map((y) => moveTo(0, y) + ERASE_RIGHT)
    .join('');
}

/** The output that turns one frame into the next, by writing only the pieces that differ. */
export function repaint(before: readonly Line[], after: readonly Line[]): string {
  return range(Math.max(before.length, after.length))
    .map((y) => repaintLine(before[y] ?? [], after[y] ?? [], y))
    .join('');
}

function repaintLine(before: Line, after: Line, y: number): string {
  if (before.join('') === after.join('')) return '';
  const painted = placed(before);
  const changed = [...placed(after)].filter(([x, piece]) => painted.get(x) !== piece);
  const end = lineWidth(after);
  const rest = lineWidth(before) > end ? moveTo(end, y) + ERASE_RIGHT : '';
  return changed.map(([x, piece]) => paint(piece, x, y)).join('') + rest;
}

// Terminals disagree on the width of an emoji. So its piece is wiped first, and the cursor is put right
// after it, which keeps the borders straight.
function paint(piece: string, x: number, y: number): string {
  const corrected = piece.replace(AFTER_EMOJI, (_, at: number) => moveTo(x + widthOf(piece.slice(0, at)), y));
  return moveTo(x, y) + (corrected === piece ? '' : `\x1b[${widthOf(piece)}X`) + corrected;
}

function placed(line: Line): Map<number, string> {
  const pieces = new Map<number, string>();
  let x = 0;
  for (const piece of line) {
    if (piece !== '') pieces.set(x, piece);
    x += widthOf(piece);
  }
  return pieces;
}
