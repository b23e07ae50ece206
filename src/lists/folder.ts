// A folder of pictures as a deck, and the pictures that a list names.

import { createHash } from 'node:crypto';
import { type Dirent, existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { type Deck, FOLDER_LIST, MIN_PAIRS } from '../decks/deck.ts';
import { faceFault, faceKey } from '../decks/faces.ts';
import { DeckFault, type SkipReason } from '../decks/fault.ts';
import { inspectPicture, PICTURE_FILE } from '../pictures/inspect.ts';
import { addTo } from '../text/collections.ts';
import { printable } from '../text/safe.ts';
import { shortened } from '../text/wrap.ts';
import type { IsPicture } from './formats/markup.ts';
import type { Interruptibly } from './table.ts';

const LONGEST_NAME = 40;
const MOST_FILES = 50_000;
/** Looking into fewer files takes no time that anyone would notice. */
const SLOW_FILES = 300;
const DEEPEST_SUBFOLDER = 4;
/** What systems leave in a folder of pictures. */
const CLUTTER = /^(\.|thumbs\.db$|desktop\.ini$)/i;

export interface PictureFolder extends Pick<Deck, 'pairs'> {
  readonly pictures: ReadonlyMap<string, string>;
  /** The names of what is not dealt, for each reason. */
  readonly leftOut: ReadonlyMap<SkipReason, readonly string[]>;
}

export function readFolder(folder: string, interruptibly: Interruptibly): PictureFolder {
  const own = listEntries(folder, '');
  const takesSubfolders =
    own.files.filter((name) => PICTURE_FILE.test(name)).length < MIN_PAIRS && own.folders.length > 0;
  return interruptibly(
    () => {
      const { files, folders } = takesSubfolders ? listSubfolders(folder, own) : own;
      const leftOut = new Map<SkipReason, string[]>(
        folders.length > 0 ? [['subfolder', folders.map(printable)]] : [],
      );
      const intact = files.filter((name) => {
        const reason = PICTURE_FILE.test(name)
          ? inspectPicture(join(folder, name))
          : /\.svgz?$/i.test(name)
            ? 'svg'
            : 'other';
        if (reason) addTo(leftOut, reason, printable(name));
        return !reason;
      });
      const faceFor = createFaceNamer();
      const pictures = new Map(
        dropCopies(intact, folder).map((name) => [faceFor(basename(name)), join(folder, name)]),
      );
      return { pairs: [...pictures.keys()].map((face) => ({ front: face, back: face })), pictures, leftOut };
    },
    takesSubfolders || own.files.length > SLOW_FILES,
  );
}

/** Paths from the deck's folder. */
interface Entries {
  readonly files: string[];
  readonly folders: string[];
}

/** In an order that is the same on every system, so that a seed gives the same deal. macOS stores accents apart. */
function listEntries(root: string, subfolder: string): Entries {
  let entries: Dirent[];
  try {
    entries = readdirSync(join(root, subfolder), { withFileTypes: true });
  } catch (error) {
    if (subfolder) return { files: [subfolder], folders: [] };
    throw new DeckFault((words) => words.cannotOpen(error));
  }
  if (entries.length > MOST_FILES) throw new DeckFault((words) => words.tooManyFiles(MOST_FILES));
  const pathsOf = (areFolders: boolean): string[] =>
    entries
      .filter(
        (entry) =>
          entry.isDirectory() === areFolders && !CLUTTER.test(entry.name) && entry.name !== FOLDER_LIST,
      )
      .map(({ name }) => (subfolder ? `${subfolder}/${name}` : name))
      .sort((a, b) => (a.normalize() < b.normalize() ? -1 : 1));
  return { files: pathsOf(false), folders: pathsOf(true) };
}

/** The folders that are left over lie too deep. */
function listSubfolders(root: string, top: Entries): Entries {
  let { files, folders } = top;
  let seen = 0;
  for (let depth = 0; depth < DEEPEST_SUBFOLDER; depth++) {
    const below = folders.map((folder) => {
      const entries = listEntries(root, folder);
      seen += entries.files.length + entries.folders.length;
      if (seen > MOST_FILES) throw new DeckFault((words) => words.tooManyFiles(MOST_FILES));
      return entries;
    });
    files = files.concat(below.flatMap((entries) => entries.files));
    folders = below.flatMap((entries) => entries.folders);
  }
  return { files, folders };
}

/** Only files of one size can be copies, so few are read. The shortest name is likeliest to be the original's. */
function dropCopies(names: readonly string[], folder: string): string[] {
  const bySize = new Map<number, string[]>();
  for (const name of names) {
    const { size } = statSync(join(folder, name));
    addTo(bySize, size, name);
  }
  const originals = new Map<string, string>();
  for (const [size, alike] of bySize) {
    for (const name of alike.toSorted((a, b) => a.normalize().length - b.normalize().length)) {
      const content =
        alike.length > 1
          ? createHash('sha256')
              .update(readFileSync(join(folder, name)))
              .digest('hex')
          : String(size);
      if (!originals.has(content)) originals.set(content, name);
    }
  }
  const kept = new Set(originals.values());
  return names.filter((name) => kept.has(name));
}

/** Gives each file its name without the ending. If that is taken, the ending stays, and then a number is added. */
export function createFaceNamer(): (fileName: string) => string {
  const taken = new Set<string>();
  // Counting on from the last number keeps thousands of alike names quick.
  const lastNumbers = new Map<string, number>();
  const isFree = (face: string): boolean => !taken.has(faceKey(face)) && !faceFault(face);
  return (fileName) => {
    const whole = printable(fileName).normalize().replace(/\s+/g, ' ');
    const [short = '', long = ''] = [whole.replace(PICTURE_FILE, ''), whole].map((name) =>
      shortened(name.trim(), LONGEST_NAME - 6),
    );
    let face = [short, long].find(isFree);
    for (let number = (lastNumbers.get(short) ?? 1) + 1; !face; number++) {
      face = [`${short} (${number})`].find(isFree);
      lastNumbers.set(short, number);
    }
    taken.add(faceKey(face));
    return face;
  };
}

/** The path of the picture that a side names, if it is one in or under the list's folder. Links may not lead out of it. */
export function findPicture(folder: string, side: string): string | undefined {
  if (!PICTURE_FILE.test(side) || /^[\\/]{2}|:\/\//.test(side)) return undefined;
  // A disk may spell an accent as one character or as two. A side loses any space that its file's name starts with.
  const path = [side, side.normalize('NFC'), side.normalize('NFD'), ` ${side}`]
    .map((name) => resolve(folder, name))
    .find(existsSync);
  if (!path) return undefined;
  try {
    const inside = relative(realpathSync(folder), realpathSync(path));
    return inside.split(sep)[0] === '..' || isAbsolute(inside) || inspectPicture(path) ? undefined : path;
  } catch {
    return undefined;
  }
}

/** What a picture is called at first: its file's name, unless a camera or a program chose that. */
export function nameInFile(path: string): string | undefined {
  const name = printable(basename(path))
    .normalize()
    .replace(PICTURE_FILE, '')
    .replace(/[_\s]+/g, ' ')
    .trim();
  const isMachineMade = /\d{3}|[\da-f]{12}|^(img|image|photo|dsc|pxl|screenshot|paste)\b/i.test(name);
  return isMachineMade || faceFault(name) ? undefined : name;
}

export const isPictureIn =
  (folder: string): IsPicture =>
  (side) =>
    findPicture(folder, side) !== undefined;
