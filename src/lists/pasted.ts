// What is typed or pasted into the editor, as pairs.

import { type Pair, sidesOf } from '../decks/deck.ts';
import { faceFault } from '../decks/faces.ts';
import { DeckFault } from '../decks/fault.ts';
import { type PairFault, readPair } from './own-list.ts';
import { NUMBERED } from './pairs.ts';
import { readList } from './read.ts';
import type { Reading } from './reading.ts';
import { ANY_SIGN, splitOnce } from './signs.ts';
import { isComment } from './table.ts';

/** Reads one line. If it has no tab or equals sign, another plain sign will do, as in `1. water - agua`. */
export function readTypedPair(line: string): Pair | PairFault {
  const pair = readPair(line);
  if (typeof pair === 'object' && sidesOf([pair]).some(faceFault)) return 'tooLong';
  if (pair !== 'noSign') return pair;
  const [front, back] = splitOnce(line.replace(NUMBERED, ''), ANY_SIGN) ?? [];
  return front === undefined ? pair : readPair(`${front}\t${back}`);
}

/** Reads a paste as a file is read. A line that gives no pair is returned as its text, in its place. */
export function readPaste(text: string): (Pair | string)[] {
  const lines = text.split('\n');
  const asTyped = (line: string): Pair | string => {
    const pair = isComment(line) ? line : readTypedPair(line);
    return typeof pair === 'object' ? pair : line.replace(/^\s*# ?/, '').trim();
  };
  const filled = lines.filter((line) => line.trim());
  // One line gives the reader nothing to compare.
  const reading = filled.length > 1 ? tryToRead(text) : undefined;
  if (!reading || reading.pairs.length === 0) return filled.map(asTyped);

  const leftOut = new Set(reading.report.leftOut.flatMap(([, numbers]) => numbers));
  const entries = reading.entries().map(({ line, pair }) => {
    const written = lines[line - 1] ?? '';
    // A line with another sign than the rest is still a pair. A header is not.
    return { line, entry: pair ?? (leftOut.has(line) ? asTyped(written) : written.trim()) };
  });
  const used = new Set(entries.map(({ line }) => line));
  const comments = lines.flatMap((written, index) =>
    isComment(written) && !used.has(index + 1) ? { line: index + 1, entry: asTyped(written) } : [],
  );
  return [...entries, ...comments]
    .sort((a, b) => a.line - b.line)
    .map(({ entry }) => entry)
    .filter(Boolean);
}

function tryToRead(text: string): Reading | undefined {
  try {
    return readList({ bytes: Buffer.from(text) }, '', { keepLong: true });
  } catch (error) {
    if (error instanceof DeckFault) return undefined;
    throw error;
  }
}
