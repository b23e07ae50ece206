// The parts of a Word document: its tables, its paragraphs, and what stands in its margins.

import { range } from '../../core/grid.ts';
import { hasTwoCells, MOST_COLUMNS, type Row } from '../table.ts';
import { tableParts } from './joined-tables.ts';
import type { Relationship } from './office-package.ts';
import type { Aside, LinesPart, Part } from './part.ts';
import { textPart } from './text.ts';
import { blocksIn, contentOf, isTable } from './word-blocks.ts';
import { shown, type TakenText } from './word-text.ts';
import { childNamed, type Element, findAll, isSwitchedOn, parse } from './xml.ts';

/** A style's name is in English in every Word. Its id, which a paragraph gives, is so only in an English one. */
const HEADING_STYLE = /^(heading ?\d|title|subtitle)$/i;

export function documentParts(
  body: Element,
  relationships: readonly Relationship[],
  textOfPart: (part: string) => string,
): Part[] {
  const partsOfType = (types: RegExp): Element[] =>
    relationships.filter(({ type }) => types.test(type)).map(({ part }) => parse(textOfPart(part), 'xml'));
  const headingIds = partsOfType(/^styles$/)
    .flatMap((styles) => findAll(styles, 'style'))
    .filter((style) => HEADING_STYLE.test(settingOf(style, 'name')))
    .map(({ attributes }) => attributes.styleId);
  const isHeading = (paragraph: Element): boolean => {
    const id = settingOf(childNamed(paragraph, 'pPr'), 'pStyle');
    return HEADING_STYLE.test(id) || headingIds.includes(id);
  };

  const blocks = blocksIn(body);
  const tables = tablesOf(blocks.filter(isTable));
  // Tables with no pairs only lay the page out, so their text is read as paragraphs.
  const text = tables.length > 0 ? blocks.filter((block) => !isTable(block)) : blocks;
  const margins = partsOfType(/^(header|footer|footnotes|endnotes)$/).flatMap(blocksIn);
  return [
    ...tables,
    paragraphsPart(text.flatMap(paragraphsOf), 'paragraphs', isHeading),
    paragraphsPart(margins.flatMap(paragraphsOf), 'margins', isHeading),
  ];
}

function paragraphsOf(block: Element): Element[] {
  if (!isTable(block)) return [block];
  return findAll(block, 'tc').flatMap((cell) => contentOf(cell).own.flatMap(paragraphsOf));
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
function tablesOf(elements: readonly Element[]): Part[] {
  const asides: Aside[] = [];
  let line = 0;
  const tables = elements.map((table) => {
    const cellStarts: number[] = [];
    return findAll(table, 'tr').flatMap((element, _, elements): Row[] => {
      const takenOff: TakenText[] = [];
      const row = rowOf(element, line + 1, cellStarts, takenOff);
      for (const taken of takenOff) asides.push({ ...taken, line: row.line });
      return unstacked(row.cells, elements.length).map((cells) => ({ ...row, line: ++line, cells }));
    });
  });
  const isList = (rows: readonly Row[]): boolean => rows.filter(hasTwoCells).length > 1;
  if (!tables.some(isList)) return [];
  return tableParts(tables, elements.every(hasHeader) ? 'table' : 'cells', asides, isList);
}

/** Word heeds this switch only from the first row on. Google Docs writes it on every row, switched off. */
const hasHeader = (table: Element): boolean =>
  isSwitchedOn(childNamed(findAll(table, 'tr')[0], 'trPr'), 'tblHeader');

/** A merged cell has its text in its first place. `cellStarts` has the line on which each column's latest cell began. */
function rowOf(row: Element, line: number, cellStarts: number[], takenOff: TakenText[]): Row {
  const cells: string[] = [];
  const mergedFrom: (number | undefined)[] = [];
  let column = Number(settingOf(childNamed(row, 'trPr'), 'gridBefore')) || 0;
  for (const cell of findAll(row, 'tc')) {
    if (column >= MOST_COLUMNS) break;
    const properties = childNamed(cell, 'tcPr');
    const goesOn = childNamed(properties, 'vMerge') && settingOf(properties, 'vMerge') !== 'restart';
    if (goesOn) mergedFrom[column] = cellStarts[column];
    else cellStarts[column] = line;
    const texts = contentOf(cell).own.map((block) => shown(block, takenOff));
    cells[column] = texts.join('').trim();
    column += Number(settingOf(properties, 'gridSpan')) || 1;
  }
  return {
    line,
    cells: Array.from(cells, (cell) => cell ?? ''),
    mergedFrom: mergedFrom.length > 0 ? mergedFrom : undefined,
  };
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
