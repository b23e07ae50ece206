// The one door to cli-table3. It lays out a table of blanks, and the text is set in afterwards,
// because it measures recent emoji wrongly and takes milliseconds over a grid that seldom changes.
import Table from 'cli-table3';
import { widthOf } from './text.ts';

/** The lines of one cell. All are equally wide, and at least one column. */
export type Block = readonly string[];

/** A line in pieces. In a line of cells the pieces alternate: border, cell, border, ... border. */
export type Line = readonly string[];

export type Borders = Partial<Record<Table.CharName, string>>;

// biome-ignore format: one row of the frame to a line
const NO_BORDERS: Borders = {
  'top-left': '', top: '', 'top-mid': '', 'top-right': '',
  left: '', middle: '', right: '',
  'left-mid': '', mid: '', 'mid-mid': '', 'right-mid': '',
  'bottom-left': '', bottom: '', 'bottom-mid': '', 'bottom-right': '',
};

const BLANK = /(@_*)/;
const blankFor = (text: string): string => '@'.padEnd(widthOf(text), '_');

let latest = { plan: '', drawing: '' };

/** The cells of a row must be equally tall, and those of a column equally wide. */
export function drawTable(rows: readonly (readonly Block[])[], borders: Borders): Line[] {
  const blanks = rows.map((row) => row.map(([firstLine = '']) => blankFor(firstLine)));
  let next = 0;
  return drawBlanks(blanks, borders)
    .split('\n')
    .flatMap((line) => (BLANK.test(line) ? fillIn(line.split(BLANK), rows[next++] ?? []) : [[line]]));
}

/** Repeats a row's one line of blanks for each line of its cells. */
function fillIn(pieces: Line, row: readonly Block[]): Line[] {
  return (row[0] ?? []).map((_, y) =>
    pieces.map((piece, index) => (index % 2 === 0 ? piece : (row[(index - 1) / 2]?.[y] ?? ''))),
  );
}

/** A table without borders: its first column is set to the left, and the others to the right. */
export function drawColumns(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, widthOf(row[column] ?? '')), 1),
  );
  return rows.map((row) =>
    row
      .map((text, column) => {
        const spare = ' '.repeat((widths[column] ?? 0) - widthOf(text));
        return column === 0 ? text + spare : spare + text;
      })
      .join('  '),
  );
}

function drawBlanks(blanks: string[][], borders: Borders): string {
  const plan = JSON.stringify([blanks, borders]);
  if (plan !== latest.plan) {
    const table = new Table({
      chars: { ...NO_BORDERS, ...borders },
      // Without the empty lists it colours its borders, even in a pipe.
      style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
    });
    table.push(...blanks);
    latest = { plan, drawing: table.toString() };
  }
  return latest.drawing;
}
