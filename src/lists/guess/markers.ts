// Word copies a list item as its number or bullet, a tab, and its text. That marker is no side of a pair.

import { compact } from '../../text/collections.ts';
import type { NumberedLine } from '../table.ts';

/** A font of signs keeps its bullets in the private range. Word's own for the second level is an `o`. */
const BULLET = '[-–*·•‣⁃■□▪●○◦◆❖➢➤✓✔§o\\uf020-\\uf0ff]';
const NUMBER = '\\(?(?:\\d+(?:\\.\\d+)*|\\p{L}|[ivx]{2,4})[.)]';
const MARKER = new RegExp(`^(?:${BULLET}|${NUMBER})$`, 'u');
const FIRST_CELL = /^\s*(\S{1,12}) *\t\s*(?=\S)/;
const SPACED_DASH = /\s[-–—]+\s/;

export const isMarker = (text: string): boolean => MARKER.test(text);

const hasTab = (text: string): boolean => text.trim().includes('\t');

interface Item {
  readonly marker: string;
  readonly rest: string;
}

function itemIn(line: string): Item | undefined {
  const [start = '', marker = ''] = FIRST_CELL.exec(line) ?? [];
  return isMarker(marker) ? { marker, rest: line.slice(start.length) } : undefined;
}

/** Whether it splits at an equals sign, or at a dash between words, which that in `7 - 3` is not. */
function splitsAtSign(text: string): boolean {
  const parts = text.split(SPACED_DASH);
  return /\S\s*=\s*\S/.test(text) || parts.filter((part) => /\p{L}/u.test(part)).length > 1;
}

/** An `o` before two cells is more often the Spanish word in a table than a bullet. */
function holdsPair({ marker, rest }: Item): boolean {
  return hasTab(rest) ? marker !== 'o' : splitsAtSign(rest);
}

/** The line without its marker, if the rest has two sides. In `1.⇥premier, première` the number is a side. */
export function withoutMarker(line: string): string {
  const item = itemIn(line);
  return item && holdsPair(item) ? item.rest : line;
}

/** As `withoutMarker`, where the other lines tell more. Undefined, if no line loses one. */
export function withoutMarkers(lines: readonly NumberedLine[]): NumberedLine[] | undefined {
  const items = lines.map(({ text }) => itemIn(text));
  const pairItems = compact(items).filter(holdsPair);
  if (pairItems.length === 0) return undefined;
  const rows = lines.filter(({ text }) => hasTab(text));
  const isWordsList = pairItems.filter(({ rest }) => !hasTab(rest)).length > rows.length / 2;
  // In a table of three columns or more, the markers are one of them, and the others must keep their places.
  const isTable = rows.filter(({ text }) => text.trimEnd().split('\t').length > 2).length > rows.length / 2;
  const losesMarker = (item: Item): boolean =>
    isWordsList || (!isTable && item.marker !== 'o' && holdsPair(item));

  const bare = lines.map((line, place) => {
    const item = items[place];
    return item && losesMarker(item) ? { line: line.line, text: item.rest } : line;
  });
  return bare.some((line, place) => line !== lines[place]) ? bare : undefined;
}
