// The tables or the paragraphs of a Word document, with each as Word shows it.

import { range } from '../../core/grid.ts';
import type { Dropped } from '../../decks/report.ts';
import { type Cells, filledCells, MOST_COLUMNS, type PlainText, UNREADABLE } from '../table.ts';
import { joinedTables } from './joined-tables.ts';
import { joinRuns } from './shifted.ts';
import { equationText, withEdgesSpaced } from './word-equation.ts';
import { BULLET, inFont, signOf } from './word-signs.ts';
import { childNamed, type Element, findAll, isSwitchedOn, textOf } from './xml.ts';

/** Properties, deleted text, and the second copy of a text box. */
const UNSHOWN = /Pr$|^(del|moveFrom|Fallback)$/;
/** The fields that draw an equation or a sign, and keep no text of it. */
const DRAWN_FIELD = /^\s*(EQ|SYMBOL)\s/i;

/** A document's tables, or else its paragraphs as typed lines. If it has both, the players can choose. */
export function wordContents(body: Element): PlainText | Cells {
  const dropped = new Set<Dropped>();
  let line = 0;
  const tables = findAll(body, 'tbl').map((table) =>
    findAll(table, 'tr')
      .flatMap((row, _, rows) => unstacked(cellsOf(row, dropped), rows.length))
      .map((cells) => ({ line: ++line, cells })),
  );
  const withPairs = tables.filter((rows) => rows.filter((row) => filledCells(row).length > 1).length > 1);
  if (withPairs.length === 0) return typedLines([body]);

  const paragraphs = findAll(body, 'tbl', 'p').filter(({ name }) => name === 'p');
  const hasProse = paragraphs.some((paragraph) => textOf(paragraph).trim());
  if (hasProse) dropped.add('prose');
  const hasHeaders = findAll(body, 'tbl').every((table) => findAll(table, 'tblHeader').length > 0);
  return {
    sheets: [{ ...joinedTables(withPairs, hasHeaders ? 'table' : 'cells'), dropped: [...dropped] }],
    paragraphs: hasProse ? { ...typedLines(paragraphs), tablesSkipped: tables.length } : undefined,
  };
}

function typedLines(elements: readonly Element[]): PlainText {
  const dropped = new Set<Dropped>();
  const text = elements.map((element) => shown(element, dropped)).join('');
  return { bytes: Buffer.from(text), dropped: [...dropped] };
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

/** `font` is that of the run which the node is in. */
function shown(node: Element | string | undefined, dropped: Set<Dropped>, font?: string): string {
  if (typeof node !== 'object' || UNSHOWN.test(node.name)) return '';
  const { attributes } = node;
  switch (node.name) {
    case 't':
      return inFont(textOf(node), font);
    case 'p':
      return `${withoutBullet(withEdgesSpaced(shownInside(node, dropped)), dropped)}\n`;
    case 'r':
      return runText(node, dropped);
    case 'tab':
    case 'ptab':
      return '\t';
    case 'br':
    case 'cr':
      return '\n';
    case 'noBreakHyphen':
      return '\u2011';
    case 'sym':
      return signOf(String.fromCharCode(Number.parseInt(attributes.char ?? '', 16)), attributes.font ?? '');
    case 'ruby':
      dropped.add('readings');
      return shown(childNamed(node, 'rubyBase'), dropped);
    case 'oMath':
      return equationText(node, (run) => runText(run, dropped));
    // This is how old versions of Word hold an equation.
    case 'object':
      return UNREADABLE;
    case 'instrText':
      return DRAWN_FIELD.test(textOf(node)) ? UNREADABLE : '';
    default:
      return DRAWN_FIELD.test(attributes.instr ?? '') ? UNREADABLE : shownInside(node, dropped, font);
  }
}

function shownInside({ children }: Element, dropped: Set<Dropped>, font?: string): string {
  const runs = children.map((child) => ({
    text: shown(child, dropped, font),
    shift:
      typeof child === 'object'
        ? childNamed(childNamed(child, 'rPr'), 'vertAlign')?.attributes.val
        : undefined,
  }));
  return joinRuns(runs);
}

function runText(run: Element, dropped: Set<Dropped>): string {
  // In an equation a run has two sets of properties.
  const properties = run.children.filter(
    (child): child is Element => typeof child === 'object' && child.name === 'rPr',
  );
  const has = (name: string): boolean => properties.some((each) => isSwitchedOn(each, name));
  const text = shownInside(run, dropped, childNamed(properties.at(-1), 'rFonts')?.attributes.ascii);
  const lost = has('vanish') ? 'hidden' : has('strike') || has('dstrike') ? 'struck-out' : undefined;
  if (lost && text.trim()) dropped.add(lost);
  return lost ? '' : text;
}

function withoutBullet(paragraph: string, dropped: Set<Dropped>): string {
  const hasBullet = paragraph.trimStart().startsWith(BULLET);
  if (hasBullet) dropped.add('markup');
  return (hasBullet ? paragraph.replace(BULLET, '') : paragraph).replaceAll(BULLET, UNREADABLE);
}
