// The sheets of an Excel workbook, with each cell as Excel shows it.

import { range } from '../../core/grid.ts';
import { DeckFault } from '../../decks/fault.ts';
import { addTo } from '../../text/collections.ts';
import { printable } from '../../text/safe.ts';
import {
  MOST_CELLS,
  MOST_COLUMNS,
  MOST_ROWS,
  mergedInto,
  type Row,
  type Span,
  UNREADABLE,
} from '../table.ts';
import { builtInFormat, numberText } from './number-formats.ts';
import type { Relationship } from './office-package.ts';
import type { Aside, TablePart } from './part.ts';
import { joinRuns, type Run } from './shifted.ts';
import { childNamed, type Element, findAll, isSwitchedOn, parse, textOf } from './xml.ts';

/** The days from the start of Excel's usual calendar to that of old Macs. */
const DAYS_TO_1904 = 1462;
/** Some programs write this part, and no relationship to it. */
export const USUAL_STRINGS_PART = '/xl/sharedstrings.xml';

interface Style {
  readonly format: string;
  readonly isStruck: boolean;
}

/** A piece of a cell's text. Only one with a font of its own can be struck out when its cell is not, or the reverse. */
interface CellRun extends Run {
  readonly isStruck?: boolean;
}

interface Workbook {
  readonly strings: readonly CellRun[][];
  readonly styles: readonly Style[];
  readonly dayOffset: number;
}

const isTrue = (value: string | undefined): boolean => value === '1' || value === 'true';

export function workbookSheets(
  book: Element,
  relationships: readonly Relationship[],
  textOfPart: (part: string) => string,
): TablePart[] {
  const partOf = (wanted: string): string | undefined =>
    relationships.find(({ type }) => type === wanted)?.part;
  const starts1904 = isTrue(findAll(book, 'workbookPr')[0]?.attributes.date1904);
  const workbook = {
    strings: readStrings(textOfPart(partOf('sharedStrings') ?? USUAL_STRINGS_PART)),
    styles: readStyles(textOfPart(partOf('styles') ?? '')),
    dayOffset: starts1904 ? DAYS_TO_1904 : 0,
  };
  const partsById = new Map(relationships.map(({ id, part }) => [id, part]));
  // Several sheets that name one part would each read it again.
  const unread = new Set(partsById.values());
  const budget = { cells: MOST_CELLS };
  const sheets = findAll(book, 'sheet').flatMap(
    ({ attributes: { name = '', state = 'visible', id = '' } }) => {
      const part = partsById.get(id) ?? '';
      if (!unread.delete(part)) return [];
      const sheet = readWorksheet(textOfPart(part), workbook, budget);
      return { ...sheet, name: printable(name), isHidden: state !== 'visible' };
    },
  );
  if (sheets.length === 0) throw new DeckFault((words) => words.damaged);
  return sheets;
}

function readStrings(xml: string): CellRun[][] {
  const strings: CellRun[][] = [];
  parse(xml, 'xml', (element) => {
    if (element.name === 'si') strings.push(richText(element));
    return element.name === 'si';
  });
  return strings;
}

function readStyles(xml: string): Style[] {
  const styles = parse(xml, 'xml');
  // Those under `dxfs` are for tables and conditional formats, and have ids of their own.
  const ownFormats = new Map(
    findAll(findAll(styles, 'numFmts')[0], 'numFmt').map(({ attributes }) => [
      attributes.numFmtId,
      attributes.formatCode,
    ]),
  );
  const fonts = findAll(findAll(styles, 'fonts')[0], 'font');
  const charset = findAll(styles, 'charset')[0]?.attributes.val;
  return findAll(findAll(styles, 'cellXfs')[0], 'xf').map(
    ({ attributes: { numFmtId = '0', fontId = '0' } }) => ({
      format: ownFormats.get(numFmtId) ?? builtInFormat(Number(numFmtId), charset),
      isStruck: isSwitchedOn(fonts[Number(fontId)], 'strike'),
    }),
  );
}

/** Readings over a word, which are in `rPh`, are left out. */
function richText(string: Element | undefined): CellRun[] {
  return findAll(string, 't', 'r', 'rPh')
    .filter(({ name }) => name !== 'rPh')
    .map((run) => ({
      text: unescaped(textOf(run.name === 't' ? run : childNamed(run, 't'))),
      shift: findAll(run, 'vertAlign')[0]?.attributes.val,
      isStruck: childNamed(run, 'rPr') && isSwitchedOn(childNamed(run, 'rPr'), 'strike'),
    }));
}

