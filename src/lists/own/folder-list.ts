// What a folder's own list says about its photos. One that is played has a pair there. One that is left out stays
// as a comment, so that it keeps its name and can be told from one that is added later.

import { compact } from '../../text/collections.ts';
import { hasControls, printable } from '../../text/safe.ts';
import { type Entry, newLines } from './own-edits.ts';
import type { FileLine } from './own-file.ts';
import { type OwnLine, type OwnList, parseOwnList } from './own-list.ts';

export interface PhotoChoice {
  /** Its path from the folder. */
  readonly file: string;
  readonly isLeftOut?: boolean;
  readonly name?: string;
  /** Whether its mate is its name, and not its twin. */
  readonly showsName?: boolean;
}

/** A side loses a space that it starts with, so such a path gets `./` before it. */
const sideFor = (file: string): string => (/^\s/.test(file) ? `./${file}` : file);
const keyOf = (side: string): string => printable(side).replace(/^\.\//, '').trim().normalize();

/** The photo that a line is about, and the name that it gives it. */
function photoIn(
  { pair, text }: OwnLine,
  files: ReadonlySet<string>,
): { key: string; name?: string } | undefined {
  const [, start = text, rest] = /^(.*?\.\w+) = (.*)$/.exec(text) ?? [];
  const sides = pair ? [pair.front, pair.back] : files.has(keyOf(text)) ? [text] : compact([start, rest]);
  const key = sides.map(keyOf).find((each) => files.has(each));
  return key === undefined ? undefined : { key, name: sides.find((side) => keyOf(side) !== key) };
}

/** What the list says of each of these files. Undefined, for one that it doesn't have. */
export function choicesIn(list: OwnList, files: readonly string[]): (PhotoChoice | undefined)[] {
  const keys = new Set(files.map(keyOf));
  const found = new Map<string, Omit<PhotoChoice, 'file'>>();
  for (const line of list.lines) {
    const photo = photoIn(line, keys);
    if (!photo) continue;
    const { isLeftOut = true, name = photo.name, showsName = false } = found.get(photo.key) ?? {};
    const isPlayed = line.pair !== undefined;
    found.set(photo.key, {
      isLeftOut: isLeftOut && !isPlayed,
      name,
      showsName: showsName || (isPlayed && photo.name !== undefined),
    });
  }
  return files.map((file) => {
    const choice = found.get(keyOf(file));
    return choice && { ...choice, file };
  });
}

export function photoEntries({ file, isLeftOut, name, showsName }: PhotoChoice): Entry[] {
  const side = sideFor(file);
  const comment = name ? `${side} = ${name}` : side;
  if (isLeftOut || hasControls(file)) return [comment];
  if (name && showsName) return [{ front: side, back: name }];
  return compact<Entry>([{ front: side, back: side }, name && comment]);
}

/** The file's lines, with those of these photos written afresh where they stood. Every other line stays as it is. */
export function withPhotos(lines: readonly FileLine[], photos: readonly PhotoChoice[]): FileLine[] {
  const photoLines = (photo: PhotoChoice): FileLine[] => newLines(photoEntries(photo), lines);
  const waiting = new Map(photos.map((photo) => [keyOf(photo.file), photo]));
  const keys = new Set(waiting.keys());
  const parsed = new Map(
    parseOwnList(lines.map(({ text }) => text)).lines.map((line) => [line.number, line]),
  );
  const firstNames = new Map<string, string | undefined>();
  const kept = lines.flatMap((old, index) => {
    const line = parsed.get(index + 1);
    const found = line && photoIn(line, keys);
    const photo = found && waiting.get(found.key);
    if (!found || !photo) return old;
    const isFirst = !firstNames.has(found.key);
    const isFurtherName =
      found.name !== undefined && (firstNames.get(found.key) ?? found.name) !== found.name;
    firstNames.set(found.key, firstNames.get(found.key) ?? found.name);
    if (isFirst) return photoLines(photo);
    // A further name for the photo was added by hand, so it is kept.
    return isFurtherName ? photoLines({ ...photo, name: found.name, showsName: true }) : [];
  });
  return [...kept, ...photos.filter(({ file }) => !firstNames.has(keyOf(file))).flatMap(photoLines)];
}
