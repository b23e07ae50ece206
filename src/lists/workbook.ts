// The sheets of an Excel workbook, with each cell as Excel shows it.

import { format, getFormatDateInfo, getFormatFromId, isDateFormat } from 'numfmt';
import { range } from '../core/grid.ts';
import { DeckFault } from '../decks/fault.ts';
import { printable } from '../text/safe.ts';
import { shifted } from './shifted.ts';
import { MOST_CELLS, MOST_COLUMNS, MOST_ROWS, type Row, type Table, type Worksheet } from './table.ts';
import { childNamed, type Element, findAll, parse, textOf } from './xml.ts';

/** The days from the start of Excel's usual calendar to that of old Macs. */
const DAYS_TO_1904 = 1462;

interface Workbook {
  readonly strings: readonly string[];
  /** A number format for each style. */
  readonly formats: readonly string[];
  readonly dayOffset: number;
}

/** `part` gives the text of a file in the archive. */
export function workbookSheets(part: (name: string) => string): Worksheet[] {
  const book = parse(part('xl/workbook.xml'), 'xml');
  const links = findAll(parse(part('xl/_rels/workbook.xml.rels'), 'xml'), 'Relationship').map(
    ({ attributes }) => attributes,
  );
  const linked = (link?: Element['attributes']): string =>
    part((link?.Target ?? '').replace(/^(\/xl\/|\/)?/, 'xl/'));
  const ofType = (type: string): string => linked(links.find(({ Type }) => Type?.endsWith(`/${type}`)));

  const strings: string[] = [];
  parse(
    ofType('sharedStrings') || part('xl/sharedStrings.xml'),
    'xml',
    (element) => element.name === 'si' && strings.push(richText(element)) > 0,
  );
  const workbook = {
    strings,
    formats: formatsIn(parse(ofType('styles'), 'xml')),
    dayOffset: /^(1|true)$/.test(findAll(book, 'workbookPr')[0]?.attributes.date1904 ?? '')
      ? DAYS_TO_1904
      : 0,
  };
  // Several sheets that name one part would each read it again.
  const unread = new Map(links.map((link) => [link.Target, link]));
  const budget = { cells: MOST_CELLS };
  const sheets = findAll(book, 'sheet').flatMap(({ attributes: { name = '', state = 'visible', id } }) => {
    const link = links.find(({ Id }) => Id === id);
    if (!unread.delete(link?.Target)) return [];
    return {
      name: printable(name),
      isHidden: state !== 'visible',
      ...readWorksheet(linked(link), workbook, budget),
    };
  });
  if (sheets.length === 0) throw new DeckFault((words) => words.damaged);
  return sheets;
}

function formatsIn(styles: Element): string[] {
  const own = new Map(
    findAll(styles, 'numFmt').map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  return findAll(findAll(styles, 'cellXfs')[0], 'xf').map(
    ({ attributes: { numFmtId = '0' } }) =>
      own.get(numFmtId) ?? getFormatFromId(Number(numFmtId)) ?? 'General',
  );
}

/** Readings over a word, which are in `rPh`, are left out. */
function richText(string: Element | undefined): string {
  const pieces = findAll(string, 't', 'r', 'rPh').map((piece) => {
    if (piece.name !== 'r') return piece.name === 't' ? textOf(piece) : '';
    return shifted(textOf(childNamed(piece, 't')), findAll(piece, 'vertAlign')[0]?.attributes.val);
  });
  // Excel writes a character that XML can't hold as its number.
  return pieces
    .join('')
    .replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** Only filled cells take room, so an empty one far away costs nothing. */
function readWorksheet(xml: string, workbook: Workbook, budget: { cells: number }): Table {
  const filled: Row[] = [];
  let line = 0;
  parse(xml, 'xml', (row) => {
    if (row.name !== 'row') return false;
    line = Number(row.attributes.r) || line + 1;
    const cells: string[] = [];
    let column = -1;
    for (const cell of findAll(row, 'c')) {
      column = columnOf(cell.attributes.r) ?? column + 1;
      const text = column < MOST_COLUMNS ? cellText(cell, workbook).trim() : '';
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
  };
}

/** From a place such as `AB7`, counted from 0. */
function columnOf(place = ''): number | undefined {
  const letters = /^[A-Z]+/.exec(place)?.[0];
  return letters
    ? [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) - 1
    : undefined;
}

function cellText(cell: Element, { strings, formats, dayOffset }: Workbook): string {
  const { t: type = 'n', s: style = 0 } = cell.attributes;
  if (type === 'inlineStr') return richText(childNamed(cell, 'is'));
  const value = textOf(childNamed(cell, 'v'));
  if (value === '') return '';
  if (type === 's') return strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  return type === 'n' ? numberText(Number(value), formats[Number(style)] ?? 'General', dayOffset) : value;
}

function numberText(value: number, pattern: string, dayOffset: number): string {
  // Excel keeps 15 digits, which hides the error in a sum such as 0.1 + 0.2.
  if (/^(General|@|)$/i.test(pattern)) return String(Number(value.toPrecision(15)));
  if (!isDateFormat(pattern)) return format(pattern, value, { throws: false }).replace(/ +/g, ' ');
  // A date is written year first, because the order of day and month depends on the reader's country.
  const { year, month, day } = getFormatDateInfo(pattern);
  const hasDate = (year || month || day) && value >= 1;
  if (!hasDate && value >= 1) return format(pattern, value, { throws: false });
  const seconds = Math.round(value * 86_400) % 86_400;
  const clock = seconds === 0 && hasDate ? '' : seconds % 60 === 0 ? ' hh:mm' : ' hh:mm:ss';
  return format(`${hasDate ? 'yyyy-mm-dd' : ''}${clock}`.trim(), value + dayOffset, { throws: false });
}
