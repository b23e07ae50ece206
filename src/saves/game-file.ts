import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Round } from '../game/round.ts';
import { errorCode } from '../text/errors.ts';
import { clearAbandoned, renamePatiently, writeAtomically } from './atomic.ts';
import { fileNameAfter, namesIn } from './folders.ts';
import { encode } from './format.ts';

/** The file of one game. Each step of a save is atomic, so a kill leaves exactly one whole file. */
export class GameFile {
  path: string | undefined;
  readonly #store: string;

  constructor(store: string, path?: string) {
    this.#store = store;
    this.path = path;
  }

  save(round: Round, over: boolean, time: Date): void {
    const [unfinished, finished] = [join(this.#store, 'unfinished'), join(this.#store, 'finished')];
    mkdirSync(unfinished, { recursive: true });
    const others = namesIn(this.#store, 'unfinished');
    clearAbandoned(unfinished, others, time);
    const name = fileNameAfter(others, time, round.day);
    this.#moveTo(join(unfinished, name));
    writeAtomically(join(unfinished, name), encode(round, time));
    if (!over) return;
    mkdirSync(finished, { recursive: true });
    this.#moveTo(join(finished, name));
  }

  #moveTo(path: string): void {
    try {
      if (this.path) renamePatiently(this.path, path);
    } catch (error) {
      // Another terminal resumed this game and took the file. Each now goes on with a file of its own.
      if (errorCode(error) !== 'ENOENT') throw error;
    }
    this.path = path;
  }
}
