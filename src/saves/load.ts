import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { failure } from '../stop.ts';
import { causeOf, errorCode } from '../system-errors.ts';
import { folderOf, type Shelf } from './folders.ts';
import { decode, type SavedGame } from './format.ts';

const MAX_BYTES = 2 ** 20;

export type Warn = (message: string) => void;

export interface SavedFile extends SavedGame {
  readonly path: string;
}

export function latestUnfinished(warn: Warn): SavedFile | undefined {
  for (const saved of gamesOn('unfinished', warn)) if (!saved.game.view().over) return saved;
  return undefined;
}

/** A kill can come between a game's last flip and its move to the other folder, so both are read. */
export function* finishedGames(warn: Warn): Generator<SavedGame> {
  for (const shelf of ['finished', 'unfinished'] as const) {
    for (const saved of gamesOn(shelf, warn)) if (saved.game.view().over) yield saved;
  }
}

/** Newest first. A file that can't be used is reported, and left as it is. */
function* gamesOn(shelf: Shelf, warn: Warn): Generator<SavedFile> {
  const folder = folderOf(shelf);
  for (const name of namesIn(folder).sort().reverse()) {
    // macOS leaves hidden ._ files beside others on some disks.
    if (!name.endsWith('.json') || name.startsWith('.')) continue;
    const path = join(folder, name);
    try {
      yield { ...read(path), path };
    } catch (error) {
      // A file that has gone was renamed by a game in another terminal.
      if (errorCode(error) !== 'ENOENT') warn(`skipped ${path}: ${causeOf(error)}`);
    }
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw failure(`can't read the stored games in ${folder}: ${causeOf(error)}`);
  }
}

function read(path: string): SavedGame {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error('it is not a file');
  if (stats.size > MAX_BYTES) throw new Error('it is over 1 MB');
  return decode(readFileSync(path, 'utf8'));
}
