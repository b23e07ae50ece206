// The two specifications' grids, which the plain dialogue prints, and the spoken one on request.

import { boardText } from '../core/board-text.ts';
import { range } from '../core/grid.ts';
import type { BoardView, CellView } from '../core/view.ts';
import { faceOf } from '../decks/faces.ts';
import type { RoundInfo } from '../game/round-info.ts';
import { widthOf } from '../text/width.ts';
import { showableFace } from './faces.ts';
import { type Borders, drawTable } from './table.ts';

export function symbolsGrid(board: BoardView, { faces }: RoundInfo, emoji: boolean): string {
  const widest = Math.max(...faces.map((face) => widthOf(showableFace(face, emoji))));
  const shown = board.cells.map((cell) => showableFace(faceOf(cellText(cell)), emoji));
  return boardText(board, shown, widest, widthOf);
}

const BORDERS: Borders = {
  middle: '|',
  right: '|',
  mid: '-',
  'mid-mid': '-',
  'right-mid': '-',
  bottom: '-',
  'bottom-mid': '-',
  'bottom-right': '-',
};

/** The grid of the letters specification. */
export function lettersGrid({ columns, rows, cells }: BoardView): string {
  const heading = ['Rows ', ...range(columns).map((column) => String(column + 1))];
  const body = range(rows).map((row) => [
    `${row + 1} `,
    ...cells.slice(row * columns, (row + 1) * columns).map(cellText),
  ]);
  const table = drawTable([heading, ...body], BORDERS, {
    colWidths: [5, ...range(columns).fill(3)],
    colAligns: ['right', ...range(columns).map(() => 'center' as const)],
  });
  return ['       Columns', ...table].join('\n');
}

function cellText(cell: CellView): string {
  if ('face' in cell) return cell.face;
  return cell.state === 'nil' ? 'NIL' : '';
}