/** Excel writes a character that XML can't hold as its number. */
const unescaped = (text: string): string =>
  text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** Only filled cells take room, so an empty one far away costs nothing. */
function readWorksheet(xml: string, workbook: Workbook, budget: { cells: number }): Omit<TablePart, 'name'> {
  const filled: Row[] = [];
  let line = 0;
  const asides: Aside[] = [];
  const shownIn = (cell: Element): string => {
    const style = workbook.styles[Number(cell.attributes.s ?? 0)];
    const runs = runsOf(cell, style, workbook);
    const isStruck = (run: CellRun): boolean => run.isStruck ?? style?.isStruck ?? false;
    const struck = joinRuns(runs.filter(isStruck));
    if (struck) asides.push({ line, text: struck, reason: 'struck-out' });
    return joinRuns(runs.filter((run) => !isStruck(run))).trim();
  };
  const sheet = parse(xml, 'xml', (row) => {
    if (row.name !== 'row') return false;
    line = Number(row.attributes.r) || line + 1;
    const cells: string[] = [];
    let column = -1;
    for (const cell of findAll(row, 'c')) {
      column = columnOf(cell.attributes.r) ?? column + 1;
      const text = column < MOST_COLUMNS ? shownIn(cell) : '';
      if (text) cells[column] = text;
    }
    if (cells.length > 0) filled.push({ line, cells });
    return true;
  });
  const width = filled.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  budget.cells -= width * filled.length;
  if (budget.cells < 0 || filled.length > MOST_ROWS) throw new DeckFault((words) => words.tooManyCells);
  const rows = filled.map((row) => ({
    line: row.line,
    cells: range(width).map((column) => row.cells[column] ?? ''),
  }));
  return {
    rows: withMerges(rows, findAll(sheet, 'mergeCell')),
    hiddenColumns: hiddenColumnsOf(sheet, width),
    form: 'cells',
    split: { by: 'cells' },
    kind: 'sheet',
    lineCount: filled.at(-1)?.line,
    asides,
  };
}

function hiddenColumnsOf(sheet: Element, width: number): number[] {
  const hidden = findAll(sheet, 'col').filter(({ attributes }) => isTrue(attributes.hidden));
  return range(width).filter((column) =>
    hidden.some(({ attributes: { min, max } }) => Number(min) <= column + 1 && column + 1 <= Number(max)),
  );
}

/** A merged range, such as `B3:C4`, has its text in its first cell. */
function withMerges(rows: Row[], merges: readonly Element[]): Row[] {
  if (merges.length === 0) return rows;
  const byFirstLine = new Map<number, (Span & { column: number })[]>();
  for (const { attributes } of merges) {
    const [first = 0, last = 0] = attributes.ref?.match(/\d+/g)?.map(Number) ?? [];
    const column = columnOf(attributes.ref) ?? MOST_COLUMNS;
    if (last > first && column < MOST_COLUMNS) addTo(byFirstLine, first, { column, first, last });
  }
  const above: Span[] = [];
  return rows.map((row) => {
    const mergedFrom = mergedInto(row.line, above);
    for (const merge of byFirstLine.get(row.line) ?? []) above[merge.column] = merge;
    return { ...row, mergedFrom };
  });
}

/** From a place such as `AB7`, counted from 0. */
function columnOf(place = ''): number | undefined {
  const letters = /^[A-Z]+/.exec(place)?.[0];
  return letters
    ? [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) - 1
    : undefined;
}

function runsOf(cell: Element, style: Style | undefined, { strings, dayOffset }: Workbook): CellRun[] {
  const { t: type = 'n' } = cell.attributes;
  if (type === 'inlineStr') return richText(childNamed(cell, 'is'));
  const value = textOf(childNamed(cell, 'v'));
  if (value.trim() === '') return [];
  switch (type) {
    case 's':
      return strings[Number(value)] ?? [{ text: UNREADABLE }];
    case 'n':
      return [{ text: numberText(Number(value), style?.format ?? 'General', dayOffset) }];
    case 'b':
      return [{ text: isTrue(value) ? 'TRUE' : 'FALSE' }];
    // These are the text of a formula, and a date that is written out.
    case 'str':
    case 'd':
      return [{ text: value }];
    default:
      return [{ text: UNREADABLE }];
  }
}
