import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { NO_PREFERENCES, type Preferences } from '../history/preferences.ts';
import { causeOf, errorCode } from '../text/errors.ts';
import { clearAbandoned, writeAtomically } from './atomic.ts';
import { decodePreferences, encodePreferences } from './preferences-format.ts';
import { readSmallFile, type Warn } from './stored-games.ts';

/** After any fault the file is left as it is, and changes last only for this run. */
export class PreferencesFile {
  #current: Preferences | undefined;
  readonly #store: string;
  readonly #path: string;
  readonly #warn: Warn;
  #usable = true;

  constructor(store: string, warn: Warn) {
    this.#store = store;
    this.#path = join(store, 'preferences.json');
    this.#warn = warn;
  }

  /** The file is first read when it is wanted. */
  get current(): Preferences {
    if (!this.#current) this.#read();
    return this.#current ?? NO_PREFERENCES;
  }

  change(edit: (preferences: Preferences) => Preferences): void {
    // A game in another terminal may have changed them meanwhile.
    if (this.#usable) this.#read();
    const before = encodePreferences(this.current);
    this.#current = edit(this.current);
    const after = encodePreferences(this.current);
    if (!this.#usable || after === before) return;
    try {
      mkdirSync(this.#store, { recursive: true });
      clearAbandoned(this.#store, readdirSync(this.#store), new Date());
      writeAtomically(this.#path, after);
    } catch {
      // The same disk fails the game's first save, which says so.
      this.#usable = false;
    }
  }

  #read(): void {
    this.#current ??= NO_PREFERENCES;
    try {
      this.#current = decodePreferences(readSmallFile(this.#path));
    } catch (error) {
      if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return;
      this.#usable = false;
      this.#warn({ kind: 'preferences', path: this.#path, cause: causeOf(error) });
    }
  }
}
