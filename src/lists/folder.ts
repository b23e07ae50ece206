// A folder of pictures as a deck, and the pictures that a list names.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { Deck } from '../decks/deck.ts';
import { faceFault, faceKey } from '../decks/faces.ts';
import { DeckFault } from '../decks/fault.ts';
import { flawOf, PICTURE_FILE, type PictureFlaw } from '../pictures/inspect.ts';
import { printable } from '../text/safe.ts';
import { shortened } from '../text/wrap.ts';

const LONGEST_NAME = 40;

export interface PictureFolder extends Pick<Deck, 'pairs' | 'pictures'> {
  /** The names of the files that can't be drawn, for each reason. */
  readonly leftOut: ReadonlyMap<PictureFlaw, readonly string[]>;
}

export function readFolder(folder: string): PictureFolder {
  const leftOut = new Map<PictureFlaw, string[]>();
  const sound = pictureNamesIn(folder).filter((name) => {
    const flaw = flawOf(join(folder, name));
    if (flaw && !leftOut.has(flaw)) leftOut.set(flaw, []);
    if (flaw) leftOut.get(flaw)?.push(printable(name));
    return !flaw;
  });

  const pictures = new Map<string, string>();
  const taken = new Set<string>();
  for (const name of withoutCopies(sound, folder)) {
    const face = freeFaceFor(name, taken);
    taken.add(faceKey(face));
    pictures.set(face, join(folder, name));
  }
  return { pairs: [...pictures.keys()].map((face) => ({ front: face, back: face })), pictures, leftOut };
}

/** In an order that is the same on every system, so that a seed gives the same deal. macOS stores accents apart. */
function pictureNamesIn(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true }).filter((entry) => !entry.isDirectory());
    const names = entries
      .map(({ name }) => name)
      .filter((name) => PICTURE_FILE.test(name) && !name.startsWith('.'));
    return names.sort((a, b) => (a.normalize() < b.normalize() ? -1 : 1));
  } catch (error) {
    throw new DeckFault((words) => words.cannotOpen(error));
  }
}

/** Only files of one size can be copies, so few are read. The shortest name is likeliest to be the original's. */
function withoutCopies(names: readonly string[], folder: string): string[] {
  const bySize = new Map<number, string[]>();
  for (const name of names) {
    const { size } = statSync(join(folder, name));
    if (!bySize.get(size)?.push(name)) bySize.set(size, [name]);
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

/** The file's name without its ending. If that is taken, the ending stays, and then a number is added. */
function freeFaceFor(fileName: string, taken: ReadonlySet<string>): string {
  const whole = printable(fileName).normalize().replace(/\s+/g, ' ');
  const [short = '', long = ''] = [whole.replace(PICTURE_FILE, ''), whole].map((name) =>
    shortened(name.trim(), LONGEST_NAME - 6),
  );
  const isFree = (face: string): boolean => !faceFault(face) && !taken.has(faceKey(face));
  let face = [short, long].find(isFree);
  for (let number = 2; !face; number++) face = [`${short} (${number})`].find(isFree);
  return face;
}

/** The path of the picture that a side names, if it is one in or under the list's folder. Links may not lead out of it. */
export function pictureIn(folder: string, side: string): string | undefined {
  if (!PICTURE_FILE.test(side) || /^[\\/]{2}|:\/\//.test(side)) return undefined;
  try {
    const path = resolve(folder, side);
    const inside = relative(realpathSync(folder), realpathSync(path));
    return inside.split(sep)[0] === '..' || isAbsolute(inside) || flawOf(path) ? undefined : path;
  } catch {
    return undefined;
  }
}
