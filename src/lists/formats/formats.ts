// What kind of file a list is, and what it holds: text, or the cells of one or more sheets.

import { readFileSync, statSync } from 'node:fs';
import { MOST_LIST_MEGABYTES } from '../../decks/deck.ts';
import { DeckFault, type OtherFormat, otherFormat } from '../../decks/fault.ts';
import { errorCode } from '../../text/errors.ts';
import { decodeText } from '../encoding.ts';
import type { Cells, Interruptibly, PlainText, Worksheet } from '../table.ts';
import { htmlTables } from './html.ts';
import { joinedTables } from './joined-tables.ts';
import { jsonSheets } from './json.ts';
import type { MarkdownPage } from './markdown.ts';
import { type IsPicture, isMarkdown } from './markup.ts';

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
    if (stats.size > MOST_LIST_MEGABYTES * 2 ** 20)
      throw new DeckFault((words) => words.tooLarge(MOST_LIST_MEGABYTES));
    return readFileSync(path);
  } catch (error) {
    if (error instanceof DeckFault) throw error;
    throw new DeckFault((words) =>
      errorCode(error) === 'ENOENT' ? words.missing([]) : words.cannotOpen(error),
    );
  }
}

interface TextContents extends PlainText {
  /** For a Markdown page. */
  readonly readMarkdown?: (text: string, isPicture: IsPicture) => MarkdownPage;
}

export type Contents = TextContents | Cells;

/** The readers of Office files and of Markdown are large, so each is loaded only for its own kind. */
export async function readContents(
  bytes: Buffer,
  fileName: string,
  interruptibly: Interruptibly = (work) => work(),
): Promise<Contents> {
  const start = bytes.toString('latin1', 0, 16);
  if (start.startsWith(ZIP)) return (await import('./office.ts')).officeContents(bytes, interruptibly);
  const [, format] = Object.entries(SIGNATURES).find(([signature]) => start.startsWith(signature)) ?? [];
  if (format) throw otherFormat(format);
  if (!isMarkdown(decodeText(bytes), fileName)) return { bytes };
  return { bytes, readMarkdown: (await import('./markdown.ts')).readMarkdown };
}

/** The cells of a text that is JSON or a web page. It refuses other text that could only be misread line by line. */
export function structuredSheets(text: string, fileName: string): Worksheet[] {
  const start = text.slice(0, 20_000);
  if (/<hr id="*answer|\[\[type:|\.card ?\{/i.test(start)) throw otherFormat('ankiCards');
  if (/\.ya?ml$/i.test(fileName) && /: [[{]/.test(start)) throw otherFormat('yaml');
  if (/^\s*<(table[\s>]|\?xml|!doctype html|html[\s>])/i.test(start)) {
    const { tables, form, dropped } = htmlTables(text);
    if (tables.length > 0) return [{ ...joinedTables(tables, form), dropped }];
    if (/^\s*<[^<>]*>\s*</.test(start)) throw otherFormat('webPage');
  }
  const isData = PROGRAM_DATA.test(start.slice(0, 500));
  const sheets = isData || /\.json$/i.test(fileName) ? jsonSheets(text) : [];
  if (isData && sheets.length === 0) throw otherFormat('program');
  return sheets;
}
