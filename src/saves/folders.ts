// Unfinished games lie apart, and a file's name starts with the time of its last flip. So the game to
// resume is found without opening any other, however many are stored.
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

export type Shelf = 'unfinished' | 'finished';

export function folderOf(shelf: Shelf): string {
  return join(resolve(process.env.MEMORY_GAME_HOME || envPaths('memory-game', { suffix: '' }).data), shelf);
}

export function fileNameAt(time: Date): string {
  // The random part keeps apart games that are played in the same millisecond.
  return `${time.toISOString().replaceAll(':', '-')}-${Math.random().toString(36).slice(2, 10)}.json`;
}
