// The bytes of an own list as lines, and back. A line that was read is written again as the bytes that it had.

import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import type { CodePage } from '../../decks/report.ts';
import { codePageOf, decodeText } from '../encoding.ts';
import { splitOwnList } from './own-list.ts';

export interface FileLine {
  readonly text: string;
  /** For a line that was read: its bytes with its ending. Each character is one byte, or in UTF-16 two. */
  readonly units?: string;
}

export interface OwnFile {
  /** The first is the title. */
  readonly lines: readonly FileLine[];
  /** The first character of a text that the file's encoding can't hold. */
  unspellableIn(text: string): string | undefined;
  /** Throws an `Unspellable` for a new line that has one. */
  bytesOf(lines: readonly FileLine[]): Buffer;
}

export class Unspellable extends Error {
  readonly character: string;

  constructor(character: string) {
    super(`its code page has no ${character}`);
    this.character = character;
  }
}

const LINE = /[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g;
const MULTI_BYTE: readonly CodePage[] = ['gbk', 'shift_jis', 'euc-kr', 'big5'];

/** `answer` is the code page that the players have named. Undefined, if the bytes are any other list. */
export function readOwnFile(bytes: Buffer, answer?: string): OwnFile | undefined {
  const mark = getBOMEncoding(bytes);
  const isUtf16 = mark === 'utf-16le' || mark === 'utf-16be';
  const unit = isUtf16 ? 'utf16le' : 'latin1';
  const inOrder = (some: Buffer): Buffer => (mark === 'utf-16be' ? Buffer.from(some).swap16() : some);
  // Half a unit at the end of a damaged file stays there, or it would shift every line that is added.
  const end = isUtf16 ? bytes.length - (bytes.length % 2) : bytes.length;
  const [whole, oddByte] = [bytes.subarray(0, end), bytes.subarray(end)];

  const texts = splitOwnList(decodeText(whole, answer));
  if (!texts) return undefined;
  const spell = spellerFor(codePageOf(bytes, answer), answer);
  const unspellableIn = (text: string): string | undefined =>
    spell && [...text.normalize()].find((character) => !spell(character));
  const unitsOf = (text: string): string => {
    const character = unspellableIn(text);
    if (character) throw new Unspellable(character);
    if (spell) return [...text.normalize()].map(spell).join('');
    return isUtf16 ? text : Buffer.from(text).toString('latin1');
  };
  const units = inOrder(whole).toString(unit).match(LINE) ?? [];
  return {
    lines: units.map((own, index) => ({ text: texts[index] ?? '', units: own })),
    unspellableIn,
    bytesOf: (lines) => Buffer.concat([inOrder(Buffer.from(joined(lines, unitsOf), unit)), oddByte]),
  };
}

/** A new line ends as the one before it does. */
function joined(lines: readonly FileLine[], unitsOf: (text: string) => string): string {
  let ending = '\n';
  const pieces: string[] = [];
  for (const [index, { text, units = unitsOf(text) + ending }] of lines.entries()) {
    const own = /\r\n$|[\r\n]$/.exec(units.slice(-2))?.[0];
    ending = own ?? ending;
    const isLast = index === lines.length - 1;
    pieces.push(own || isLast ? units : units + ending);
  }
  return pieces.join('');
}

/** Gives a character's bytes in a code page, if that has it. Unicode has them all, and needs no speller. */
function spellerFor(
  codePage: CodePage | undefined,
  answer: string | undefined,
): ((character: string) => string | undefined) | undefined {
  if (!codePage || codePage === 'utf-8') return undefined;
  // A code page that is only guessed is sure of nothing but ASCII.
  if (codePage !== answer) return (character) => (character < '\x80' ? character : undefined);
  return (character) => {
    const createEncoder = MULTI_BYTE.includes(codePage) ? createMultibyteEncoder : createSinglebyteEncoder;
    try {
      const bytes = Buffer.from(createEncoder(codePage)(character));
      // Shift_JIS takes a yen sign, and gives a backslash back.
      return legacyHookDecode(bytes, codePage) === character ? bytes.toString('latin1') : undefined;
    } catch {
      return undefined;
    }
  };
}
