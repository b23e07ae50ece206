// The tables of a page or a document. Those of one width, or under the same headings, make one list.

import { addTo } from '../../text/collections.ts';
import { filledCells, type Row, repeatsItself, usualLength } from '../table.ts';
import type { Aside, TablePart } from './part.ts';

type Rows = readonly Row[];
/** In the `table` form, each table is known to start with a header. */
type Form = 'table' | 'cells';

/** The part with the most rows comes first. Tables that can't be lists come last. */
export function tableParts(
  tables: readonly Rows[],
  form: Form,
  asides: readonly Aside[],
  isList: (rows: Rows) => boolean = () => true,
): TablePart[] {
  const widthOf = (rows: Rows): number => {
    const headings = headingsOf(rows);
    if (!isList(rows)) return Infinity;
    if (repeatsItself(headings)) return new Set(headings).size;
    return form === 'table' ? (rows[0]?.cells.length ?? 0) : usualLength(rows);
  };
  const byWidth = new Map<number, Rows[]>();
  for (const rows of tables) addTo(byWidth, widthOf(rows), rows);
  const sizeOf = ([width, alike]: [number, Rows[]]): number =>
    width > 1 && width < Infinity ? alike.reduce((sum, rows) => sum + rows.length - 1, 0) : -1;
  const [largest = [], ...others] = [...byWidth]
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .map(([, alike]) => alike);

  // Lists side by side come first, because only their header names all the columns.
  const first = largest.find((rows) => repeatsItself(headingsOf(rows))) ?? largest[0] ?? [];
  const isKin = (rows: Rows): boolean => haveSameHeadings(rows, first);
  const groups = [
    [...new Set([first, ...largest]), ...others.flat().filter(isKin)],
    ...others.map((alike) => alike.filter((rows) => !isKin(rows))),
  ];
  return groups
    .filter((group) => group.some((rows) => rows.length > 0))
    .map((group, place) => ({
      ...underOneHeader(group, form),
      ...(place === 0 ? { asides } : { name: `tables-${place + 1}` }),
    }));
}

const headingsOf = ([header]: Rows): string[] => (header ? filledCells(header) : []);

/** One may have further headings. */
function haveSameHeadings(one: Rows, other: Rows): boolean {
  const [ones, others] = [new Set(headingsOf(one)), new Set(headingsOf(other))];
  const shared = [...ones].filter((heading) => others.has(heading));
  return shared.length > 1 && shared.length === Math.min(ones.size, others.size);
}

function underOneHeader([first = [], ...later]: readonly Rows[], form: Form): TablePart {
  const laterRows = later.flatMap((rows) => {
    const [header] = rows;
    const isKin = haveSameHeadings(rows, first);
    if (!header || (form === 'cells' && !isKin)) return rows;
    const marked = rows.with(0, { ...header, isHeader: true });
    return isKin ? inColumnsOf(first[0]?.cells ?? [], header.cells, marked) : marked;
  });
  const split = { by: 'tables', count: later.length + 1 } as const;
  return { kind: 'tables', name: 'tables', rows: [...first, ...laterRows], form, split };
}

/** Moves each cell to the column that has its heading. */
function inColumnsOf(wanted: readonly string[], headings: readonly string[], rows: Rows): Rows {
  if (headings.every((heading, column) => heading === wanted[column])) return rows;
  const order = wanted.map((heading, column) =>
    wanted.indexOf(heading) === column ? headings.indexOf(heading) : -1,
  );
  return rows.map(({ cells, unused = [], mergedFrom, ...row }) => ({
    ...row,
    cells: order.map((column) => cells[column] ?? ''),
    unused: [...cells.filter((cell, column) => cell && !order.includes(column)), ...unused],
    mergedFrom: mergedFrom && order.map((column) => mergedFrom[column]),
  }));
}
