import { nameAt, type Seating } from '../../../../game/seating.ts';
import type { Result } from '../../../../history/result.ts';
import type { CellBuffer } from '../../../../terminal/cells.ts';
import { shortened } from '../../../../text/wrap.ts';
import { type ReviewColumn, reviewRows } from '../../../review-table.ts';
import { drawColumns } from '../../../table.ts';
import { paragraph, sideBySide, stack, textBlock } from '../../blocks.ts';
import type { Theme } from '../../theme.ts';
import { seatsByScore } from './piles.ts';

const ROOMY = 72;

/** The winners come first. A narrow window gets fewer columns. */
export function reviewBlock(seating: Seating, result: Result, width: number, theme: Theme): CellBuffer {
  const seats = seatsByScore(result.view);
  const styles = [theme.dim, ...seats.map(theme.player)];
  const without: ReviewColumn[] = seating.faceUp
    ? ['recall', 'lucky']
    : width < ROOMY
      ? ['turns', 'longestRun']
      : [];
  const rows = drawColumns(reviewRows(result, seats, theme.words, without), []);
  const figures = textBlock(rows.map((text, row) => [{ text, style: styles[row] }]));
  // Names stand apart, so that however a terminal draws one, the figures stay in line.
  const names = [
    theme.words.columns.player,
    ...seats.map((seat) => `${theme.glyphs.marks[seat]} ${nameAt(seating, seat)}`),
  ];
  const nameColumn = textBlock(
    names.map((name, row) => [{ text: shortened(name, width - figures.width - 2), style: styles[row] }]),
  );
  return stack([
    sideBySide([nameColumn, figures], 2),
    paragraph(seating.faceUp ? undefined : theme.words.end.legend, theme.dim, width),
  ]);
}
