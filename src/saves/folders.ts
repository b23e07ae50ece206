// Unfinished games lie apart, and their names sort in the order of their last flips. So the game to
// resume is found without opening any other, however many are stored.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { errorCode } from '../text/errors.ts';

export const FOLDERS = ['finished', 'unfinished'] as const;
export type Folder = (typeof FOLDERS)[number];

const MAX_BYTES = 2 ** 20;
const STAMP = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)/;

/** The folder that holds everything that is stored. */
export function storeFolder(chosen: string | undefined): string {
  return resolve(chosen || envPaths('memory-game', { suffix: '' }).data);
}

/** Latest first. */
export function namesIn(store: string, folder: Folder): string[] {
  try {
    return readdirSync(join(store, folder)).sort().reverse();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw error;
  }
}

/** So that a day's attempts are found without opening any other file. */
export const dailyEnding = (day: string): string => `-daily-${day}.json`;

/** A name for this time that sorts after all the others, even if the clock has been set back. */
export function fileNameAfter(latestFirst: readonly string[], time: Date, day?: string): string {
  const [, hour, minute, second] = STAMP.exec(latestFirst.find((name) => STAMP.test(name)) ?? '') ?? [];
  const stamp = new Date(Math.max(time.getTime(), Date.parse(`${hour}:${minute}:${second}`) + 1 || 0));
  // The random part keeps apart games that are played in the same millisecond.
  return `${stamp.toISOString().replaceAll(':', '-')}-${Math.random().toString(36).slice(2, 10)}${day ? dailyEnding(day) : '.json'}`;
}

export function readSmallFile(path: string): string {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error('it is not a file');
  if (stats.size > MAX_BYTES) throw new Error('it is over 1 MB');
  return readFileSync(path, 'utf8');
}
