// The parts of a web page: its tables, and the text round them.

import { otherFormat } from '../../decks/fault.ts';
import { MOST_COLUMNS, mergedInto, type Row, type Span } from '../table.ts';
import { isHidden, shownText } from './html.ts';
import { tableParts } from './joined-tables.ts';
import type { Aside, Part, TablePart } from './part.ts';
import { textPart } from './text.ts';
import { type Element, findAll, parse, textOf } from './xml.ts';

export function webPageParts(html: string): Part[] {
  const { tables, rest } = readPage(html);
  if (tables.length === 0 && /^\s*<[^<>]*>\s*</.test(html.slice(0, 20_000))) throw otherFormat('webPage');
  const lines = rest.split('\n').flatMap((line) => line.trim() || []);
  const paragraphs = textPart(lines.join('\n'), 'paragraphs');
  return tables.length > 0 ? [...tables, { ...paragraphs, isProse: true }] : [];
}

/** The rows are numbered through all the tables. They have headers only if each table has one. */
export function readPage(html: string): { tables: TablePart[]; rest: string } {
  // A line's end is only a space in HTML.
  const whole = parse(/<table/i.test(html) ? withEndTags(html.replaceAll('\n', ' ')) : '', 'html');
  const page = without(whole, (element) => isHidden(element) || element.name === 'template');
  const elements = innermostTables(page);
  const asides: Aside[] = [];
  if (elements.map(textOf).join('') !== innermostTables(whole).map(textOf).join(''))
    asides.push({ line: 1, text: '', reason: 'hidden' });

  let line = 0;
  const tables = elements.map((table) => {
    const above: Span[] = [];
    return findAll(table, 'tr').map((element): Row => {
      line++;
      const struck: string[] = [];
      const row = rowOf(element, line, above, struck);
      for (const text of struck) asides.push({ line, text, reason: 'struck-out' });
      return row;
    });
  });
  const form = elements.every(hasHeader) ? 'table' : 'cells';
  const rows = new Set(elements.flatMap((table) => findAll(table, 'tr')));
  const struck: string[] = [];
  const rest = shownText(
    without(page, (element) => rows.has(element) || element.name === 'head'),
    struck,
  );
  for (const text of struck) asides.push({ line: 1, text, reason: 'struck-out' });
  return { tables: tableParts(tables, form, asides), rest };
}

/** A `th` heads its row, and no column, if it says so, or if each row has one beside its other cells. */
function hasHeader(table: Element): boolean {
  const [first = [], second = []] = findAll(table, 'tr')
    .slice(0, 2)
    .map((row) => findAll(row, 'td', 'th'));
  const hasData = first.some((cell) => cell.name === 'td' && textOf(cell).trim());
  return first.some(({ name, attributes: { scope = '' } }, place) => {
    const headsRow = scope ? /^row/i.test(scope) : hasData && second[place]?.name === 'th';
    return name === 'th' && !headsRow;
  });
}

/** `above` has the span of each column's latest cell. */
function rowOf(row: Element, line: number, above: Span[], struck: string[]): Row {
  const mergedFrom = mergedInto(line, above);
  const cells: string[] = [];
  let column = 0;
  for (const cell of findAll(row, 'td', 'th').slice(0, MOST_COLUMNS)) {
    while (mergedFrom?.[column]) column++;
    cells[column] = shownText(cell, struck).trim();
    const span = { first: line, last: line + (Number(cell.attributes.rowspan) || 1) - 1 };
    const end = Math.min(MOST_COLUMNS, column + (Number(cell.attributes.colspan) || 1));
    for (; column < end; column++) above[column] = span;
  }
  return { line, cells: Array.from(cells, (cell) => cell ?? ''), mergedFrom };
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
