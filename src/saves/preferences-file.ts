import { join } from 'node:path';
import { NO_PREFERENCES, type Preferences } from '../history/preferences.ts';
import { causeOf, errorCode } from '../text/errors.ts';
import { clearAbandonedOf, makeFolder, writeAtomically } from './atomic.ts';
import { decodePreferences, encodePreferences } from './preferences-format.ts';
import { readSmallFile, type Warn } from './stored-games.ts';

type Edit = (preferences: Preferences) => Preferences;

/** A change that can't be written holds for this run, and is tried again with the next one and on leaving. */
export class PreferencesFile {
  readonly #store: string;
  readonly #path: string;
  readonly #warn: Warn;
  #stored = NO_PREFERENCES;
  #current: Preferences | undefined;
  #unwritten: Edit[] = [];
  /** A file that can't be understood is left as it is. */
  #isUnreadable = false;

  constructor(store: string, warn: Warn) {
    this.#store = store;
    this.#path = join(store, 'preferences.json');
    this.#warn = warn;
  }

  /** The file is first read when it is wanted. */
  get current(): Preferences {
    this.#current ??= this.#read();
    return this.#current;
  }

  /** For a change that the players made, so they are told if it can't be kept. */
  change(edit: Edit): void {
    this.#unwritten.push(edit);
    const cause = this.flush();
    if (cause) this.#warn({ kind: 'settings', path: this.#path, cause });
  }

  /** For what the game notes in passing. A disk that fails this fails the game's save too, which says so. */
  remember(edit: Edit): void {
    this.#unwritten.push(edit);
    this.flush();
  }

  /** Writes the changes that are waiting. Returns the cause, if that fails. */
  flush(): string | undefined {
    if (this.#unwritten.length === 0) return undefined;
    // A game in another terminal may have changed the file meanwhile.
    const stored = this.#read();
    this.#current = this.#unwritten.reduce((preferences, edit) => edit(preferences), stored);
    const text = encodePreferences(this.#current);
    try {
      if (!this.#isUnreadable && text !== encodePreferences(stored)) this.#write(text);
    } catch (error) {
      return causeOf(error);
    }
    this.#stored = this.#current;
    this.#unwritten = [];
    return undefined;
  }

  #write(text: string): void {
    makeFolder(this.#store);
    clearAbandonedOf(this.#path);
    writeAtomically(this.#path, text);
  }

  #read(): Preferences {
    try {
      if (!this.#isUnreadable) this.#stored = decodePreferences(readSmallFile(this.#path));
    } catch (error) {
      this.#isUnreadable = errorCode(error) !== 'ENOENT' && errorCode(error) !== 'ENOTDIR';
      if (this.#isUnreadable) this.#warn({ kind: 'preferences', path: this.#path, cause: causeOf(error) });
    }
    return this.#stored;
  }
}
