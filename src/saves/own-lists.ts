// The files of the lists that are made in the game.

import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MOST_LIST_MEGABYTES } from '../decks/deck.ts';
import { type OwnList, ownListText, parseOwnList } from '../lists/own-list.ts';
import { causeOf } from '../text/errors.ts';
import { writeAtomically } from './atomic.ts';
import { readSmallFile } from './stored-games.ts';

export const ownListsFolder = (store: string): string => join(store, 'lists');

/** Undefined, if the file can't be read or is any other list. */
export function readOwnList(path: string): OwnList | undefined {
  try {
    return parseOwnList(readSmallFile(path, MOST_LIST_MEGABYTES * 2 ** 20));
  } catch {
    return undefined;
  }
}

/** By their names. */
export function readOwnLists(store: string): (OwnList & { readonly path: string })[] {
  const folder = ownListsFolder(store);
  try {
    const paths = readdirSync(folder)
      .filter((name) => name.endsWith('.txt'))
      .map((name) => join(folder, name));
    return paths
      .flatMap((path) => {
        const list = readOwnList(path);
        return list ? { ...list, path } : [];
      })
      .sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1));
  } catch {
    return [];
  }
}

/** A file that does not exist yet. It takes only letters and digits from the name, so a name is never a path. */
export function newListPath(folder: string, name: string): string {
  const words =
    name
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = [...words.join('-')].slice(0, 40).join('');
  // Windows takes these names for devices, whatever their ending.
  const safe = /^(con|prn|aux|nul|(com|lpt).|)$/.test(stem) ? ['list', ...words].join('-') : stem;
  let path = join(folder, `${safe}.txt`);
  for (let number = 2; existsSync(path); number++) path = join(folder, `${safe}-${number}.txt`);
  return path;
}

/** Returns the cause, if it fails. The file is then as it was. */
export function saveOwnList(path: string, list: OwnList): string | undefined {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeAtomically(path, ownListText(list));
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}
