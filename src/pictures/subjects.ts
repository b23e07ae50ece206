// What can be drawn, and what comes back. This is all that the rest of the program knows of pictures.
import { join } from 'node:path';

export type Rgb = readonly [red: number, green: number, blue: number];

export type Subject =
  /** Several emoji are laid out like the pips of a playing card. Each is the key of one of the set's drawings. A loose one has no paper. */
  | { readonly kind: 'emoji'; readonly keys: readonly string[]; readonly isLoose?: boolean }
  | { readonly kind: 'file'; readonly path: string }
  /** A sign or some words in real type. `smallest` is the size in pixels below which they are better left to the terminal. */
  | {
      readonly kind: 'text';
      readonly text: string;
      readonly isSign: boolean;
      /** The longest texts of its board. It is set no larger than they can be, so that all have one size. */
      readonly peers?: readonly string[];
      readonly ink: Rgb;
      readonly paper: Rgb;
      readonly smallest: number;
    }
  | { readonly kind: 'back'; readonly ink: Rgb; readonly paper: Rgb }
  /** A board's cards, face down. */
  | { readonly kind: 'grid'; readonly columns: number; readonly rows: number }
  /** An emoji on a disc, which stands for a player. `hue` turns its colours by so many degrees. */
  | { readonly kind: 'portrait'; readonly key: string; readonly disc: Rgb; readonly hue: number };

/** Its size is in pixels. */
export interface PictureOrder {
  readonly subject: Subject;
  /** Whether it will be shown as it is, and not in block characters. Its paper is then part of it. */
  readonly isForPixels?: boolean;
  readonly width: number;
  readonly height: number;
}

export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha for each pixel, in reading order. */
  readonly data: Uint8Array;
  /** A pale colour that the picture stands out from. A portrait has none. */
  readonly paper?: Rgb;
}

/** `unreadable` is about one subject, such as a damaged file or a sign that no font has. With `no-library`, nothing can be drawn. */
export type Drawn = Pixels | 'unreadable' | 'no-library';

export const MOST_PIPS = 10;

/** The folder in which the build leaves a drawing for each emoji. */
export const emojiFolderIn = (root: string): string => join(root, 'dist/emoji');

/** The name of an emoji's drawing, such as `1f436`. */
export function emojiKey(emoji: string): string {
  return [...emoji.replaceAll('\ufe0f', '')].map((sign) => sign.codePointAt(0)?.toString(16)).join('-');
}

// biome-ignore format: one line
const PIP_ROWS = [[1], [2], [1, 2], [2, 2], [2, 1, 2], [3, 3], [2, 3, 2], [3, 2, 3], [3, 3, 3], [3, 4, 3]];

/** The pips in rows, in a pattern that can be counted at a glance. */
export function inPipRows<T>(pips: readonly T[]): T[][] {
  const left = [...pips];
  return (PIP_ROWS[pips.length - 1] ?? []).map((count) => left.splice(0, count));
}
