import { isUtf8 } from 'node:buffer';
import { DeckFault } from '../fault.ts';

const WORKBOOK = 'it is a workbook or another packed file; save it as CSV';
const DOCUMENT = 'it is a formatted document; save it as plain text';

/** How files start, read as Latin-1. */
const NOT_TEXT = {
  'PK\x03\x04': WORKBOOK,
  '\xd0\xcf\x11\xe0': WORKBOOK,
  '{\\rtf': DOCUMENT,
  '%PDF-': DOCUMENT,
};
const MARKS = { '\xef\xbb\xbf': 'utf-8', '\xff\xfe': 'utf-16le', '\xfe\xff': 'utf-16be' };

/** A file's text, with `\n` for every line ending. */
export function decodeText(bytes: Buffer): { text: string; encoding: string } {
  const start = bytes.toString('latin1', 0, 8);
  const lookUp = (table: Record<string, string>): string | undefined =>
    Object.entries(table).find(([signature]) => start.startsWith(signature))?.[1];

  const otherFormat = lookUp(NOT_TEXT);
  if (otherFormat) throw new DeckFault(otherFormat);

  const encoding = lookUp(MARKS) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  const decoder = new TextDecoder(encoding);
  // Unless it streams, Node 20 and 22 read Windows-1252 as Latin-1, and lose the euro sign and curly quotes.
  const text = (decoder.decode(bytes, { stream: true }) + decoder.decode()).replace(/\r\n?/g, '\n');

  const damage = text.search(/[\0\ufffd]/);
  if (damage >= 0) {
    const line = text.slice(0, damage).split('\n').length;
    throw new DeckFault('it is not readable text here; save the file as CSV UTF-8', line);
  }
  return { text, encoding };
}
