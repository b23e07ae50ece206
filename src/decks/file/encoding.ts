import { isUtf8 } from 'node:buffer';
import { DeckFault } from '../deck.ts';
import { Ambiguity, type Doubt, type Way } from './ambiguity.ts';
import { CODE_PAGES, garbledShare, USUAL_CODE_PAGE } from './code-pages.ts';

const WORKBOOK = 'it is a workbook or another packed file; save it as CSV';
const DOCUMENT = 'it is a formatted document; save it as plain text';
const UNREADABLE = 'it is not readable text here; save the file as CSV UTF-8';

/** How files start, read as Latin-1. */
const NOT_TEXT = {
  'PK\x03\x04': WORKBOOK,
  '\xd0\xcf\x11\xe0': WORKBOOK,
  '{\\rtf': DOCUMENT,
  '%PDF-': DOCUMENT,
};
const MARKS = { '\xef\xbb\xbf': 'utf-8', '\xff\xfe': 'utf-16le', '\xfe\xff': 'utf-16be' };

const PLAINLY_GARBLED = 0.2;
const LINES_JUDGED = 200;

/** A file's text, with `\n` for every line ending. `codePage` is for a file that is not Unicode. */
export function decodeText(
  bytes: Buffer,
  codePage: string | undefined,
  doubt: Doubt,
): { text: string; codePage?: string } {
  const start = bytes.toString('latin1', 0, 8);
  const lookUp = (table: Record<string, string>): string | undefined =>
    Object.entries(table).find(([signature]) => start.startsWith(signature))?.[1];

  const otherFormat = lookUp(NOT_TEXT);
  if (otherFormat) throw new DeckFault(otherFormat);

  const unicode = lookUp(MARKS) ?? (isUtf8(bytes) ? 'utf-8' : undefined);
  const chosen = codePage && Object.hasOwn(CODE_PAGES, codePage) ? codePage : undefined;
  if (!unicode && !chosen && !bytes.includes(0)) weighCodePages(bytes, doubt);
  const encoding = unicode ?? chosen ?? USUAL_CODE_PAGE;
  const text = decode(bytes, encoding).replace(/\r\n?/g, '\n');

  const damage = text.search(/[\0\ufffd]/);
  if (damage >= 0) throw new DeckFault(UNREADABLE, text.slice(0, damage).split('\n').length);
  return { text, codePage: unicode ? undefined : encoding };
}

function decode(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding);
  // Unless it streams, Node 20 and 22 read Windows-1252 as Latin-1, and lose the euro sign and curly quotes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function weighCodePages(bytes: Buffer, doubt: Doubt): void {
  const beyondAscii = (line: string): number => line.replace(/[^\x80-\xff]/g, '').length;
  const all = bytes.toString('latin1').split(/\r\n?|\n/);
  const lines = all
    .filter((line) => /[\x80-\xff]/.test(line))
    .slice(0, LINES_JUDGED)
    .map((line) => line.slice(0, 400));
  const [telling = ''] = lines.toSorted((a, b) => beyondAscii(b.slice(0, 40)) - beyondAscii(a.slice(0, 40)));
  const readAs = (latin1: string, encoding: string): string =>
    decode(Buffer.from(latin1, 'latin1'), encoding);

  const readings = Object.entries(CODE_PAGES).map(([encoding, name]) => {
    const text = readAs(lines.join('\n'), encoding);
    const way: Way = { answers: { encoding }, name, sample: readAs(telling, encoding) };
    return { way, text, garbled: garbledShare(text) };
  });
  const isGarbled = (readings[0]?.garbled ?? 0) >= PLAINLY_GARBLED;
  const ways = readings
    .filter(
      ({ text }, index) =>
        !text.includes('\ufffd') && readings.findIndex((other) => other.text === text) === index,
    )
    .sort((a, b) => (isGarbled ? a.garbled - b.garbled : 0))
    .map(({ way }) => way);

  const line = all.findIndex((each) => each.startsWith(telling)) + 1;
  const cause = 'its letters are in an old code page, and would come out garbled; save it as CSV UTF-8';
  const ambiguity = new Ambiguity(
    cause,
    line,
    `This file is not UTF-8. Which of these is line ${line}?`,
    ways,
  );
  if (isGarbled) throw ambiguity;
  doubt(ambiguity);
}
