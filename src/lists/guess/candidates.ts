// Lists every reading of a list that agrees with the answers, and puts them in order of their scores.

import type { Directives } from '../formats/directives.ts';
import { type Html, hasMedia, type IsPicture, tidy } from '../formats/markup.ts';
import { isComment, type Row, sampleOf, type Table } from '../table.ts';
import { byPlace, type Column, columnsOf } from './columns.ts';
import { type HeaderChoice, headerChoices } from './header.ts';
import type { Layout } from './layouts.ts';
import { type Candidate, score } from './score.ts';

export interface Scored extends Candidate {
  /** All the columns that it chose its sides from. */
  readonly columns: readonly Column[];
  readonly points: number;
}

/** What it takes to turn a layout's rows into plain text. */
export interface TidyOptions {
  readonly directives?: Directives;
  readonly html: Html;
  readonly isPicture: IsPicture;
}

export interface TidyTable extends Table {
  /** The lines that had a picture or a sound in place of some text. */
  readonly mediaLines: ReadonlySet<number>;
  /** The columns that lost some markup. */
  readonly markedColumns: ReadonlySet<number>;
}

/** The likeliest few columns are enough to find the best two. */
const COLUMNS_PAIRED = 4;

/** The best comes first. With equal points, the earlier layout wins. */
export function rankReadings(layouts: readonly Layout[], tidying: TidyOptions, isCsv: boolean): Scored[] {
  const readings = layouts.flatMap((layout) => {
    const table = tidied(layout.read('sample'), tidying);

    return headerChoices(table).flatMap((header) => {
      const columns = columnsOf(bodyOf(table, header), namesOf(table, header));
      return sidesAmong(columns).map((sides) => {
        const candidate = { layout, table, header, sides };
        return { ...candidate, columns, points: score(candidate, isCsv) };
      });
    });
  });
  return readings.sort((a, b) => b.points - a.points);
}

function sidesAmong(columns: readonly Column[]): Column[][] {
  const likely = columns.slice(0, COLUMNS_PAIRED).sort(byPlace);
  return likely.length < 2
    ? [likely]
    : likely.flatMap((front, place) => likely.slice(place + 1).map((back) => [front, back]));
}

function namesOf({ rows, names }: Table, { hasHeader, at }: HeaderChoice): readonly string[] | undefined {
  return hasHeader ? rows[at]?.cells : names;
}

/** The rows under the header, without any that repeat it. */
export function bodyOf({ rows }: Table, { hasHeader, at }: HeaderChoice): readonly Row[] {
  const header = hasHeader ? rows[at]?.cells : undefined;
  return header
    ? rows.slice(at + 1).filter(({ cells }) => cells[0] !== header[0] || cells.join() !== header.join())
    : rows;
}

/** Cells lose their markup, and rows that then hold nothing are dropped. To save memory, it changes the cells in place. */
export function tidied(table: Table, { directives, html, isPicture }: TidyOptions): TidyTable {
  const [mediaLines, markedColumns] = [new Set<number>(), new Set<number>()];
  // A table of several columns writes a dash where it has nothing to say.
  const dashes = sampleOf(table.rows).filter(
    ({ cells }) => cells.length > 2 && cells.some((cell) => cell.trim() === '-'),
  );
  const rows: Row[] = [];
  let comments = 0;
  for (const row of table.rows) {
    const { line, cells } = row;
    cells.forEach((raw, column) => {
      const { text, hadMarkup } = tidy(directives?.ignoredColumns.has(column) ? '' : raw, html, isPicture);
      if (hadMarkup) markedColumns.add(column);
      if (text === '' && hasMedia(raw)) mediaLines.add(line);
      cells[column] = text === '-' && dashes.length > 1 ? '' : text;
    });
    const [first, second] = cells.filter(Boolean);
    // A spreadsheet puts quotes round a comment that has a comma in it.
    if (first && !second && isComment(first)) comments++;
    else if (first || mediaLines.has(line) || (table.form === 'table' && row === table.rows[0]))
      rows.push(row);
  }

  const { skipped = {}, split } = table;
  const emptied = table.rows.length - rows.length - comments;
  const declared =
    split.by === 'separator' && directives?.namesLine?.includes(split.separator)
      ? directives.namesLine.split(split.separator)
      : undefined;
  return {
    ...table,
    rows,
    names: table.names ?? declared?.map((name) => name.trim()),
    skipped: {
      ...skipped,
      comment: (skipped.comment ?? 0) + comments,
      'empty-row': (skipped['empty-row'] ?? 0) + emptied,
    },
    mediaLines,
    markedColumns,
  };
}
