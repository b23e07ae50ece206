import { hasMedia, type IsPicture, tidy } from '../formats/markup.ts';
import type { Aside, Part } from '../formats/part.ts';
import { isComment, type Row, sampleOf, type Table } from '../table.ts';
import { byPlace, type Column, columnsOf } from './columns.ts';
import { type HeaderChoice, headerChoices } from './header.ts';
import { layoutsOf } from './layouts.ts';
import { type Candidate, score } from './score.ts';

export interface Scored extends Candidate {
  /** All the columns that it chose its sides from. */
  readonly columns: readonly Column[];
  readonly points: number;
}

export interface TidyTable extends Table {
  /** The lines that had a picture or a sound in place of some text. */
  readonly mediaLines: ReadonlySet<number>;
  /** The columns that lost some markup. */
  readonly markedColumns: ReadonlySet<number>;
  /** The text that the markup strikes out. */
  readonly asides: readonly Aside[];
}

/** The likeliest few columns are enough to find the best two. */
const COLUMNS_PAIRED = 4;

/** The best comes first. With equal points, the earlier layout wins. */
export function rankReadings(part: Part, separator: string | undefined, isPicture: IsPicture): Scored[] {
  const isCsv = 'isCsv' in part && part.isCsv === true;
  const readings = layoutsOf(part, separator).flatMap((layout) => {
    const table = tidied(layout.read('sample'), part, isPicture);

    return headerChoices(table).flatMap((header) => {
      const columns = columnsOf(table, bodyOf(table, header), namesOf(table, header));
      return sidesAmong(columns).map((sides) => {
        const candidate = { layout, table, header, sides };
        return { ...candidate, columns, points: score(candidate, isCsv) };
      });
    });
  });
  return readings.sort((a, b) => b.points - a.points);
}

function sidesAmong(columns: readonly Column[]): Column[][] {
  const likely = columns
    .filter(({ isRepeat }) => !isRepeat)
    .slice(0, COLUMNS_PAIRED)
    .sort(byPlace);
  return likely.length < 2
    ? [likely]
    : likely.flatMap((front, place) => likely.slice(place + 1).map((back) => [front, back]));
}

function namesOf({ rows, names }: Table, { hasHeader, at }: HeaderChoice): readonly string[] | undefined {
  return hasHeader ? rows[at]?.cells : names;
}

/** Whatever is above a header is a title, and a header may come again further down. */
export function roleOf(
  { rows }: Table,
  { hasHeader, at }: HeaderChoice,
  place: number,
): 'title' | 'header' | 'body' {
  if (!hasHeader) return 'body';
  if (place < at) return 'title';
  if (rows[place]?.isHeader) return 'header';
  const [cells = [], headings = []] = [rows[place]?.cells, rows[at]?.cells];
  return cells[0] === headings[0] && cells.join() === headings.join() ? 'header' : 'body';
}

export const bodyOf = (table: Table, header: HeaderChoice): Row[] =>
  table.rows.filter((_, place) => roleOf(table, header, place) === 'body');

/** Cells lose their markup, and rows that then hold nothing are dropped. To save memory, it changes the cells in place. */
export function tidied(table: Table, { directives, html = 'none' }: Part, isPicture: IsPicture): TidyTable {
  const [mediaLines, markedColumns] = [new Set<number>(), new Set<number>()];
  // A table of several columns writes a dash where it has nothing to say.
  const dashes = sampleOf(table.rows).filter(
    ({ cells }) => cells.length > 2 && cells.some((cell) => cell.trim() === '-'),
  );
  const rows: Row[] = [];
  const asides: Aside[] = [];
  for (const row of table.rows) {
    const struck: string[] = [];
    const { line, cells } = row;
    if (directives?.ignoredColumns.size)
      row.unused = cells.filter((_, column) => directives.ignoredColumns.has(column));
    cells.forEach((raw, column) => {
      const { text, hadMarkup } = tidy(
        directives?.ignoredColumns.has(column) ? '' : raw,
        html,
        isPicture,
        struck,
      );
      if (hadMarkup) markedColumns.add(column);
      if (text === '' && hasMedia(raw)) mediaLines.add(line);
      cells[column] = text === '-' && dashes.length > 1 ? '' : text;
    });
    for (const text of struck) asides.push({ line, text, reason: 'struck-out' });
    const [first, second] = cells.filter(Boolean);
    // A spreadsheet puts quotes round a comment that has a comma in it.
    if (first && !second && isComment(first)) continue;
    if (first || mediaLines.has(line) || (table.form === 'table' && row === table.rows[0])) rows.push(row);
  }

  const { split } = table;
  const declared =
    split.by === 'separator' && directives?.namesLine?.includes(split.separator)
      ? directives.namesLine.split(split.separator)
      : undefined;
  return {
    ...table,
    rows,
    names: table.names ?? declared?.map((name) => name.trim()),
    mediaLines,
    markedColumns,
    asides,
  };
}
