import type { Game } from '../core/game.ts';
import { areAllBots } from '../players.ts';
import type { Round } from '../round.ts';
import { causeOf } from '../system-errors.ts';
import type { GameFile } from './game-file.ts';

/** Decides which games of a run are stored, and keeps a failing disk from ending one. */
export class Saver {
  /** Whether an unfinished game of this run is stored up to its last flip. */
  canResume: boolean;
  readonly #warn: (message: string) => void;
  /** Scripts and tests leave no trace, unless they say where. */
  readonly #enabled = Boolean(process.stdin.isTTY || process.env.MEMORY_GAME_HOME);
  #resumedPath: string | undefined;
  #file: GameFile | undefined;
  #warned = false;

  constructor(warn: (message: string) => void, resumedPath?: string) {
    this.#warn = warn;
    this.#resumedPath = resumedPath;
    this.canResume = resumedPath !== undefined;
  }

  async save(round: Round, game: Game): Promise<void> {
    const { over } = game.view();
    this.canResume = false;
    if (!this.#enabled || areAllBots(round.players)) return;
    try {
      // Loaded at the first flip, to keep start-up quick.
      this.#file ??= new (await import('./game-file.ts')).GameFile(this.#resumedPath);
      this.#file.save({ ...round, flips: game.history().map(({ cell }) => cell) }, over);
      this.canResume = !over;
    } catch (error) {
      if (!this.#warned) this.#warn(`can't save this game (${causeOf(error)}); play goes on`);
      this.#warned = true;
    }
    if (over) this.#file = this.#resumedPath = undefined;
  }
}
