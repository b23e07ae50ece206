// The changes that can be made to an own list. Each is made to the file's lines as they are when it is saved.

import type { Pair } from '../../decks/deck.ts';
import { addTo } from '../../text/collections.ts';
import type { FileLine } from './own-file.ts';
import { lineFor, type OwnLine, quotingUnder } from './own-list.ts';

/** Makes a file's new lines from its old ones. The first is its title. */
export type LinesEdit = (lines: readonly FileLine[]) => readonly FileLine[];

/** A pair, or a text that is kept but not played. */
export type Entry = Pair | string;

/** The lines for these entries, as the file that has the `old` lines writes them. */
export function newLines(entries: readonly Entry[], old: readonly FileLine[]): FileLine[] {
  const quoting = quotingUnder(old[0]?.text ?? '');
  return entries.map((entry) => ({ text: lineFor(entry, quoting) }));
}

export function adding(entries: readonly Entry[]): LinesEdit {
  return (lines) => [...lines, ...newLines(entries, lines)];
}

/** The line is looked for by its text, because the file may have changed. If it has gone, the entries are added. */
export function replacing({ number, raw }: OwnLine, entries: readonly Entry[]): LinesEdit {
  return (lines) => {
    const place =
      lines[number - 1]?.text === raw ? number - 1 : lines.findLastIndex(({ text }) => text === raw);
    return place < 1 ? adding(entries)(lines) : lines.toSpliced(place, 1, ...newLines(entries, lines));
  };
}

/** Puts a deleted line back where it stood. */
export function restoring({ number, raw }: OwnLine): LinesEdit {
  return (lines) => lines.toSpliced(number - 1, 0, { text: raw });
}

/** Takes out the lines that `adding` made of these entries. One that has been changed since then stays. */
export function takingOut(entries: readonly Entry[]): LinesEdit {
  return (lines) => {
    const places = new Map<string, number[]>();
    for (const [place, { text }] of lines.entries()) addTo(places, text, place);
    const added = new Set(newLines(entries, lines).map(({ text }) => places.get(text)?.pop()));
    return lines.filter((_, place) => place === 0 || !added.has(place));
  };
}
