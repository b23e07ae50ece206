// Sixel graphics. The terminal keeps nothing: a picture is painted on the cells, and text erases it.

import { reduce } from 'sixel/lib/Quantizer.js';
import { sixelEncode } from 'sixel/lib/SixelEncoder.js';
import { onPaper, type Pixels } from '../../pictures/subjects.ts';
import type { Placement } from './cells.ts';
import { channelsOf, faded, rgb } from './colour.ts';
import type { Protocol } from './diff.ts';

/** The 1 leaves the cells showing through where the picture is clear. */
const START = '\x1bP0;1;q';
const END = '\x1b\\';
/** A colour of the palette, with its three channels in hundredths. */
const PALETTE_ENTRY = /(#\d+;2);(\d+);(\d+);(\d+)/g;

export class Sixel implements Protocol {
  readonly isErasedByText = true;
  readonly #colours: number;
  readonly #encoded = new WeakMap<Pixels, string>();

  constructor(colours: number) {
    this.#colours = colours;
  }

  prepare(pixels: Pixels): string {
    const known = this.#encoded.get(pixels);
    if (known) return known;
    const { width, height } = pixels;
    const flat = clearOrSolid(pixels);
    const encoded = sixelEncode(flat, width, height, reduce(flat, width, this.#colours - 1).palette);
    this.#encoded.set(pixels, encoded);
    return encoded;
  }

  show({ pixels, isFaded }: Placement): string {
    const encoded = this.prepare(pixels);
    return START + (isFaded ? withFadedPalette(encoded) : encoded) + END;
  }

  hide(): string {
    return '';
  }

  freeAll(): string {
    return '';
  }
}

/** A pixel is either clear or solid here. The library needs a `Uint8Array`, and misreads a `Buffer`. */
function clearOrSolid(pixels: Pixels): Uint8Array {
  const flat = onPaper(pixels);
  const faintest = pixels.paper ? 12 : 128;
  for (let at = 0; at < flat.length; at += 4) {
    if ((pixels.data[at + 3] ?? 0) < faintest) flat.fill(0, at, at + 4);
    else flat[at + 3] = 255;
  }
  return flat;
}

function withFadedPalette(encoded: string): string {
  return encoded.replace(PALETTE_ENTRY, (_, entry, red, green, blue) => {
    const channels = channelsOf(faded(rgb(2.55 * red, 2.55 * green, 2.55 * blue)));
    return [entry, ...channels.map((value) => Math.round(value / 2.55))].join(';');
  });
}
