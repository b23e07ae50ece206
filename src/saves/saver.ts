import { basename, join } from 'node:path';
import type { SaveMoment } from '../game/play.ts';
import { areAllBots } from '../game/players.ts';
import type { Round } from '../game/round.ts';
import { causeOf, errorCode } from '../text/errors.ts';
import { clearAbandoned, makeFolder, removeFile, renameWithRetries, writeAtomically } from './atomic.ts';
import { encodeGame } from './format.ts';
import { fileNameAfter, listFileNames, type Warn } from './stored-games.ts';

/** Decides which games of a run are stored, and keeps a failing disk from ending one. */
export class Saver {
  /** Without one, nothing is stored. */
  readonly #store: string | undefined;
  readonly #warn: Warn;
  #file: GameFile | undefined;
  /** The last game of this run to be played, if it is unfinished and stored up to its last flip. */
  #resumablePath: string | undefined;
  /** For each game that waits to be written, the way to write it. */
  readonly #unsaved = new Map<GameFile, () => void>();
  #warned = false;

  constructor(store: string | undefined, warn: Warn) {
    this.#store = store;
    this.#warn = warn;
  }

  get isStoring(): boolean {
    return this.#store !== undefined;
  }

  get canResume(): boolean {
    return this.#resumablePath !== undefined;
  }

  /** The file of the game that is being played, or that has just ended. */
  get currentPath(): string | undefined {
    return this.#file?.path;
  }

  /** Later saves belong to another game: a new one, or the one that is stored at `path`. */
  begin(path?: string): void {
    this.#file = this.#store ? new GameFile(this.#store, path) : undefined;
    if (path) this.#resumablePath = path;
  }

  save(round: Round, when: SaveMoment, time: Date): void {
    if (!this.#file && when === 'leaving') return;
    const over = when === 'last-flip';
    this.#resumablePath = undefined;
    const file = this.#file;
    if (!file || areAllBots(round.players)) return;
    this.#unsaved.set(file, () => {
      file.save(round, over, time);
      if (!over) this.#resumablePath = file.path;
    });
    this.flush();
  }

  /** Writes every game that is not stored up to its last flip. */
  flush(): void {
    for (const [file, save] of this.#unsaved) {
      try {
        save();
        this.#unsaved.delete(file);
      } catch (error) {
        if (!this.#warned) this.#warn({ kind: 'save', path: this.#store ?? '', cause: causeOf(error) });
        this.#warned = true;
      }
    }
  }

  /** Puts a game that will not be played on among the finished ones, where its flips still count. */
  close(path: string): void {
    const finished = join(this.#store ?? '', 'finished');
    try {
      makeFolder(finished);
      renameWithRetries(path, join(finished, basename(path)));
      if (path === this.#resumablePath) this.#resumablePath = undefined;
    } catch (error) {
      this.#warn({ kind: 'save', path: finished, cause: causeOf(error) });
    }
  }

  discardCurrent(): void {
    if (this.#file) this.#unsaved.delete(this.#file);
    if (this.currentPath) this.discard(this.currentPath);
  }

  discard(path: string): void {
    try {
      removeFile(path);
      if (path === this.#resumablePath) this.#resumablePath = undefined;
    } catch (error) {
      this.#warn({ kind: 'discard', path, cause: causeOf(error) });
    }
  }
}

/** The file of one game. Each step of a save is atomic, so a kill leaves exactly one whole file. */
class GameFile {
  path: string | undefined;
  readonly #store: string;

  constructor(store: string, path?: string) {
    this.#store = store;
    this.path = path;
  }

  save(round: Round, over: boolean, time: Date): void {
    const [unfinished, finished] = [join(this.#store, 'unfinished'), join(this.#store, 'finished')];
    makeFolder(unfinished);
    const others = listFileNames(this.#store, 'unfinished');
    clearAbandoned(unfinished, others, time);
    const name = fileNameAfter(others, time, round.setup.day);
    this.#moveTo(join(unfinished, name));
    writeAtomically(join(unfinished, name), encodeGame(round, time));
    if (!over) return;
    makeFolder(finished);
    this.#moveTo(join(finished, name));
  }

  #moveTo(path: string): void {
    try {
      if (this.path) renameWithRetries(this.path, path);
    } catch (error) {
      // Another terminal resumed this game and took the file. Each now goes on with a file of its own.
      if (errorCode(error) !== 'ENOENT') throw error;
    }
    this.path = path;
  }
}
