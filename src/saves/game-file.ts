import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync as replaceAtomically } from 'atomically';
import type { Round } from '../round.ts';
import { errorCode } from '../system-errors.ts';
import { fileNameAt, folderOf } from './folders.ts';
import { encode } from './format.ts';

// `atomically` would let a limit on file sizes kill the game. With a listener, the write just fails.
process.on('SIGXFSZ', () => {});

/** The file of one game. Each step of a save is atomic, so a kill leaves exactly one whole file. */
export class GameFile {
  #path: string | undefined;

  constructor(path?: string) {
    this.#path = path;
  }

  save(round: Round, over: boolean): void {
    const time = new Date();
    const name = fileNameAt(time);
    const path = join(folderOf('unfinished'), name);
    mkdirSync(folderOf('unfinished'), { recursive: true });
    this.#moveTo(path);

    // `atomically` takes a short write on a full disk for a whole one, so Node fills its temporary file.
    const tmpCreated = (temporary: string): void => writeFileSync(temporary, encode(round, time));
    replaceAtomically(path, undefined, { tmpCreated, timeout: 100 });

    if (!over) return;
    mkdirSync(folderOf('finished'), { recursive: true });
    this.#moveTo(join(folderOf('finished'), name));
  }

  #moveTo(path: string): void {
    try {
      if (this.#path) renameSync(this.#path, path);
    } catch (error) {
      // Another terminal resumed this game and took the file. Each now goes on with a file of its own.
      if (errorCode(error) !== 'ENOENT') throw error;
    }
    this.#path = path;
  }
}
