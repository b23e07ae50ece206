// A paste that the terminal has marked. One that it has not marked is only keys, which come quickly.

import type { Key } from './keys.ts';

export interface Paste {
  readonly kind: 'paste';
  /** It has `\n` for every line ending. */
  readonly text: string;
}

export const PASTE_MARKS = { on: '\x1b[?2004h', off: '\x1b[?2004l', start: '\x1b[200~', end: '\x1b[201~' };

/** The keys that would type a paste. A control character in it stays a character, and is never taken for a key. */
export function keysOf({ text }: Paste): Key[] {
  return [...text].map((character) => {
    if (character === '\n') return { kind: 'key', name: 'enter', sequence: '\r', isPasted: true };
    return { kind: 'key', name: character === '\t' ? 'tab' : character, sequence: character, isPasted: true };
  });
}
