// A list on the disk, which can be read again and again under different answers.

import { createHash } from 'node:crypto';
import { basename, dirname } from 'node:path';
import { type Deck, type DeckFile, type Pair, type ReadOptions, SLOW_LIST_BYTES } from '../decks/deck.ts';
import { printable } from '../text/safe.ts';
import { readContents, readListFile } from './contents.ts';
import { findPicture, type PictureFolder, readFolder } from './folder.ts';
import { type Reading, readList } from './read.ts';
import type { Interruptibly } from './table.ts';

export type List = Deck & Reading & { readonly file: DeckFile };

export async function openListFile(
  path: string,
  interruptibly: Interruptibly,
): Promise<(answers: ReadOptions) => List> {
  const name = printable(basename(path));
  const bytes = interruptibly(() => readListFile(path), false);
  const contents = await readContents(bytes, name, interruptibly);
  return (answers) =>
    interruptibly(() => {
      const reading = readList(
        contents,
        name,
        answers,
        (side) => findPicture(dirname(path), side) !== undefined,
      );
      return {
        ...reading,
        pictures: findPictures(reading.pairs, dirname(path)),
        id: fingerprint(reading.pairs),
        name: reading.ownName ?? name,
        isOwn: reading.ownName !== undefined,
        file: { ...answers, path },
      };
    }, bytes.length > SLOW_LIST_BYTES);
}

export function findPictures(pairs: readonly Pair[], folder: string): Map<string, string> {
  const pictures = new Map<string, string>();
  for (const { front, back } of pairs) {
    for (const face of [front, back]) {
      const path = findPicture(folder, face);
      if (path) pictures.set(face, path);
    }
  }
  return pictures;
}

export function openFolder(path: string, interruptibly: Interruptibly): Deck & PictureFolder {
  const folder = readFolder(path, interruptibly);
  return {
    ...folder,
    id: fingerprint(folder.pairs),
    name: printable(basename(path)) || path,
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
