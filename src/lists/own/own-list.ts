// A list that was made in the game. Its first line says so, and then nothing about it is guessed.

import type { Pair } from '../../decks/deck.ts';
import { faceFault, faceKey } from '../../decks/faces.ts';
import { DeckFault } from '../../decks/fault.ts';
import { PICTURE_FILE } from '../../pictures/inspect.ts';
import { hasControls, printable } from '../../text/safe.ts';
import { shortened } from '../../text/wrap.ts';
import { DAMAGE } from '../encoding.ts';
import { insideQuotes } from '../quotes.ts';
import { MOST_ROWS } from '../table.ts';

const MARK = '# memory-game list: ';
export const LONGEST_LIST_NAME = 40;

export type PairFault = 'noSign' | 'halfPair' | 'tooLong' | 'unprintable' | 'damaged';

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
  if (text.includes(DAMAGE)) return 'damaged';
  if (hasControls(front + back)) return 'unprintable';
  if (!faceKey(front) || !faceKey(back)) return 'halfPair';
  return isTooLongSide(front) || isTooLongSide(back) ? 'tooLong' : { front, back };
}

export const titleLine = (name: string): string => MARK + name;

const NEEDS_QUOTES = /[",;]/;

/**
 * Which quotes are a spreadsheet's, and so no part of a side. The game never puts a tab after the title or quotes
 * round it, so the title tells whether a spreadsheet has saved the file.
 */
export type Quoting = 'none' | 'where-needed' | 'any';

export function quotingUnder(title: string): Quoting {
  if (title.startsWith('"')) return 'any';
  return title.includes('\t') ? 'where-needed' : 'none';
}

function unquoted(cell: string, quoting: Quoting): string {
  const inside = quoting === 'none' ? undefined : insideQuotes(cell);
  const isSpreadsheets = inside !== undefined && (quoting === 'any' || NEEDS_QUOTES.test(inside));
  return isSpreadsheets ? inside : cell;
}

/** The line for a pair, or for a text that is kept but not played. */
export function lineFor(entry: Pair | string, quoting: Quoting = 'none'): string {
  if (typeof entry === 'string') return `# ${printable(entry)}`;
  const cellFor = (side: string): string =>
    quoting !== 'none' && side.includes('"') ? `"${side.replaceAll('"', '""')}"` : side;
  return `${cellFor(entry.front)}\t${cellFor(entry.back)}`;
}

/** Splits the text of an own list, which has `\n` for its line endings. Undefined, if it is any other list. */
export function splitOwnList(text: string): string[] | undefined {
  if (!text.startsWith(MARK) && !text.startsWith(`"${MARK}`)) return undefined;
  const lines = text.split('\n', MOST_ROWS + 2);
  if (lines.length - 1 > MOST_ROWS) throw new DeckFault((words) => words.tooManyCells);
  return lines;
}

/** Reads the lines of an own list. The first is its title. */
export function parseOwnList([title = '', ...rest]: readonly string[]): OwnList {
  const quoting = quotingUnder(title);
  const name = unquoted(title.slice(0, 200).replace(/\t+$/, ''), quoting).slice(MARK.length);
  return {
    name: shortened(printable(name).trim(), LONGEST_LIST_NAME) || '?',
    lines: rest.flatMap((raw, index) => (raw.trim() ? readLine(raw, index + 2, quoting) : [])),
  };
}

function readLine(raw: string, number: number, quoting: Quoting): OwnLine {
  const text =
    quoting === 'none'
      ? raw
      : raw
          .split('\t')
          .map((cell) => unquoted(cell, quoting))
          .join('\t');
  // A spreadsheet fills a short row up with tabs.
  const isComment = text.startsWith('#') && !text.trimEnd().includes('\t');
  if (isComment) return { number, raw, text: text.replace(/^# ?/, '').trimEnd() };
  const pair = readPair(text);
  return typeof pair === 'string' ? { number, raw, text, fault: pair } : { number, raw, text, pair };
}
