// The parts of a Word document: its tables, its paragraphs, and what stands in its margins.

import { range } from '../../core/grid.ts';
import { hasTwoCells, MOST_COLUMNS, type Row } from '../table.ts';
import { tableParts } from './joined-tables.ts';
import type { Relationship } from './office-package.ts';
import type { Aside, LinesPart, Part } from './part.ts';
import { textPart } from './text.ts';
import { shown, type TakenText } from './word-text.ts';
import { childNamed, type Element, findAll, parse } from './xml.ts';

/** A style's name is in English in every Word. Its id, which a paragraph gives, is so only in an English one. */
const HEADING_STYLE = /^(heading ?\d|title|subtitle)$/i;

export function documentParts(
  body: Element,
  relationships: readonly Relationship[],
  textOfPart: (part: string) => string,
): Part[] {
  const findInParts = (types: RegExp, name: string): Element[] =>
    relationships
      .filter(({ type }) => types.test(type))
      .flatMap(({ part }) => findAll(parse(textOfPart(part), 'xml'), name));
  const headingIds = findInParts(/^styles$/, 'style')
    .filter((style) => HEADING_STYLE.test(settingOf(style, 'name')))
    .map(({ attributes }) => attributes.styleId);
  const isHeading = (paragraph: Element): boolean => {
    const id = settingOf(childNamed(paragraph, 'pPr'), 'pStyle');
    return HEADING_STYLE.test(id) || headingIds.includes(id);
  };

  const tables = tablesOf(body);
  // Tables with no pairs only lay the page out, so their text is read as paragraphs.
  const paragraphs = findAll(body, 'p', ...(tables.length > 0 ? ['tbl'] : [])).filter(
    ({ name }) => name === 'p',
  );
  return [
    ...tables,
    paragraphsPart(paragraphs, 'paragraphs', isHeading),
    paragraphsPart(findInParts(/^(header|footer|footnotes|endnotes)$/, 'p'), 'margins', isHeading),
  ];
}

const settingOf = (properties: Element | undefined, name: string): string =>
  childNamed(properties, name)?.attributes.val ?? '';

function paragraphsPart(
  paragraphs: readonly Element[],
  kind: 'paragraphs' | 'margins',
  isHeading: (paragraph: Element) => boolean,
): LinesPart {
  // People also use a heading's style just to make a list look large.
  const hasHeadings = paragraphs.filter(isHeading).length < paragraphs.length / 2;
  const asides: Aside[] = [];
  const lines: string[] = [];
  for (const paragraph of paragraphs) {
    const takenOff: TakenText[] = [];
    const text = shown(paragraph, takenOff).slice(0, -1);
    const isTitle = hasHeadings && isHeading(paragraph);
    if (isTitle) takenOff.push({ reason: 'title', text });
    for (const taken of takenOff) asides.push({ ...taken, line: lines.length + 1 });
    for (const line of text.split('\n')) lines.push(isTitle ? '' : line);
  }
  return { ...textPart(lines.map((line) => `${line}\n`).join(''), kind), asides };
}

/** None, unless one of them has pairs. The rows are numbered through all of them. */
function tablesOf(body: Element): Part[] {
  const elements = findAll(body, 'tbl');
  const asides: Aside[] = [];
  let line = 0;
  const tables = elements.map((table) =>
    findAll(table, 'tr').flatMap((row, _, rows): Row[] => {
      const takenOff: TakenText[] = [];
      const stack = unstacked(cellsOf(row, takenOff), rows.length);
      for (const taken of takenOff) asides.push({ ...taken, line: line + 1 });
      return stack.map((cells) => ({ line: ++line, cells }));
    }),
  );
  const isList = (rows: readonly Row[]): boolean => rows.filter(hasTwoCells).length > 1;
  if (!tables.some(isList)) return [];
  const hasHeaders = elements.every((table) => findAll(table, 'tblHeader').length > 0);
  return tableParts(tables, hasHeaders ? 'table' : 'cells', asides, isList);
}

/** A merged cell keeps its text in its first place, and the cells after it keep their columns. */
function cellsOf(row: Element, takenOff: TakenText[]): string[] {
  const cells: string[] = [];
  let column = Number(settingOf(childNamed(row, 'trPr'), 'gridBefore')) || 0;
  for (const cell of findAll(row, 'tc')) {
    if (column < MOST_COLUMNS) cells[column] = shown(cell, takenOff).trim();
    column += Number(settingOf(childNamed(cell, 'tcPr'), 'gridSpan')) || 1;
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
