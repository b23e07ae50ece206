// The one table of formats: how each is recognised, and what reads it.

import { DeckFault, type OtherFormat, otherFormat } from '../../decks/fault.ts';
import { memoized } from '../../text/memoized.ts';
import { decodeText } from '../encoding.ts';
import { TABLE_RULE } from '../table.ts';
import type { ListFile, Part } from './part.ts';

/** It gives no parts for a text that is not of its format after all, and then the next format has its turn. */
type Reader = (text: string, file: ListFile) => readonly Part[];

interface Format {
  /** Files with these endings are offered as lists. */
  readonly endings?: readonly string[];
  /** How a file that is no text starts, read as Latin-1. */
  readonly signatures?: readonly string[];
  /** Only the ASCII in the text can be relied on, because its code page is not settled yet. */
  matches?(text: string, name: string): boolean;
  /** A reader is loaded only for its own kind of file, because some are large. */
  load(): Promise<Reader>;
}

const PROGRAM_DATA =
  /^\s*(?:(?:\w+ ){0,3}= *)?(?:\[\s*)*(?:\{\s*["'][^\n]*?["']\s*:|\[\s*\(?["'][^\n]*?["']\s*,)/;
const MARKDOWN_MARKS = /^\s{0,8}([-*+>]|\d+[.)]) |\*\*|~~|`|^---$|\]\(|<table/m;

const startOf = (text: string): string => text.slice(0, 20_000);
const isProgramData = (text: string): boolean => PROGRAM_DATA.test(text.slice(0, 500));
const refuseAs = (format: OtherFormat) => async (): Promise<Reader> => () => {
  throw otherFormat(format);
};

const FORMATS: readonly Format[] = [
  {
    endings: ['xlsx', 'docx'],
    signatures: ['PK\x03\x04'],
    load: async () => (await import('./office.ts')).officeParts,
  },
  { signatures: ['\xd0\xcf\x11\xe0'], load: refuseAs('oldOffice') },
  { signatures: ['{\\rtf', '%PDF-'], load: refuseAs('document') },
  { signatures: ['SQLite format'], load: refuseAs('anki') },
  { signatures: ['\x1f\x8b', '7z\xbc\xaf', 'Rar!\x1a'], load: refuseAs('archive') },
  {
    matches: (text) => /<hr id="*answer|\[\[type:|\.card ?\{/i.test(startOf(text)),
    load: refuseAs('ankiCards'),
  },
  { matches: (text, name) => /\.ya?ml$/i.test(name) && /: [[{]/.test(startOf(text)), load: refuseAs('yaml') },
  {
    endings: ['html', 'htm'],
    matches: (text, name) =>
      /^\s*<(table[\s>]|\?xml|!doctype html|html[\s>])/i.test(startOf(text)) ||
      (/\.html?$/i.test(name) && /<table/i.test(text)),
    load: async () => (await import('./web-page.ts')).webPageParts,
  },
  {
    endings: ['json'],
    matches: (text, name) => isProgramData(text) || /\.json$/i.test(name),
    load: async () => (await import('./json.ts')).jsonParts,
  },
  { matches: isProgramData, load: refuseAs('program') },
  {
    endings: ['md', 'markdown'],
    matches: (text, name) =>
      !/\.csv$/i.test(name) &&
      (TABLE_RULE.test(text) || (/\.(md|markdown)$/i.test(name) && MARKDOWN_MARKS.test(text))),
    load: async () => (await import('./markdown.ts')).markdownParts,
  },
  {
    endings: ['txt', 'csv', 'tsv'],
    matches: () => true,
    load: async () => (await import('./text.ts')).plainTextParts,
  },
];

export const LIST_FILE = new RegExp(`\\.(${FORMATS.flatMap(({ endings = [] }) => endings).join('|')})$`, 'i');

export interface Contents extends ListFile {
  /** If it is, its parts depend on its code page. */
  readonly isText: boolean;
  parts(encoding: string | undefined): readonly Part[];
}

export async function readContents(file: ListFile): Promise<Contents> {
  const start = file.bytes.toString('latin1', 0, 16);
  const binary = FORMATS.find(({ signatures }) => signatures?.some((each) => start.startsWith(each)));
  if (binary) {
    const parts = (await binary.load())('', file);
    return { ...file, isText: false, parts: () => parts };
  }

  const text = decodeText(file.bytes);
  const formats = FORMATS.filter(({ matches }) => matches?.(text, file.name));
  const readers = await Promise.all(formats.map(({ load }) => load()));
  const parts = (encoding: string | undefined): readonly Part[] =>
    partsOfText(encoding ? decodeText(file.bytes, encoding) : text, readers, file);
  return { ...file, isText: true, parts: memoized(1, parts) };
}

function partsOfText(text: string, readers: readonly Reader[], file: ListFile): readonly Part[] {
  const damage = text.indexOf('\0');
  if (damage >= 0) throw new DeckFault((words) => words.notText, text.slice(0, damage).split('\n').length);
  for (const read of readers) {
    const parts = read(text, file);
    if (parts.length > 0) return parts;
  }
  return [];
}
