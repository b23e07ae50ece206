// The files of the lists that are made in the game.

import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type DeckFile, MOST_LIST_MEGABYTES } from '../decks/deck.ts';
import { DeckFault } from '../decks/fault.ts';
import { type CodePageChoices, codePageChoices, codePageOf, decodeText } from '../lists/encoding.ts';
import { readListFile } from '../lists/list-file.ts';
import type { LinesEdit } from '../lists/own/own-edits.ts';
import { type FileLine, type OwnFile, readOwnFile, Unspellable } from '../lists/own/own-file.ts';
import { type OwnList, parseOwnList, splitOwnList, titleLine } from '../lists/own/own-list.ts';
import { MOST_ROWS } from '../lists/table.ts';
import { causeOf } from '../text/errors.ts';
import { clearAbandoned, clearAbandonedOf, makeFolder, writeAtomically, writeNewFile } from './atomic.ts';

export const ownListsFolder = (store: string): string => join(store, 'lists');

/** Undefined, if the file can't be read or is any other list. `encoding` is the code page that the players named. */
export function readOwnList(path: string, encoding?: string): OwnList | undefined {
  try {
    const texts = splitOwnList(decodeText(readListFile(path), encoding));
    return texts && parseOwnList(texts);
  } catch {
    return undefined;
  }
}

/** The lists that are kept with the stored games, in the order of their names. `remembered` has their code pages. */
export function readOwnLists(
  store: string,
  remembered: readonly DeckFile[] = [],
): (OwnList & { readonly path: string })[] {
  const folder = ownListsFolder(store);
  try {
    const names = readdirSync(folder);
    clearAbandoned(folder, names, new Date());
    const paths = names.filter((name) => name.endsWith('.txt')).map((name) => join(folder, name));
    return paths
      .flatMap((path) => {
        const list = readOwnList(path, remembered.find((file) => file.path === path)?.encoding);
        return list ? { ...list, path } : [];
      })
      .sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1));
  } catch {
    return [];
  }
}

/** A file that does not exist yet. It takes only letters and digits from the name, so a name is never a path. */
function newListPath(folder: string, name: string): string {
  const words =
    name
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = [...words.join('-')].slice(0, 40).join('');
  // Windows takes these names for devices, whatever their ending.
  const safe = /^(con|prn|aux|nul|(com|lpt).|)$/.test(stem) ? ['list', ...words].join('-') : stem;
  let path = join(folder, `${safe}.txt`);
  for (let number = 2; existsSync(path); number++) path = join(folder, `${safe}-${number}.txt`);
  return path;
}

/** Why a list could not be saved. The `cause` is in English. */
export interface SaveFailure {
  readonly cause: string;
  /** The character that the file's code page lacks, if that is the cause. */
  readonly unspellable?: string;
}

/**
 * A list that is being changed. Each change is made to the file as it is then, so that nothing is lost that another
 * window or a text editor has added. A change that is not saved yet holds for this run.
 */
export class OwnListFile {
  path: string;
  /** The code page that the players have named. It matters only while the file is not Unicode. */
  encoding: string | undefined;
  /** The file as it was last read or written. It stands in for one that has gone. */
  #bytes: Buffer;
  #unsaved: LinesEdit[] = [];
  /** Until a new list is first saved, another window may take its file's name. */
  #findFreePath: (() => string) | undefined;

  constructor(path: string, name: string, encoding?: string) {
    this.path = path;
    this.encoding = encoding;
    this.#bytes = Buffer.from(`${titleLine(name)}\n`);
    clearAbandonedOf(path);
  }

  static create(folder: string, name: string): OwnListFile {
    const file = new OwnListFile(newListPath(folder, name), name);
    file.#findFreePath = () => newListPath(folder, name);
    return file;
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.length > 0;
  }

  /** The code pages that the file could be in. Undefined, if it is Unicode. */
  codePageChoices(): CodePageChoices | undefined {
    this.#loadIfPossible();
    return codePageOf(this.#bytes) && codePageChoices(this.#bytes);
  }

  /** The list as it is now, with the changes that are not saved yet. */
  read(): OwnList {
    this.#loadIfPossible();
    return parseOwnList(this.#changed(this.#known()).map(({ text }) => text));
  }

  /** Gives the first character of a text that the file could not hold, as it is now. */
  spellChecker(): (text: string) => string | undefined {
    this.#loadIfPossible();
    return this.#known().unspellableIn;
  }

  change(edit: LinesEdit): void {
    this.#unsaved.push(edit);
  }

  /** Writes the changes. If that fails, the file is as it was. */
  save(): SaveFailure | undefined {
    if (!this.hasUnsaved) return undefined;
    try {
      this.#load();
      const file = this.#known();
      const lines = this.#changed(file);
      const bytes = file.bytesOf(lines);
      if (bytes.length > MOST_LIST_MEGABYTES * 2 ** 20 || lines.length > MOST_ROWS)
        throw new Error('it would be too large for a deck');
      this.#write(bytes);
      this.#bytes = bytes;
      this.#unsaved = [];
      return undefined;
    } catch (error) {
      const cause = error instanceof DeckFault ? "its file can't be read" : causeOf(error);
      return { cause, unspellable: error instanceof Unspellable ? error.character : undefined };
    }
  }

  #known(): OwnFile {
    return readOwnFile(this.#bytes, this.encoding) as OwnFile;
  }

  #changed({ lines }: OwnFile): readonly FileLine[] {
    return this.#unsaved.reduce((changed, edit) => edit(changed), lines);
  }

  #write(bytes: Buffer): void {
    makeFolder(dirname(this.path));
    if (!this.#findFreePath) {
      refuseIfReadOnly(this.path);
      writeAtomically(this.path, bytes);
      return;
    }
    this.path = this.#findFreePath();
    writeNewFile(this.path, bytes);
    this.#findFreePath = undefined;
  }

  #load(): void {
    if (this.#findFreePath || !existsSync(this.path)) return;
    const bytes = readListFile(this.path);
    if (!splitOwnList(decodeText(bytes))) throw new Error('another file has its name');
    this.#bytes = bytes;
  }

  #loadIfPossible(): void {
    try {
      this.#load();
    } catch {
      // Saving meets the same fault, and reports it.
    }
  }
}

/** A file is replaced and not written to, so the system would let a read-only one go. */
function refuseIfReadOnly(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return;
  if ((stats.mode & 0o222) === 0) throw new Error('it is read-only');
  accessSync(path, constants.W_OK);
}
