// Tables in Markdown and in HTML, which is also what a Word file becomes.
import { decodeHTML } from 'entities/decode';
import { MOST_COLUMNS, MOST_ROWS, type Row, type Sheet, usualLength } from './sheet.ts';

/** The text without its tags, with `lineEnd` after each paragraph or break. What is struck out is dropped. */
export function textInHtml(html: string, lineEnd: string): string {
  const bare = html
    .replace(/<s>[^<>]*<\/s>/g, '')
    .replace(/<\/(p|li|h\d|div)>|<br ?\/?>/gi, lineEnd)
    .replace(/<[^<>]*>/g, '');
  return bare.includes('&') ? decodeHTML(bare) : bare;
}

/** The rows of each table in a page. They are numbered through the whole page. */
export function htmlTables(html: string): Row[][] {
  const after = (text: string, tag: string): string[] =>
    text
      .split(new RegExp(`<${tag}(?:\\s[^<>]*)?>`, 'i'), MOST_ROWS)
      .slice(1)
      .map((part) => part.split(new RegExp(`</${tag}>`, 'i'), 1)[0] ?? '');
  let line = 0;
  const cellsIn = (row: string): string[] =>
    after(row, 't[dh]')
      .slice(0, MOST_COLUMNS)
      .map((cell) => textInHtml(cell, ' ').trim());
  return after(html, 'table')
    .map((table) => after(table, 'tr').map((row) => ({ line: ++line, cells: cellsIn(row) })))
    .filter((rows) => rows.length > 0);
}

/** The tables of the commonest width, as one. In the `table` form each has a header, and those line the columns up. */
export function joinedTables(tables: readonly Row[][], form: 'table' | 'cells'): Sheet {
  const columnCount = (rows: readonly Row[]): number =>
    form === 'table' ? (rows[0]?.cells.length ?? 0) : usualLength(rows);
  const rowsByWidth = new Map<number, number>();
  for (const rows of tables)
    rowsByWidth.set(columnCount(rows), (rowsByWidth.get(columnCount(rows)) ?? 0) + rows.length - 1);
  // A table of one column has no pairs, so it is taken only if there is no other.
  const weightOf = ([width, rows]: [number, number]): number => (width > 1 && width < Infinity ? rows : -1);
  const [width] = [...rowsByWidth].sort((a, b) => weightOf(b) - weightOf(a))[0] ?? [];
  const alike = tables.filter((rows) => columnCount(rows) === width);
  const rows = form === 'table' ? underOneHeader(alike) : alike.flat();
  return {
    rows,
    form,
    split: { by: 'tables', count: alike.length },
    skipped: { 'other-table': tables.length - alike.length },
  };
}

function underOneHeader(tables: readonly Row[][]): Row[] {
  const header = tables[0]?.[0] as Row;
  const body = tables.flatMap(([own, ...rows]) => {
    const order = header.cells.map((name) => own?.cells.indexOf(name) ?? -1);
    const isReordered =
      !order.includes(-1) &&
      new Set(order).size === order.length &&
      order.some((column, place) => column !== place);
    return isReordered
      ? rows.map(({ line, cells }) => ({ line, cells: order.map((column) => cells[column] ?? '') }))
      : rows;
  });
  return [header, ...body];
}

/** A page whose every table has heading cells says for itself that they have headers. */
export function formOfHtml(html: string): 'table' | 'cells' {
  return html
    .split(/<table/i)
    .slice(1)
    .every((table) => /<th[\s>]/i.test(table))
    ? 'table'
    : 'cells';
}
