// The files of the lists that are made in the game.

import { isUtf8 } from 'node:buffer';
import { accessSync, constants, existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MOST_LIST_MEGABYTES } from '../decks/deck.ts';
import { DeckFault } from '../decks/fault.ts';
import { readListFile } from '../lists/contents.ts';
import { decodeText } from '../lists/encoding.ts';
import { type OwnList, parseOwnList, splitOwnList, titleLine } from '../lists/own-list.ts';
import { MOST_ROWS } from '../lists/table.ts';
import { causeOf } from '../text/errors.ts';
import { writeAtomically } from './atomic.ts';

export const ownListsFolder = (store: string): string => join(store, 'lists');

/** Reads an own list as any list is read. Undefined, if the file can't be read or is any other list. */
export function readOwnList(path: string): OwnList | undefined {
  try {
    return parseOwnList(decodeText(readListFile(path)));
  } catch {
    return undefined;
  }
}

/** The lists that are kept with the stored games, in the order of their names. */
export function readOwnLists(store: string): (OwnList & { readonly path: string })[] {
  const folder = ownListsFolder(store);
  try {
    const paths = readdirSync(folder)
      .filter((name) => name.endsWith('.txt'))
      .map((name) => join(folder, name));
    return paths
      .flatMap((path) => {
        const list = readOwnList(path);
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

/** Makes a file's new lines from its old ones. The first is its title. */
export type LinesEdit = (lines: readonly string[]) => readonly string[];

const BYTE_ORDER_MARK = '\ufeff';

/**
 * A list that is being changed. Each change is made to the file as it is then, so that nothing is lost that another
 * window or a text editor has added. A change that is not saved yet holds for this run.
 */
export class OwnListFile {
  path: string;
  /** The lines as they were last read or written. They stand in for a file that has gone. */
  #known: readonly string[];
  #unsaved: LinesEdit[] = [];
  /** Until a new list is first saved, another window may take its file's name. */
  #findFreePath: (() => string) | undefined;

  constructor(path: string, name: string) {
    this.path = path;
    this.#known = [titleLine(name)];
  }

  static create(folder: string, name: string): OwnListFile {
    const file = new OwnListFile(newListPath(folder, name), name);
    file.#findFreePath = () => newListPath(folder, name);
    return file;
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.length > 0;
  }

  /** The list as it is now, with the changes that are not saved yet. */
  read(): OwnList {
    try {
      this.#load();
    } catch {
      // Saving meets the same fault, and reports it.
    }
    return parseOwnList(this.#changedLines().join('\n')) as OwnList;
  }

  change(edit: LinesEdit): void {
    this.#unsaved.push(edit);
  }

  /** Writes the changes. Returns the cause, if that fails. The file is then as it was. */
  save(): string | undefined {
    if (!this.hasUnsaved) return undefined;
    try {
      this.#claimFile();
      const { start, lineEnd } = this.#load();
      refuseIfReadOnly(this.path);
      const lines = this.#changedLines();
      const text = start + lines.map((line) => line + lineEnd).join('');
      if (Buffer.byteLength(text) > MOST_LIST_MEGABYTES * 2 ** 20 || lines.length > MOST_ROWS)
        throw new Error('it would be too large for a deck');
      writeAtomically(this.path, text);
      this.#known = lines;
      this.#unsaved = [];
      return undefined;
    } catch (error) {
      return error instanceof DeckFault ? "its file can't be read" : causeOf(error);
    }
  }

  #changedLines(): readonly string[] {
    return this.#unsaved.reduce((lines, edit) => edit(lines), this.#known);
  }

  #claimFile(): void {
    if (!this.#findFreePath) return;
    this.path = this.#findFreePath();
    mkdirSync(dirname(this.path), { recursive: true });
    writeFileSync(this.path, `${this.#known[0]}\n`, { flag: 'wx' });
    this.#findFreePath = undefined;
  }

  /** Reads the file's lines, and returns how to write them again. */
  #load(): { start: string; lineEnd: string } {
    if (this.#findFreePath || !existsSync(this.path)) return { start: '', lineEnd: '\n' };
    const bytes = readListFile(this.path);
    const lines = splitOwnList(decodeText(bytes));
    if (!lines) throw new Error('another file has its name');
    // The end of the last line starts no further one.
    this.#known = lines.at(-1) === '' ? lines.slice(0, -1) : lines;
    // It is written as UTF-8. The mark tells that to a program which saved it in another encoding.
    const needsMark = !isUtf8(bytes) || bytes.toString('utf8', 0, 3) === BYTE_ORDER_MARK;
    return { start: needsMark ? BYTE_ORDER_MARK : '', lineEnd: bytes.includes('\r') ? '\r\n' : '\n' };
  }
}

/** A file is replaced and not written to, so the system would let a read-only one go. */
function refuseIfReadOnly(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return;
  if ((stats.mode & 0o222) === 0) throw new Error('it is read-only');
  accessSync(path, constants.W_OK);
}
