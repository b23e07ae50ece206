import { rmSync } from 'node:fs';
import type { SaveMoment } from '../game/play.ts';
import { areAllBots } from '../game/players.ts';
import type { Round } from '../game/round.ts';
import { causeOf } from '../text/errors.ts';
import type { GameFile } from './game-file.ts';

/** Decides which games of a run are stored, and keeps a failing disk from ending one. */
export class Saver {
  /** Without one, nothing is stored. */
  readonly #store: string | undefined;
  readonly #warn: (message: string) => void;
  /** Where the current game lies, before its first save. */
  #resumedPath: string | undefined;
  #file: GameFile | undefined;
  /** The last game of this run to be played, if it is unfinished and stored up to its last flip. */
  #resumablePath: string | undefined;
  #warned = false;

  constructor(store: string | undefined, warn: (message: string) => void) {
    this.#store = store;
    this.#warn = warn;
  }

  get canResume(): boolean {
    return this.#resumablePath !== undefined;
  }

  /** The next game goes on in this file. */
  resume(path: string): void {
    this.#resumedPath = this.#resumablePath = path;
  }

  async save(round: Round, when: SaveMoment, time: Date): Promise<void> {
    if (!this.#store && when === 'leaving') return;
    const over = when === 'last-flip';
    this.#resumablePath = undefined;
    if (!this.#store || areAllBots(round.players)) return;
    try {
      // Loaded at the first flip, to keep start-up quick.
      this.#file ??= new (await import('./game-file.ts')).GameFile(this.#store, this.#resumedPath);
      this.#file.save(round, over, time);
      if (!over) this.#resumablePath = this.#file.path;
    } catch (error) {
      if (!this.#warned) this.#warn(`can't save this game (${causeOf(error)}); play goes on`);
      this.#warned = true;
    }
  }

  /** The next save begins another game's file. */
  release(drop: boolean): void {
    const path = this.#file?.path ?? this.#resumedPath;
    this.#file = this.#resumedPath = undefined;
    if (drop && path) this.discard(path);
  }

  discard(path: string): void {
    try {
      rmSync(path, { force: true });
      if (path === this.#resumablePath) this.#resumablePath = undefined;
    } catch (error) {
      this.#warn(`can't discard this game (${causeOf(error)})`);
    }
  }
}
