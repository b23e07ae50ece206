import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { PlayedRound } from '../game/round.ts';
import { failure } from '../game/stop.ts';
import { causeOf, errorCode } from '../text/errors.ts';
import { decodeGame } from './format.ts';

/** Something that went wrong with what is stored, and that play goes on without. Its `cause` is in English. */
export interface StoreFault {
  readonly kind: 'save' | 'discard' | 'settings' | 'preferences' | 'game' | 'folder';
  readonly path: string;
  readonly cause: string;
}

export type Warn = (fault: StoreFault) => void;

export interface StoredGame extends PlayedRound {
  readonly path: string;
}

/** Latest first. A file is opened only when its turn comes. */
export function* readUnfinishedGames(store: string, warn: Warn): Generator<StoredGame> {
  for (const name of listGameFiles(store, 'unfinished')) {
    const stored = readGame(join(store, 'unfinished', name), warn);
    if (stored && !stored.game.view().over) yield stored;
  }
}

/** Everyone's attempts at a day's board. */
export function readDailyGames(
  store: string,
  day: string,
  folders: readonly Folder[] = FOLDERS,
): StoredGame[] {
  return folders.flatMap((folder) => {
    try {
      const names = listGameFiles(store, folder).filter((name) => name.endsWith(dailyEnding(day)));
      return names.flatMap((name) => readGame(join(store, folder, name), () => {}) ?? []);
    } catch {
      // Then today's game can't be saved either, and says so.
      return [];
    }
  });
}

export function listGameFiles(store: string, folder: Folder): string[] {
  try {
    // macOS leaves hidden ._ files beside others on some disks.
    return listFileNames(store, folder).filter((name) => name.endsWith('.json') && !name.startsWith('.'));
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

// Unfinished games lie apart, and their names sort in the order of their last flips. So the game to
// resume is found without opening any other, however many are stored.

export const FOLDERS = ['finished', 'unfinished'] as const;
type Folder = (typeof FOLDERS)[number];

const MAX_BYTES = 2 ** 20;
const STAMP = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)/;

/** The folder that holds everything that is stored. */
export function storeFolder(chosen: string | undefined): string {
  return resolve(chosen || envPaths('memory-game', { suffix: '' }).data);
}

/** Latest first. */
export function listFileNames(store: string, folder: Folder): string[] {
  try {
    return readdirSync(join(store, folder)).sort().reverse();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw error;
  }
}

/** A daily game's file name ends like this, so that a day's attempts are found without opening any other file. */
const dailyEnding = (day: string): string => `-daily-${day}.json`;

/** A name for this time that sorts after all the others, even if the clock has been set back. */
export function fileNameAfter(latestFirst: readonly string[], time: Date, day?: string): string {
  const [, hour, minute, second] = STAMP.exec(latestFirst.find((name) => STAMP.test(name)) ?? '') ?? [];
  const stamp = new Date(Math.max(time.getTime(), Date.parse(`${hour}:${minute}:${second}`) + 1 || 0));
  // The random part keeps apart games that are played in the same millisecond.
  return `${stamp.toISOString().replaceAll(':', '-')}-${Math.random().toString(36).slice(2, 10)}${day ? dailyEnding(day) : '.json'}`;
}

export function readSmallFile(path: string, mostBytes: number = MAX_BYTES): string {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error('it is not a file');
  if (stats.size > mostBytes) throw new Error(`it is over ${mostBytes / 2 ** 20} MB`);
  return readFileSync(path, 'utf8');
}
