// The ASCII grids of the two specifications.
import { range } from '../../core/grid.ts';
import type { BoardView, CellView } from '../../core/view.ts';
import { type Borders, drawTable } from '../table.ts';
import { centred } from '../text.ts';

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

export function lettersGrid(board: BoardView): string {
  return `       Columns\n${grid(board, 'Rows', 1)}`;
}

/** The same text as `GameBoard.getBoard()`, drawn from what is public. */
export function symbolsGrid(board: BoardView, faceWidth: number): string {
  return grid(board, '', faceWidth);
}

function grid({ columns, rows, cells }: BoardView, corner: string, faceWidth: number): string {
  const labelWidth = Math.max(corner.length, String(rows).length);
  const row = (label: string, texts: string[]): string[][] => [
    [`${label.padStart(labelWidth)} `],
    ...texts.map((text) => [centred(text, faceWidth + 2)]),
  ];
  const numbers = range(columns).map((column) => String(column + 1));
  const body = range(rows).map((index) =>
    row(String(index + 1), cells.slice(index * columns, (index + 1) * columns).map(textOf)),
  );
  return drawTable([row(corner, numbers), ...body], BORDERS)
    .map((line) => line.join(''))
    .join('\n');
}

function textOf(cell: CellView): string {
  if ('face' in cell) return cell.face;
  return cell.state === 'nil' ? 'NIL' : '';
}
