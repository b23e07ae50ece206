import { positionOf, range } from '../../core/grid.ts';
import { drawTable, type Line } from '../table.ts';
import { centred } from '../text.ts';
import { drawCard } from './cards.ts';
import type { GridLayout } from './layout.ts';
import type { Scene } from './scene.ts';
import type { Theme } from './theme.ts';

const GAPS = { left: ' ', middle: ' ', right: ' ' };

/** The cards, with their row and column numbers and the cursor. */
export function drawBoard({ view, phase, cursor, fresh }: Scene, grid: GridLayout, theme: Theme): Line[] {
  const hasCursor = phase !== 'cheat-sheet' && phase !== 'end';
  const pointer = hasCursor ? positionOf(view, cursor) : undefined;
  const mover = theme.player(view.turn);
  const label = (text: string, pointed: boolean): string =>
    pointed ? theme.bold(mover(text)) : theme.dim(text);

  const cards = view.cells.map((cell, index) => {
    const pointed = pointer && index === cursor ? mover : undefined;
    return drawCard(cell, grid, { pointed, fresh: fresh.includes(index) }, theme);
  });
  const rows = range(view.rows).map((row) => cards.slice(row * view.columns, (row + 1) * view.columns));
  const table = drawTable(rows, grid.style === 'ruled' ? theme.glyphs.rules : GAPS);

  const heading = range(view.columns).map((index) =>
    label(`${centred(String(index + 1), grid.card.width)} `, index + 1 === pointer?.column),
  );
  const firstMiddle = grid.top - 1 + Math.floor((grid.card.height - 1) / 2);
  const body = table.map((line, y) => {
    const pieces = line.map((piece, index) => (index % 2 === 0 && piece !== ' ' ? theme.back(piece) : piece));
    const row = (y - firstMiddle) / grid.pitch + 1;
    const isMiddle = Number.isInteger(row);
    if (pointer?.row === row) {
      const [left, right] = theme.glyphs.arrows;
      pieces[2 * pointer.column - 2] = mover(left);
      pieces[2 * pointer.column] = mover(right);
    }
    return [label(`${isMiddle ? row : ''} `.padStart(grid.left - 1), pointer?.row === row), ...pieces];
  });
  return [[' '.repeat(grid.left), ...heading], ...body];
}
