import { range } from '../../core/grid.ts';
import type { BoardView } from '../../core/view.ts';
import { type Borders, drawTable } from '../table.ts';
import { cellText } from '../words.ts';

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
