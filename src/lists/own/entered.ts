// A line that is typed into the editor. Each is read by itself, so it makes no difference how lines arrive.

import { type Pair, sidesOf } from '../../decks/deck.ts';
import { faceFault } from '../../decks/faces.ts';
import { delimitedRows } from '../guess/delimited.ts';
import { withoutMarker } from '../guess/markers.ts';
import { NUMBERED } from '../guess/pairs.ts';
import { ANY_SIGN, GAP, splitOnce } from '../guess/signs.ts';
import { type PairFault, readPair } from './own-list.ts';

/** A pair, or a text that is kept and not played. A comment has no `fault`. */
export type Entered =
  { readonly pair: Pair } | { readonly text: string; readonly fault?: PairFault | 'extraColumn' };

export const BULLET = /^\s*[-*•] +/;
const COMMENT = /^\s*# (?!=)/;

/** Reads one pair. If it has no tab or equals sign, another plain sign will do, as in `1. water - agua`. */
export const readTypedPair = (line: string): Pair | PairFault => pairAtAnySign(withoutMarker(line));

function pairAtAnySign(line: string): Pair | PairFault {
  const pair = readPair(line);
  if (typeof pair === 'object' && sidesOf([pair]).some(faceFault)) return 'tooLong';
  if (pair !== 'noSign') return pair;
  const sides = sidesAtAnotherSign(line.trim().replace(NUMBERED, '').replace(BULLET, ''));
  return sides ? pairAtAnySign(sides.join('\t')) : pair;
}

function sidesAtAnotherSign(text: string): string[] | undefined {
  const atSign = splitOnce(text, ANY_SIGN)?.slice(0, 2);
  const rows = ['|', ';', ','].map((delimiter) => delimitedRows(text, delimiter)[0]?.cells ?? []);
  return atSign ?? rows.find((cells) => cells.length === 2) ?? splitOnce(text, GAP)?.slice(0, 2);
}

/** All that a line holds. A word processor may have put several lines into one, with separators of its own. */
export function readEntered(line: string): Entered[] {
  return line
    .split(/[\u2028\u2029]/)
    .filter((part) => part.trim())
    .map(withoutMarker)
    .flatMap(readOneLine);
}

function readOneLine(line: string): Entered[] {
  const cells = line.split('\t').filter((cell) => cell.trim());
  if (cells.length === 1 && COMMENT.test(line)) return [{ text: line.replace(COMMENT, '').trim() }];
  // In a table of more columns, the first may only count the rows.
  const start = cells.length > 2 && /^\s*\d+[.)]?\s*$/.test(cells[0] ?? '') ? 1 : 0;
  const pair = pairAtAnySign(cells.length > 1 ? cells.slice(start, start + 2).join('\t') : line.trim());
  if (typeof pair === 'string') return [{ text: line.trim(), fault: pair }];
  const extra = cells.toSpliced(start, 2).join('\t');
  return extra ? [{ pair }, { text: extra.trim(), fault: 'extraColumn' }] : [{ pair }];
}
