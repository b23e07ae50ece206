// Several tables of a page or a document, joined into one table.
import { type Row, type Table, usualLength } from '../table.ts';

/** The tables of the commonest width, as one. In the `table` form each has a header, and those line the columns up. */
export function joinedTables(tables: readonly Row[][], form: 'table' | 'cells'): Table {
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
