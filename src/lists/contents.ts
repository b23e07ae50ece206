// What kind of file a list is, and what it holds: text, or the cells of one or more sheets.

import { readFileSync, statSync } from 'node:fs';
import { DeckFault, type OtherFormat, otherFormat } from '../decks/fault.ts';
import { errorCode } from '../text/errors.ts';
import { decodeText } from './encoding.ts';
import type { MarkdownPage } from './markdown.ts';
import { type IsPicture, isMarkdown } from './markup.ts';
import {
  filledCells,
  MOST_CELLS,
  MOST_COLUMNS,
  MOST_ROWS,
  type NamedSheet,
  type Sheet,
  sampleOf,
} from './sheet.ts';
import { formOfHtml, htmlTables, joinedTables } from './tables.ts';

const MAX_MEGABYTES = 5;
const ZIP = 'PK\x03\x04';
/** How other files start, read as Latin-1. */
const SIGNATURES: Record<string, OtherFormat> = {
  '\xd0\xcf\x11\xe0': 'oldOffice',
  '{\\rtf': 'document',
  '%PDF-': 'document',
  'SQLite format': 'anki',
  '\x1f\x8b': 'archive',
  '7z\xbc\xaf': 'archive',
  'Rar!\x1a': 'archive',
};
const PROGRAM_DATA =
  /^\s*(?:(?:\w+ ){0,3}= *)?(?:\[\s*)*(?:\{\s*["'][^\n]*?["']\s*:|\[\s*\(?["'][^\n]*?["']\s*,)/;

export function readListFile(path: string): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new DeckFault((words) => words.notAFile);
    if (/\.(apkg|colpkg)$/i.test(path)) throw otherFormat('anki');
    if (stats.size > MAX_MEGABYTES * 2 ** 20) throw new DeckFault((words) => words.tooLarge(MAX_MEGABYTES));
    return readFileSync(path);
  } catch (error) {
    if (error instanceof DeckFault) throw error;
    throw new DeckFault((words) =>
      errorCode(error) === 'ENOENT' ? words.missing([]) : words.cannotOpen(error),
    );
  }
}

export interface TextContents {
  readonly bytes: Buffer;
  /** For a Markdown page. */
  readonly readMarkdown?: (text: string, isPicture: IsPicture) => MarkdownPage;
}

export type Contents = TextContents | { readonly sheets: readonly NamedSheet[] };

/** The readers of Office files and of Markdown are large, so each is loaded only for its own kind. */
export async function contentsOf(bytes: Buffer, fileName: string): Promise<Contents> {
  const start = bytes.toString('latin1', 0, 16);
  if (start.startsWith(ZIP)) return (await import('./office.ts')).officeContents(bytes);
  const [, format] = Object.entries(SIGNATURES).find(([signature]) => start.startsWith(signature)) ?? [];
  if (format) throw otherFormat(format);
  if (!isMarkdown(decodeText(bytes), fileName)) return { bytes };
  return { bytes, readMarkdown: (await import('./markdown.ts')).readMarkdown };
}

/** The cells of a text that is JSON or a web page. It refuses other text that could only be misread line by line. */
export function structuredSheet(text: string, fileName: string): Sheet | undefined {
  const start = text.slice(0, 20_000);
  if (/<hr id="*answer|\[\[type:|\.card ?\{/i.test(start)) throw otherFormat('ankiCards');
  if (/\.ya?ml$/i.test(fileName) && /: [[{]/.test(start)) throw otherFormat('yaml');
  if (/^\s*<(table[\s>]|\?xml|!doctype html|html[\s>])/i.test(start)) {
    const tables = htmlTables(text);
    if (tables.length > 0) return joinedTables(tables, formOfHtml(text));
    if (/^\s*<[^<>]*>\s*</.test(start)) throw otherFormat('webPage');
  }
  const isData = PROGRAM_DATA.test(start.slice(0, 500));
  const sheet = isData || /\.json$/i.test(fileName) ? jsonSheet(text) : undefined;
  if (isData && !sheet) throw otherFormat('program');
  return sheet;
}

/** A list of flat objects, of pairs or of words, or one object of texts. An entry's number stands for its line. */
function jsonSheet(text: string): Sheet | undefined {
  const json = parsedOrNothing(text);
  if (typeof json !== 'object' || json === null) return undefined;
  const cellOf = (value: unknown): string =>
    typeof value === 'object' || value === undefined ? '' : String(value);
  // A list is often the one large thing inside an object that names it.
  const [onlyList, otherList] = Object.values(json).filter(Array.isArray);
  const isWrapped = !otherList && onlyList?.some((entry) => typeof entry === 'object');
  const entries: unknown[] = Array.isArray(json)
    ? json
    : isWrapped && onlyList
      ? onlyList
      : Object.entries(json);

  const isRecord = (entry: unknown): entry is Record<string, unknown> =>
    typeof entry === 'object' && entry !== null && !Array.isArray(entry);
  const names = [...new Set(sampleOf(entries).filter(isRecord).flatMap(Object.keys))].slice(0, MOST_COLUMNS);
  if (entries.length > MOST_ROWS || entries.length * names.length > MOST_CELLS)
    throw new DeckFault((words) => words.tooManyCells);
  const rows = entries.map((entry, index) => ({
    line: index + 1,
    cells: (isRecord(entry) ? names.map((name) => entry[name]) : [entry].flat().slice(0, MOST_COLUMNS)).map(
      cellOf,
    ),
  }));
  if (rows.every(({ cells }) => cells.length === 1)) return { rows, form: 'items', split: { by: 'items' } };
  if (!rows.some((row) => filledCells(row).length > 1)) return undefined;
  return { rows, form: 'cells', split: { by: 'cells' }, names: names.length > 0 ? names : undefined };
}

function parsedOrNothing(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
