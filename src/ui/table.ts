// Ruled grids, which cli-table3 draws, and plain columns.

import Table from 'cli-table3';
import { widthOf } from '../text/width.ts';

export type Borders = Partial<Record<Table.CharName, string>>;

// biome-ignore format: one row of the frame to a line
const NO_BORDERS: Borders = {
  'top-left': '', top: '', 'top-mid': '', 'top-right': '',
  left: '', middle: '', right: '',
  'left-mid': '', mid: '', 'mid-mid': '', 'right-mid': '',
  'bottom-left': '', bottom: '', 'bottom-mid': '', 'bottom-right': '',
};

export function drawTable(
  rows: readonly (readonly string[])[],
  borders: Borders,
  layout: Pick<Table.TableConstructorOptions, 'colWidths' | 'colAligns' | 'rowHeights'>,
): string[] {
  const table = new Table({
    ...layout,
    chars: { ...NO_BORDERS, ...borders },
    // Without the empty lists it colours its borders, even in a pipe.
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
  });
  for (const row of rows) table.push([...row]);
  return table.toString().split('\n');
}

/**
 * Columns of text are set to the left, and the others to the right. cli-table3 is wrong about the width of recent
 * emoji, so it is given no names and no faces.
 */
export function drawColumns(
  rows: readonly (readonly string[])[],
  textColumns: readonly number[] = [0],
): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.max(...rows.map((row) => widthOf(row[column] ?? ''))),
  );
  const aligned = (text: string, column: number): string => {
    const gap = ' '.repeat((widths[column] ?? 0) - widthOf(text));
    return textColumns.includes(column) ? text + gap : gap + text;
  };
  return rows.map((row) => row.map(aligned).join('  ').trimEnd());
}
