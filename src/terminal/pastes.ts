// Tells a paste from typing. A terminal marks one if it is asked to. Where it doesn't, lines that arrive together
// are a paste.

import type { Clock } from './host.ts';
import type { Key } from './keys.ts';

export interface Paste {
  readonly kind: 'paste';
  /** It has `\n` for every line ending. */
  readonly text: string;
}

export const PASTE_MARKS = { on: '\x1b[?2004h', off: '\x1b[?2004l' };
const START = '\x1b[200~';
const END = '\x1b[201~';

/** A system hands over a long paste in pieces of about this size or more. */
const PIECE_BYTES = 1000;
/** How long the next piece may take. */
const PATIENCE_MS = { unmarked: 50, marked: 2000 };

/** Text, the end of its line, and more. Keys such as the arrows show that someone is typing. */
const hasSeveralLines = (bytes: string): boolean =>
  /[^\r\n](\r\n|\r(?!\n)|\n)./s.test(bytes) && !/[^\t\r\n -~\x80-\xff]/.test(bytes);

/** Takes the pastes out of a terminal's input. Bytes are strings with one character for each. */
export class PasteReader {
  readonly #clock: Clock;
  readonly #onKeys: (bytes: string) => void;
  readonly #onPaste: (paste: Paste) => void;
  #open: { bytes: string; readonly isMarked: boolean } | undefined;
  /** The start of a mark, whose rest has not come yet. */
  #held = '';
  stopWaiting: () => void = () => {};

  constructor(clock: Clock, onKeys: (bytes: string) => void, onPaste: (paste: Paste) => void) {
    this.#clock = clock;
    this.#onKeys = onKeys;
    this.#onPaste = onPaste;
  }

  read(piece: string): void {
    this.stopWaiting();
    const bytes = this.#held + piece;
    this.#held = '';
    if (this.#open) this.#goOn(this.#open, bytes);
    else if (bytes.includes(START)) this.#startMarked(bytes);
    else if (hasSeveralLines(bytes)) this.#startUnmarked(bytes);
    else this.#passOn(bytes);
  }

  #startMarked(bytes: string): void {
    const start = bytes.indexOf(START);
    if (start > 0) this.#onKeys(bytes.slice(0, start));
    this.#open = { bytes: '', isMarked: true };
    this.read(bytes.slice(start + START.length));
  }

  #startUnmarked(bytes: string): void {
    this.#open = { bytes, isMarked: false };
    if (bytes.length < PIECE_BYTES) this.#finish();
    else this.#waitForMore(PATIENCE_MS.unmarked);
  }

  #goOn(open: { bytes: string; readonly isMarked: boolean }, bytes: string): void {
    // The mark may have been cut in two.
    const tail = open.bytes.slice(-END.length);
    const found = open.isMarked ? (tail + bytes).indexOf(END) : -1;
    const end = open.bytes.length - tail.length + found;
    open.bytes += bytes;
    if (found < 0) {
      this.#waitForMore(open.isMarked ? PATIENCE_MS.marked : PATIENCE_MS.unmarked);
      return;
    }
    const rest = open.bytes.slice(end + END.length);
    open.bytes = open.bytes.slice(0, end);
    this.#finish();
    if (rest) this.read(rest);
  }

  #passOn(bytes: string): void {
    const last = bytes.slice(Math.max(0, bytes.lastIndexOf('\x1b')));
    this.#held = last.length > 2 && START.startsWith(last) ? last : '';
    const keys = bytes.slice(0, bytes.length - this.#held.length);
    if (keys) this.#onKeys(keys);
  }

  #waitForMore(milliseconds: number): void {
    this.stopWaiting = this.#clock.after(milliseconds, () => this.#finish());
  }

  #finish(): void {
    const text = Buffer.from(this.#open?.bytes ?? '', 'latin1').toString();
    this.#open = undefined;
    this.#onPaste({ kind: 'paste', text: text.replace(/\r\n?/g, '\n') });
  }
}

/** The keys that would type a paste. A control character in it stays a character, and is never taken for a key. */
export function keysOf({ text }: Paste): Key[] {
  return [...text].map((character) => {
    if (character === '\n') return { kind: 'key', name: 'enter', sequence: '\r', isPasted: true };
    return { kind: 'key', name: character === '\t' ? 'tab' : character, sequence: character, isPasted: true };
  });
}
