// The one door to cli-table3. In the build it measures text with `widthOf`, since its own measure is
// wrong about recent emoji.
import Table from 'cli-table3';

export type Borders = Partial<Record<Table.CharName, string>>;
type Alignment = Table.HorizontalAlignment;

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

/** A table without borders. Columns of text are set to the left, and the others to the right. */
export function drawColumns(
  rows: readonly (readonly string[])[],
  textColumns: readonly number[] = [0],
): string[] {
  const colAligns = (rows[0] ?? []).map(
    (_, column): Alignment => (textColumns.includes(column) ? 'left' : 'right'),
  );
  return drawTable(rows, { middle: '  ' }, { colAligns }).map((line) => line.trimEnd());
}
