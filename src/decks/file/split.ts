// From a file's text to a sheet, by whichever way its lines or tables are written.
import { counted } from '../../text/phrases.ts';
import { DeckFault } from '../deck.ts';
import type { Doubt } from './ambiguity.ts';
import { delimitedRows } from './delimited.ts';
import { isMarkdown, type MarkdownPage, readMarkdown } from './markdown.ts';
import { chooseSeparator, DELIMITERS, type Separator, separatorName } from './separators.ts';
import { isComment, type NumberedLine, type Row, type Sheet, sampleOf, shareOf } from './sheet.ts';
import { parts, signFor, typedRows } from './signs.ts';
import { hasHtmlTable, htmlTableFault } from './unplayable.ts';

const BULLET = /^\s*(?:[-*+–] +(?:\[[ xX]\] )?|[•◦▪‣·]\s*)(?=\S)/;

/** What was passed over on the way, by the name of its kind. */
export type Skipped = Record<string, number>;

export function splitText(
  text: string,
  fileName: string,
  given: string | undefined,
  doubt: Doubt,
): { sheet: Sheet; skipped: Skipped } {
  const isCsv = /\.csv$/i.test(fileName);
  if (!isCsv && isMarkdown(text, fileName))
    return splitPage(readMarkdown(text), hasHtmlTable(text), given, doubt);

  const all = text.replace(/\n$/, '').split('\n');
  const lines: NumberedLine[] = [];
  let comments = 0;
  all.forEach((text, index) => {
    if (isComment(text)) comments++;
    else if (/[^\s,;|]/.test(text) || text.includes('"')) lines.push({ line: index + 1, text });
  });
  const skipped = { comment: comments, 'empty row': text === '' ? 0 : all.length - comments - lines.length };
  return {
    sheet: (given === undefined && twoLineSheet(lines)) || splitLines(lines, text, isCsv, given, doubt),
    skipped,
  };
}

/** With `wholeText`, a quoted cell may span lines. */
function splitLines(
  marked: readonly NumberedLine[],
  wholeText: string | undefined,
  isCsv: boolean,
  given: string | undefined,
  doubt: Doubt,
): Sheet {
  const hasBullets = shareOf(sampleOf(marked), ({ text }) => BULLET.test(text)) > 0.5;
  const lines = hasBullets
    ? marked.map(({ line, text }) => ({ line, text: text.replace(BULLET, '') }))
    : marked;
  const separator = given === undefined ? chooseSeparator(lines, isCsv, doubt) : givenSeparator(given, lines);
  if (separator === undefined) {
    // A spreadsheet of one column still quotes a cell, and may have empty ones beside it.
    const rows = lines.map(({ line, text }) => ({ line, cells: [singleItem(text)] }));
    return { rows, how: 'each item with itself', form: 'whole' };
  }
  const how = `split at ${separatorName(separator, lines)}`;
  if (typeof separator !== 'string')
    return { rows: typedRows(lines, separator), how, form: 'typed', separator: separator.text };
  const rows =
    wholeText === undefined || hasBullets
      ? lines.flatMap(({ line, text }) =>
          delimitedRows(text, separator).map(({ cells }) => ({ line, cells })),
        )
      : delimitedRows(wholeText, separator).filter(
          ({ cells }) =>
            cells.some((cell) => /[^\s,;|]/.test(cell)) || cells.filter((cell) => cell.trim()).length > 1,
        );
  return { rows, how, form: 'delimited', separator };
}

function singleItem(text: string): string {
  const item = text.slice(0, 1000).replace(/^[\s,;]+|[\s,;]+$/g, '');
  return /^"((?:[^"]|"")*)"$/.exec(item)?.[1]?.replaceAll('""', '"') ?? item;
}

function givenSeparator(text: string, lines: readonly NumberedLine[]): Separator | undefined {
  if (DELIMITERS.includes(text)) return text;
  const sign = signFor(text);
  return lines.some((line) => parts(line.text, sign)) ? sign : undefined;
}

