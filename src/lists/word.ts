// The tables or the paragraphs of a Word document, with each as Word shows it.

import { range } from '../core/grid.ts';
import type { Dropped } from '../decks/report.ts';
import { joinedTables } from './joined-tables.ts';
import { grouped, shifted } from './shifted.ts';
import { filledCells, MOST_COLUMNS, type Worksheet } from './table.ts';
import { childNamed, type Element, findAll, parse, textOf } from './xml.ts';

/** Word types these signs of the Wingdings font for `-->`, `==>`, `<--`, `<==` and `<=>`. */
// biome-ignore format: one line
const ARROWS: Record<string, string> = { '\uf0e0': '→', '\uf0e8': '⇒', '\uf0ae': '→', '\uf0df': '←', '\uf0e7': '⇐', '\uf0f3': '↔' };
const SIGNS: Record<string, string> = { tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '\u2011' };
/** Properties, deleted text, and the second copy of a text box. */
const UNSHOWN = /Pr$|^(del|moveFrom|Fallback)$/;

/** A document's tables, or else its paragraphs as typed lines. */
export function wordContents(xml: string): { sheets: Worksheet[] } | { bytes: Buffer; dropped: Dropped[] } {
  const dropped = new Set<Dropped>();
  const body = parse(xml, 'xml');
  let line = 0;
  const tables = findAll(body, 'tbl').map((table) =>
    findAll(table, 'tr')
      .flatMap((row, _, rows) => unstacked(cellsOf(row, dropped), rows.length))
      .map((cells) => ({ line: ++line, cells })),
  );
  const withPairs = tables.filter((rows) => rows.filter((row) => filledCells(row).length > 1).length > 1);
  if (withPairs.length === 0) {
    const bytes = Buffer.from(shown(body, dropped));
    return { bytes, dropped: [...dropped] };
  }
  if (findAll(body, 'tbl', 'p').some((part) => part.name === 'p' && textOf(part).trim()))
    dropped.add('prose');
  const hasHeaders = findAll(body, 'tbl').every((table) => findAll(table, 'tblHeader').length > 0);
  return { sheets: [{ ...joinedTables(withPairs, hasHeaders ? 'table' : 'cells'), dropped: [...dropped] }] };
}

/** A merged cell keeps its text in its first place, and the cells after it keep their columns. */
function cellsOf(row: Element, dropped: Set<Dropped>): string[] {
  const numberIn = (element: Element | undefined, name: string): number =>
    Number(childNamed(element, name)?.attributes.val);
  const cells: string[] = [];
  let column = numberIn(childNamed(row, 'trPr'), 'gridBefore') || 0;
  for (const cell of findAll(row, 'tc')) {
    if (column < MOST_COLUMNS) cells[column] = shown(cell, dropped).trim();
    column += numberIn(childNamed(cell, 'tcPr'), 'gridSpan') || 1;
  }
  return Array.from(cells, (cell) => cell ?? '');
}

/** People also type a whole column into one cell. Each line then goes with the one beside it. */
function unstacked(cells: readonly string[], rowsInTable: number): string[][] {
  const lines = cells.map((cell) => cell.split('\n').filter((line) => line.trim()));
  const [count = 0, ...others] = lines.map(({ length }) => length).filter(Boolean);
  // In a table of many rows, two lines in each cell are as often a word and its example.
  const fewest = rowsInTable > 2 ? 3 : 2;
  const isStacked = count >= fewest && others.length > 0 && others.every((other) => other === count);
  return isStacked ? range(count).map((line) => lines.map((own) => own[line] ?? '')) : [[...cells]];
}

function shown(node: Element | string | undefined, dropped: Set<Dropped>): string {
  if (typeof node !== 'object' || UNSHOWN.test(node.name)) return '';
  const part = (name: string): string => shown(childNamed(node, name), dropped);
  const inside = (): string => node.children.map((child) => shown(child, dropped)).join('');
  switch (node.name) {
    case 't':
      return textOf(node).replace(/[\uf0ae-\uf0f3]/g, (sign) => ARROWS[sign] ?? sign);
    case 'p':
      return `${inside()}\n`;
    case 'r':
      return runText(inside(), childNamed(node, 'rPr'), dropped);
    case 'sym': {
      const arrow = ARROWS[String.fromCharCode(0xf000 | Number.parseInt(node.attributes.char ?? '', 16))];
      if (!arrow) dropped.add('markup');
      return arrow ?? '';
    }
    case 'ruby':
      dropped.add('readings');
      return part('rubyBase');
    // The rest are the parts of an equation.
    case 'sup':
    case 'sub':
      return shifted(inside(), `${node.name === 'sup' ? 'super' : 'sub'}script`);
    case 'f':
      return `${grouped(part('num'))}/${grouped(part('den'))}`;
    case 'rad':
      return `${shifted(part('deg'), 'superscript')}√${grouped(part('e'))}`;
    case 'd': {
      const terms = findAll(node, 'e').map((term) => shown(term, dropped));
      return `${signOf(node, 'begChr') ?? '('}${terms.join(', ')}${signOf(node, 'endChr') ?? ')'}`;
    }
    case 'nary':
      return (signOf(node, 'chr') ?? '∫') + inside();
    case 'fName':
      return `${inside()} `;
    default:
      return SIGNS[node.name] ?? inside();
  }
}

const signOf = (node: Element, name: string): string | undefined =>
  childNamed(childNamed(node, `${node.name}Pr`), name)?.attributes.val;

function runText(text: string, properties: Element | undefined, dropped: Set<Dropped>): string {
  const isOn = (name: string): boolean => {
    const property = childNamed(properties, name);
    return property !== undefined && !/^(0|false|off)$/.test(property.attributes.val ?? '');
  };
  const lost = isOn('vanish') ? 'hidden' : isOn('strike') || isOn('dstrike') ? 'struck-out' : undefined;
  if (lost && text.trim()) dropped.add(lost);
  return lost ? '' : shifted(text, childNamed(properties, 'vertAlign')?.attributes.val);
}
