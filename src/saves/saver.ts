import { areAllBots } from '../game/players.ts';
import type { Round } from '../game/round.ts';
import { causeOf } from '../text/errors.ts';
import type { GameFile } from './game-file.ts';

/** Decides which games of a run are stored, and keeps a failing disk from ending one. */
export class Saver {
  /** Whether an unfinished game of this run is stored up to its last flip. */
  canResume = false;
  /** Without one, nothing is stored. */
  readonly #store: string | undefined;
  readonly #warn: (message: string) => void;
  #path: string | undefined;
  #file: GameFile | undefined;
  #warned = false;

  constructor(store: string | undefined, warn: (message: string) => void) {
    this.#store = store;
    this.#warn = warn;
  }

  /** The next game goes on in this file. */
  resume(path: string): void {
    this.#path = path;
    this.canResume = true;
  }

  async save(round: Round, over: boolean, time: Date): Promise<void> {
    this.canResume = false;
    if (!this.#store || areAllBots(round.players)) return;
    try {
      // Loaded at the first flip, to keep start-up quick.
      this.#file ??= new (await import('./game-file.ts')).GameFile(this.#store, this.#path);
      this.#file.save(round, over, time);
      this.canResume = !over;
    } catch (error) {
      if (!this.#warned) this.#warn(`can't save this game (${causeOf(error)}); play goes on`);
      this.#warned = true;
    }
    if (over) this.#file = this.#path = undefined;
  }
}
