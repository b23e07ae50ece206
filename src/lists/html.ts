// The text and the tables of HTML.

import { shifted } from './shifted.ts';
import { MOST_COLUMNS, type Row } from './table.ts';
import { type Element, findAll, parse } from './xml.ts';

/** Readings over a word, and what a page never shows. */
const UNSHOWN = ['rt', 'rp', 'script', 'style'];
const BLOCKS = /^(br|div|p|li|h\d|td|th)$/;
const SHIFTS: Record<string, string> = { sup: 'superscript', sub: 'subscript' };

export function shownText(node: Element | string): string {
  if (typeof node === 'string') return node;
  if (UNSHOWN.includes(node.name)) return '';
  const text = shifted(node.children.map(shownText).join(''), SHIFTS[node.name]);
  return BLOCKS.test(node.name) ? ` ${text} ` : text;
}

/** The tables of a page, with their rows numbered through all of it. It has a header only if each table has `th`. */
export function htmlTables(html: string): { tables: Row[][]; form: 'table' | 'cells' } {
  const elements = /<table/i.test(html) ? innermostTables(parse(html, 'html')) : [];
  let line = 0;
  const tables = elements.map((table) => {
    // For each column, how many more rows a merged cell covers.
    const covered: number[] = [];
    return findAll(table, 'tr').map((row) => {
      const cells: string[] = [];
      let column = 0;
      for (const cell of findAll(row, 'td', 'th').slice(0, MOST_COLUMNS)) {
        while (covered[column]) column++;
        cells[column] = shownText(withoutStruckOut(cell)).trim();
        const end = Math.min(MOST_COLUMNS, column + (Number(cell.attributes.colspan) || 1));
        for (; column < end; column++) covered[column] = Number(cell.attributes.rowspan) || 1;
      }
      covered.forEach((rows, place) => {
        covered[place] = Math.max(0, rows - 1);
      });
      return { line: ++line, cells: Array.from(cells, (cell) => cell ?? '') };
    });
  });
  const form = elements.every((table) => findAll(table, 'th').length > 0) ? 'table' : 'cells';
  return { tables: tables.filter((rows) => rows.length > 0), form };
}

/** A table that holds others only lays the page out. */
function innermostTables(element: Element): Element[] {
  return findAll(element, 'table').flatMap((table) => {
    const inner = innermostTables(table);
    return inner.length > 0 ? inner : table;
  });
}

function withoutStruckOut(element: Element): Element {
  const children = element.children.flatMap((child) =>
    typeof child === 'string' ? child : child.name === 's' ? [] : withoutStruckOut(child),
  );
  return { ...element, children };
}