/** Pairs that take two lines each: marked, as by `Q:` and `A:`, or with a blank line between every two. */
function twoLineSheet(lines: readonly NumberedLine[]): Sheet | undefined {
  if (lines.length < 4 || lines.length % 2 === 1) return undefined;
  const markOf = ({ text }: NumberedLine): string =>
    /^ *(?:[A-Za-z]{1,10}:|[-|=:>]{1,2}(?= ))/.exec(text)?.[0] ?? '';
  const marks = lines.slice(0, 2).map(markOf);
  const isMarked =
    marks[1] !== '' &&
    marks[0] !== marks[1] &&
    lines.every((line, index) => markOf(line) === marks[index % 2]);
  const follows = (index: number): boolean => lines[index]?.line === (lines[index - 1]?.line ?? -1) + 1;
  const isInTwos =
    lines.length >= 6 &&
    lines.every(({ text }, index) => follows(index) === (index % 2 === 1) && !/[\t=;,|:]| [-–—] /.test(text));
  if (!isMarked && !isInTwos) return undefined;
  const side = (index: number): string =>
    (lines[index]?.text ?? '').slice(isMarked ? marks[index % 2]?.length : 0);
  const rows = lines.flatMap(({ line }, index) =>
    index % 2 === 0 ? { line, cells: [side(index), side(index + 1)] } : [],
  );
  return { rows, how: 'each from two lines', form: 'typed' };
}

function splitPage(
  page: MarkdownPage,
  hasHtml: boolean,
  given: string | undefined,
  doubt: Doubt,
): { sheet: Sheet; skipped: Skipped } {
  const { tables, listItems } = page;
  const otherLines = page.otherLines.filter(({ text }) => text.trim() !== '');
  const lineCount = listItems.length + otherLines.length;
  const tableRows = tables.reduce((sum, rows) => sum + rows.length - 1, 0);
  if (tableRows > 0 && 3 * tableRows >= listItems.length) {
    const { rows, used } = joinTables(tables);
    const skipped = { 'table of another shape': tables.length - used, 'other line': lineCount };
    return { sheet: { rows, how: `from ${counted(used, 'table')}`, form: 'table' }, skipped };
  }
  if (hasHtml) throw htmlTableFault();
  const isList = listItems.length >= 2 && 3 * listItems.length >= otherLines.length;
  const lines = isList ? listItems : [...listItems, ...otherLines].sort((a, b) => a.line - b.line);
  const sheet = splitLines(lines, undefined, false, given, doubt);
  if (sheet.form === 'whole' && !isList)
    throw new DeckFault('it has no table or list of pairs; put a pair on each line, as in dog = perro');
  return { sheet, skipped: { 'other line': lineCount - lines.length, table: tables.length } };
}

/** Those of the commonest width, under one header. Columns of the same names are lined up. */
function joinTables(tables: readonly Row[][]): { rows: Row[]; used: number } {
  const rowsByWidth = new Map<number, number>();
  const widthOf = (rows: readonly Row[]): number => rows[0]?.cells.length ?? 0;
  for (const rows of tables)
    rowsByWidth.set(widthOf(rows), (rowsByWidth.get(widthOf(rows)) ?? 0) + rows.length - 1);
  const [width] = [...rowsByWidth].sort((a, b) => b[1] - a[1])[0] ?? [];
  const alike = tables.filter((rows) => widthOf(rows) === width);
  const header = alike[0]?.[0] as Row;
  const body = alike.flatMap(([own, ...rows]) => {
    const order = header.cells.map((name) => own?.cells.indexOf(name) ?? -1);
    const isReordered = !order.includes(-1) && new Set(order).size === width;
    return isReordered
      ? rows.map(({ line, cells }) => ({ line, cells: order.map((column) => cells[column] ?? '') }))
      : rows;
  });
  return { rows: [header, ...body], used: alike.length };
}
