import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { PlayedRound } from '../game/round.ts';
import { failure } from '../game/stop.ts';
import { causeOf, errorCode } from '../text/errors.ts';
import { type Folder, namesIn } from './folders.ts';
import { decode } from './format.ts';

const MAX_BYTES = 2 ** 20;

export type Warn = (message: string) => void;

export interface StoredGame extends PlayedRound {
  readonly path: string;
}

/** Latest first. A file is opened only when its turn comes. */
export function* unfinishedGames(store: string, warn: Warn): Generator<StoredGame> {
  for (const stored of gamesIn(store, 'unfinished', warn)) if (!stored.game.view().over) yield stored;
}

/** A kill can come between a game's last flip and its move to the other folder, so both are read. */
export function* finishedGames(store: string, warn: Warn): Generator<StoredGame> {
  for (const folder of ['finished', 'unfinished'] as const) {
    for (const stored of gamesIn(store, folder, warn)) if (stored.game.view().over) yield stored;
  }
}

/** A file that can't be used is reported, and left as it is. */
function* gamesIn(store: string, folder: Folder, warn: Warn): Generator<StoredGame> {
  for (const name of readableNames(store, folder)) {
    // macOS leaves hidden ._ files beside others on some disks.
    if (!name.endsWith('.json') || name.startsWith('.')) continue;
    const path = join(store, folder, name);
    try {
      yield { ...decode(readSmallFile(path)), path };
    } catch (error) {
      // A file that has gone was renamed by a game in another terminal.
      if (errorCode(error) !== 'ENOENT') warn(`skipped ${path}: ${causeOf(error)}`);
    }
  }
}

function readableNames(store: string, folder: Folder): string[] {
  try {
    return namesIn(store, folder);
  } catch (error) {
    throw failure(`can't read the stored games in ${join(store, folder)}: ${causeOf(error)}`);
  }
}

export function readSmallFile(path: string): string {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error('it is not a file');
  if (stats.size > MAX_BYTES) throw new Error('it is over 1 MB');
  return readFileSync(path, 'utf8');
}
