// The sheets of an Excel workbook, with each cell as Excel shows it.

import { getFormatFromId } from 'numfmt';
import { range } from '../../core/grid.ts';
import { DeckFault } from '../../decks/fault.ts';
import { printable } from '../../text/safe.ts';
import {
  MOST_CELLS,
  MOST_COLUMNS,
  MOST_ROWS,
  type Row,
  type Table,
  UNREADABLE,
  type Worksheet,
} from '../table.ts';
import { numberText } from './number-formats.ts';
import type { Relationship } from './office-package.ts';
import { joinRuns, type Run } from './shifted.ts';
import { childNamed, type Element, findAll, isSwitchedOn, parse, textOf } from './xml.ts';

/** The days from the start of Excel's usual calendar to that of old Macs. */
const DAYS_TO_1904 = 1462;
/** Some programs write this part, and no relationship to it. */
const USUAL_STRINGS_PART = '/xl/sharedstrings.xml';

interface Style {
  readonly format: string;
  readonly isStruck: boolean;
}

/** A cell's text, without what is struck out. Only a part with a font of its own can differ from its cell. */
interface CellText {
  readonly text: string;
  /** What is left of it in a cell that is struck out. */
  readonly textIfStruck?: string;
  readonly hasStruckPart?: boolean;
}

interface Workbook {
  readonly strings: readonly CellText[];
  readonly styles: readonly Style[];
  readonly dayOffset: number;
}

export function partsToRead(relationships: readonly Relationship[]): string[] {
  if (!relationships.some(({ type }) => type === 'worksheet')) return [];
  const wanted = relationships.filter(({ type }) => ['worksheet', 'sharedStrings', 'styles'].includes(type));
  return [USUAL_STRINGS_PART, ...wanted.map(({ part }) => part)];
}

export function workbookSheets(
  book: Element,
  relationships: readonly Relationship[],
  textOfPart: (part: string) => string,
): Worksheet[] {
  const partOf = (wanted: string): string | undefined =>
    relationships.find(({ type }) => type === wanted)?.part;
  const starts1904 = /^(1|true)$/.test(findAll(book, 'workbookPr')[0]?.attributes.date1904 ?? '');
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
      return {
        name: printable(name),
        isHidden: state !== 'visible',
        ...readWorksheet(textOfPart(part), workbook, budget),
      };
    },
  );
  if (sheets.length === 0) throw new DeckFault((words) => words.damaged);
  return sheets;
}

function readStrings(xml: string): CellText[] {
  const strings: CellText[] = [];
  parse(xml, 'xml', (element) => {
    if (element.name === 'si') strings.push(richText(element));
    return element.name === 'si';
  });
  return strings;
}

function readStyles(xml: string): Style[] {
  const styles = parse(xml, 'xml');
  const ownFormats = new Map(
    findAll(styles, 'numFmt').map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  const fonts = findAll(findAll(styles, 'fonts')[0], 'font');
  return findAll(findAll(styles, 'cellXfs')[0], 'xf').map(
    ({ attributes: { numFmtId = '0', fontId = '0' } }) => ({
      format: ownFormats.get(numFmtId) ?? getFormatFromId(Number(numFmtId)) ?? 'General',
      isStruck: isSwitchedOn(fonts[Number(fontId)], 'strike'),
    }),
  );
}

/** Readings over a word, which are in `rPh`, are left out. */
function richText(string: Element | undefined): CellText {
  const runs = findAll(string, 't', 'r', 'rPh')
    .filter(({ name }) => name !== 'rPh')
    .map((run): Run & { readonly font?: Element } => ({
      text: unescaped(textOf(run.name === 't' ? run : childNamed(run, 't'))),
      shift: findAll(run, 'vertAlign')[0]?.attributes.val,
      font: childNamed(run, 'rPr'),
    }));
  const unstruck = runs.filter(({ font }) => !isSwitchedOn(font, 'strike'));
  return {
    text: joinRuns(unstruck),
    textIfStruck: joinRuns(unstruck.filter(({ font }) => font)),
    hasStruckPart: unstruck.length < runs.length,
  };
}

/** Excel writes a character that XML can't hold as its number. */
const unescaped = (text: string): string =>
  text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** Only filled cells take room, so an empty one far away costs nothing. */
function readWorksheet(xml: string, workbook: Workbook, budget: { cells: number }): Table {
  const filled: Row[] = [];
  let line = 0;
  let hasStruckText = false;
  const shownIn = (cell: Element): string => {
    const style = workbook.styles[Number(cell.attributes.s ?? 0)];
    const { text, textIfStruck = '', hasStruckPart = false } = cellText(cell, style, workbook);
    const shown = style?.isStruck ? textIfStruck : text;
    hasStruckText ||= hasStruckPart || shown !== text;
    return shown.trim();
  };
  parse(xml, 'xml', (row) => {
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
  return {
    rows: filled.map((row) => ({
      line: row.line,
      cells: range(width).map((column) => row.cells[column] ?? ''),
    })),
    form: 'cells',
    split: { by: 'cells' },
    skipped: { 'empty-row': Math.max(0, (filled.at(-1)?.line ?? 0) - filled.length) },
    dropped: hasStruckText ? ['struck-out'] : [],
  };
}

/** From a place such as `AB7`, counted from 0. */
function columnOf(place = ''): number | undefined {
  const letters = /^[A-Z]+/.exec(place)?.[0];
  return letters
    ? [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) - 1
    : undefined;
}

function cellText(cell: Element, style: Style | undefined, { strings, dayOffset }: Workbook): CellText {
  const { t: type = 'n' } = cell.attributes;
  if (type === 'inlineStr') return richText(childNamed(cell, 'is'));
  const value = textOf(childNamed(cell, 'v'));
  if (value.trim() === '') return { text: '' };
  switch (type) {
    case 's':
      return strings[Number(value)] ?? { text: UNREADABLE };
    case 'n':
      return { text: numberText(Number(value), style?.format ?? 'General', dayOffset) };
    case 'b':
      return { text: value === '1' ? 'TRUE' : 'FALSE' };
    // These are the text of a formula, and a date that is written out.
    case 'str':
    case 'd':
      return { text: value };
    default:
      return { text: UNREADABLE };
  }
}
