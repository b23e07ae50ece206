// A list on the disk, which can be read again and again under different options.

import { createHash } from 'node:crypto';
import { basename, dirname } from 'node:path';
import { type Deck, type DeckFile, type Pair, type ReadOptions, SLOW_LIST_BYTES } from '../decks/deck.ts';
import { faceFault } from '../decks/faces.ts';
import { printable } from '../text/safe.ts';
import { createFaceNamer, findPicture, isPictureIn, type PictureFolder, readFolder } from './folder.ts';
import { readContents } from './formats/formats.ts';
import { readListFile } from './list-file.ts';
import { readList } from './read.ts';
import type { Reading } from './reading.ts';
import type { Interruptibly } from './table.ts';

export type List = Deck & Reading & { readonly file: DeckFile };

export async function openListFile(
  path: string,
  interruptibly: Interruptibly,
): Promise<(options: ReadOptions) => List> {
  const name = printable(basename(path));
  const bytes = interruptibly(() => readListFile(path), false);
  const contents = await readContents({ name, bytes, isPicture: isPictureIn(dirname(path)), interruptibly });
  return (options) =>
    interruptibly(() => {
      const reading = readList(contents, options);
      return {
        ...reading,
        ...findPictures(reading.pairs, dirname(path)),
        id: fingerprint(reading.pairs),
        name: reading.ownName ?? name,
        isOwn: reading.ownName !== undefined,
        file: { ...options, path },
      };
    }, bytes.length > SLOW_LIST_BYTES);
}

/** The pairs with the paths of their photos. A path that no card could hold gets a shorter face. */
export function findPictures(
  pairs: readonly Pair[],
  folder: string,
): { pairs: readonly Pair[]; pictures: Map<string, string> } {
  const pictures = new Map<string, string>();
  const shortFaces = new Map<string, string>();
  const nameFace = createFaceNamer();
  for (const pair of pairs) {
    for (const side of [pair.front, pair.back]) {
      const path = findPicture(folder, side);
      if (path && faceFault(side) && !shortFaces.has(side)) shortFaces.set(side, nameFace(basename(side)));
      if (path) pictures.set(shortFaces.get(side) ?? side, path);
    }
  }
  if (shortFaces.size === 0) return { pairs, pictures };
  const faceFor = (side: string): string => shortFaces.get(side) ?? side;
  return {
    pairs: pairs.map(({ front, back }) => ({ front: faceFor(front), back: faceFor(back) })),
    pictures,
  };
}

export const folderName = (path: string): string => printable(basename(path)) || path;

export function openFolder(path: string, interruptibly: Interruptibly): Deck & PictureFolder {
  const folder = readFolder(path, interruptibly);
  return {
    ...folder,
    id: fingerprint(folder.pairs),
    name: folderName(path),
    file: { path, isFolder: true },
  };
}

/** The same for the same pairs, in any order and whatever the file is called. */
export function fingerprint(pairs: readonly Pair[]): string {
  const order = (a: string, b: string): number => (a < b ? -1 : Number(a > b));
  const hash = createHash('sha256');
  const sorted = pairs.toSorted((a, b) => order(a.front, b.front) || order(a.back, b.back));
  for (const [index, { front, back }] of sorted.entries())
    hash.update(`${index > 0 ? '\n' : ''}${front}\t${back}`);
  return hash.digest('hex').slice(0, 16);
}
