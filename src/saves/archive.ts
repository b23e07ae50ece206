import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Preferences } from '../history/preferences.ts';
import { summariesNow } from '../history/roster.ts';
import { type Summary, summarise } from '../history/summary.ts';
import { causeOf } from '../text/errors.ts';
import { FOLDERS, listGameFiles, readGame, type StoreFault } from './stored-games.ts';

/** Files to read before keys and signals get their turn. */
const BATCH = 8;

export const finishedAmong = (games: readonly Summary[]): Summary[] => games.filter(({ isOver }) => isOver);

/** A sync program may have copied a game's file. */
const withoutCopies = (games: readonly Summary[]): Summary[] => [
  ...new Map(games.map((game) => [game.identity, game])).values(),
];

/** The stored games, with their players' names as they are now. Each file is read once in a run. */
export class Archive {
  /** What was wrong with the files that were skipped, by their paths. */
  readonly faults = new Map<string, StoreFault>();
  readonly #store: string;
  readonly #signal: AbortSignal;
  readonly #read = new Map<string, Summary | undefined>();

  readonly #preferences: () => Preferences;

  constructor(store: string, signal: AbortSignal, preferences: () => Preferences) {
    this.#preferences = preferences;
    this.#store = store;
    this.#signal = signal;
  }

  /** The finished games that have been read by now, for a screen that must not wait. */
  finishedSoFar(): Summary[] {
    return summariesNow(
      finishedAmong(withoutCopies([...this.#read.values()].filter((summary) => summary !== undefined))),
      this.#preferences(),
    );
  }

  async finished(except?: string): Promise<Summary[]> {
    return finishedAmong(await this.all(except));
  }

  /** All but the game in the file `except`. Play must go on, so a folder that can't be read is only one more fault. */
  async all(except?: string): Promise<Summary[]> {
    try {
      return await this.allOrFail(except);
    } catch (error) {
      this.faults.set(this.#store, { kind: 'folder', path: this.#store, cause: causeOf(error) });
      return [];
    }
  }

  async allOrFail(except?: string): Promise<Summary[]> {
    const paths = FOLDERS.flatMap((folder) =>
      listGameFiles(this.#store, folder).map((name) => join(this.#store, folder, name)),
    );
    for (const [index, path] of paths.filter((path) => !this.#read.has(path)).entries()) {
      if (index % BATCH === BATCH - 1) await setImmediate();
      this.#signal.throwIfAborted();
      if (this.#read.has(path)) continue;
      const stored = readGame(path, (fault) => this.faults.set(path, fault));
      this.#read.set(path, stored && summarise(stored.round, stored.game, stored.time));
    }
    const summaries = withoutCopies(paths.flatMap((path) => (path !== except && this.#read.get(path)) || []));
    return summaries.length > 0 ? summariesNow(summaries, this.#preferences()) : [];
  }
}
