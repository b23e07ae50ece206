// A paste that the terminal has marked. One that it has not marked is only keys, which come quickly.

import type { Key } from './keys.ts';

export interface Paste {
  readonly kind: 'paste';
  /** It has `\n` for every line ending. */
  readonly text: string;
}

export const PASTE_MARKS = { on: '\x1b[?2004h', off: '\x1b[?2004l', start: '\x1b[200~', end: '\x1b[201~' };

const KEY_NAMES: Readonly<Record<string, string>> = { '\n': 'enter', '\t': 'tab' };

/** The keys that would type a paste. A control character in it stays a character, and is never taken for a key. */
export function keysOf({ text, at }: Paste & { readonly at: number }): (Key & { readonly at: number })[] {
  return [...text].map((character) => {
    const sequence = character === '\n' ? '\r' : character;
    return { kind: 'key', name: KEY_NAMES[character] ?? character, sequence, isPasted: true, at };
  });
}

export function textOf(keys: readonly Key[]): string {
  return keys.map(({ name, sequence }) => (name === 'enter' ? '\n' : sequence)).join('');
}
