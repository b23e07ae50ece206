// The text and the tables of HTML.

import type { Dropped } from '../../decks/report.ts';
import { MOST_COLUMNS, type Row } from '../table.ts';
import { joinRuns } from './shifted.ts';
import { type Element, findAll, parse, textOf } from './xml.ts';

/** Readings over a word, and what a page never shows. */
const UNSHOWN = ['rt', 'rp', 'script', 'style', 'template'];
const STRUCK_OUT = ['s', 'del', 'strike'];
const BLOCKS = /^(br|div|p|li|h\d|td|th)$/;
const SHIFTS = new Map([
  ['sup', 'superscript'],
  ['sub', 'subscript'],
]);

const isHidden = ({ attributes }: Element): boolean =>
  'hidden' in attributes ||
  /(^|;)\s*(display\s*:\s*none|visibility\s*:\s*hidden)/i.test(attributes.style ?? '');

export function shownText(node: Element | string): string {
  if (typeof node === 'string') return node;
  if (UNSHOWN.includes(node.name) || isHidden(node)) return '';
  const runs = node.children.map((child) => ({
    text: shownText(child),
    shift: typeof child === 'string' ? undefined : SHIFTS.get(child.name),
  }));
  return BLOCKS.test(node.name) ? ` ${joinRuns(runs)} ` : joinRuns(runs);
}

/** The tables of a page, with their rows numbered through all of it. It has a header only if each table has `th`. */
export function htmlTables(html: string): { tables: Row[][]; form: 'table' | 'cells'; dropped: Dropped[] } {
  const page = parse(/<table/i.test(html) ? withEndTags(html) : '', 'html');
  const elements = innermostTables(
    without(page, (element) => isHidden(element) || element.name === 'template'),
  );
  let line = 0;
  const tables = elements.map((table) => {
    // For each column, how many more rows a merged cell covers.
    const covered: number[] = [];
    return findAll(table, 'tr').map((row) => {
      const cells: string[] = [];
      let column = 0;
      for (const cell of findAll(row, 'td', 'th').slice(0, MOST_COLUMNS)) {
        while (covered[column]) column++;
        cells[column] = shownText(without(cell, ({ name }) => STRUCK_OUT.includes(name))).trim();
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
  const hasHiddenText = elements.map(textOf).join('') !== innermostTables(page).map(textOf).join('');
  return { tables: tables.filter((rows) => rows.length > 0), form, dropped: hasHiddenText ? ['hidden'] : [] };
}

/** A table that holds others only lays the page out. */
function innermostTables(element: Element): Element[] {
  return findAll(element, 'table').flatMap((table) => {
    const inner = innermostTables(table);
    return inner.length > 0 ? inner : table;
  });
}

function without(element: Element, isUnwanted: (element: Element) => boolean): Element {
  const children = element.children
    .filter((child) => typeof child === 'string' || !isUnwanted(child))
    .map((child) => (typeof child === 'string' ? child : without(child, isUnwanted)));
  return { ...element, children };
}

/** How deep each part of a table lies. A part ends where another starts that lies no deeper. */
const DEPTHS: Record<string, number> = {
  table: 0,
  caption: 1,
  thead: 1,
  tbody: 1,
  tfoot: 1,
  tr: 2,
  td: 3,
  th: 3,
};
const COMMENT_OR_PART = /<!--.*?(?:-->|$)|<(\/?)(table|caption|thead|tbody|tfoot|tr|td|th)(?=[\s>])/gis;

/** HTML lets a table leave out its end tags. The parser supplies only some of them, so they are written out for it. */
function withEndTags(html: string): string {
  const open: string[] = [];
  return html.replace(COMMENT_OR_PART, (tag, slash: string, written: string | undefined) => {
    if (!written) return tag;
    const name = written.toLowerCase();
    const endsHere = (part = 'table'): boolean =>
      part !== 'table' && (DEPTHS[part] ?? 0) >= (DEPTHS[name] ?? 0);
    const startsTable = name === 'table' && !slash;
    const ended: string[] = [];
    while (!startsTable && endsHere(open.at(-1))) ended.push(open.pop() ?? '');
    if (slash && name === 'table') open.pop();
    if (slash) return tag;
    open.push(name);
    return ended.map((part) => `</${part}>`).join('') + tag;
  });
}
