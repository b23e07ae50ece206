// A list that was made in the game. Its first line says so, and then nothing about it is guessed.

import type { Pair } from '../decks/deck.ts';
import { faceFault, faceKey } from '../decks/faces.ts';
import { DeckFault } from '../decks/fault.ts';
import { PICTURE_FILE } from '../pictures/inspect.ts';
import { hasControls, printable } from '../text/safe.ts';
import { shortened } from '../text/wrap.ts';
import { MOST_ROWS } from './table.ts';

const MARK = '# memory-game list: ';
export const LONGEST_LIST_NAME = 40;

export type PairFault = 'noSign' | 'halfPair' | 'tooLong' | 'unprintable';

/** A line that is not blank. It is a `pair`, a pair with a `fault`, or else a comment. */
export interface OwnLine {
  /** From 1. */
  readonly number: number;
  /** As it stands in the file. */
  readonly raw: string;
  /** Without a comment's sign. */
  readonly text: string;
  readonly pair?: Pair;
  readonly fault?: PairFault;
}

export interface OwnList {
  readonly name: string;
  readonly lines: readonly OwnLine[];
}

export const pairsIn = ({ lines }: OwnList): Pair[] => lines.flatMap(({ pair }) => pair ?? []);

/** A photo's path is not on its card, so it may be longer than a card could hold. */
const isTooLongSide = (side: string): boolean => faceFault(side) !== undefined && !PICTURE_FILE.test(side);

/** Splits a line at its tab, or else at its first equals sign. One with spaces round it comes before any other. */
export function readPair(line: string): Pair | PairFault {
  const text = line.trim();
  const sign = /\t+/.exec(text) ?? /\s=\s/.exec(text) ?? /[=＝]/.exec(text);
  if (!sign) return line.includes('\t') ? 'halfPair' : 'noSign';
  const front = text.slice(0, sign.index).trim();
  const back = text.slice(sign.index + sign[0].length).trim();
  if (hasControls(front + back)) return 'unprintable';
  if (!faceKey(front) || !faceKey(back)) return 'halfPair';
  return isTooLongSide(front) || isTooLongSide(back) ? 'tooLong' : { front, back };
}

export const titleLine = (name: string): string => MARK + name;

/** The line for a pair, or for a text that is kept but not played. No side holds a tab, so nothing needs quoting. */
export const lineFor = (entry: Pair | string): string =>
  typeof entry === 'string' ? `# ${printable(entry)}` : `${entry.front}\t${entry.back}`;

/** Splits the text of an own list, which has `\n` for its line endings. Undefined, if it is any other list. */
export function splitOwnList(text: string): string[] | undefined {
  if (!text.startsWith(MARK)) return undefined;
  const lines = text.split('\n', MOST_ROWS + 2);
  if (lines.length - 1 > MOST_ROWS) throw new DeckFault((words) => words.tooManyCells);
  return lines;
}

/** Reads the text of an own list. Undefined, if it is any other list. */
export function parseOwnList(text: string): OwnList | undefined {
  const [first, ...rest] = splitOwnList(text) ?? [];
  if (first === undefined) return undefined;
  return {
    name: shortened(printable(first.slice(MARK.length, 200)).trim(), LONGEST_LIST_NAME) || '?',
    lines: rest.flatMap((raw, index) => (raw.trim() ? readLine(raw, index + 2) : [])),
  };
}

function readLine(raw: string, number: number): OwnLine {
  if (raw.startsWith('#') && !raw.includes('\t')) return { number, raw, text: raw.replace(/^# ?/, '') };
  const pair = readPair(raw);
  return typeof pair === 'string'
    ? { number, raw, text: raw, fault: pair }
    : { number, raw, text: raw, pair };
}
