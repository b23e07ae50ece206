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
  const blanks = rows.map((row) => row.map((block) => block.map(blankFor).join('\n')));
  const texts = rows.flatMap((row) => (row[0] ?? []).flatMap((_, line) => row.map((block) => block[line])));
  let next = 0;
  return drawBlanks(blanks, borders)
    .split('\n')
    .map((line) => line.split(BLANK).map((piece) => (BLANK.test(piece) ? (texts[next++] ?? '') : piece)));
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
