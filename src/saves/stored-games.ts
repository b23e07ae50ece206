import { join } from 'node:path';
import type { PlayedRound } from '../game/round.ts';
import { failure } from '../game/stop.ts';
import { causeOf, errorCode } from '../text/errors.ts';
import { dailyEnding, FOLDERS, type Folder, namesIn, readSmallFile } from './folders.ts';
import { decodeGame } from './format.ts';

/** Something that went wrong with what is stored, and that play goes on without. Its `cause` is in English. */
export interface StoreFault {
  readonly kind: 'save' | 'discard' | 'preferences' | 'game' | 'folder';
  readonly path: string;
  readonly cause: string;
}

export type Warn = (fault: StoreFault) => void;

export interface StoredGame extends PlayedRound {
  readonly path: string;
}

/** Latest first. A file is opened only when its turn comes. */
export function* unfinishedGames(store: string, warn: Warn): Generator<StoredGame> {
  for (const name of gameNames(store, 'unfinished')) {
    const stored = readGame(join(store, 'unfinished', name), warn);
    if (stored && !stored.game.view().over) yield stored;
  }
}

/** Everyone's attempts at a day's board. */
export function dailyGames(store: string, day: string, folders: readonly Folder[] = FOLDERS): StoredGame[] {
  return folders.flatMap((folder) => {
    try {
      const names = gameNames(store, folder).filter((name) => name.endsWith(dailyEnding(day)));
      return names.flatMap((name) => readGame(join(store, folder, name), () => {}) ?? []);
    } catch {
      // Then today's game can't be saved either, and says so.
      return [];
    }
  });
}

export function gameNames(store: string, folder: Folder): string[] {
  try {
    // macOS leaves hidden ._ files beside others on some disks.
    return namesIn(store, folder).filter((name) => name.endsWith('.json') && !name.startsWith('.'));
  } catch (error) {
    throw failure(`can't read the stored games in ${join(store, folder)}: ${causeOf(error)}`);
  }
}

/** A file that can't be used is reported, and left as it is. */
export function readGame(path: string, warn: Warn): StoredGame | undefined {
  try {
    return { ...decodeGame(readSmallFile(path)), path };
  } catch (error) {
    // A file that has gone was renamed by a game in another terminal.
    if (errorCode(error) !== 'ENOENT') warn({ kind: 'game', path, cause: causeOf(error) });
    return undefined;
  }
}
