// Sixel graphics. The terminal keeps nothing: a picture is painted on the cells, and text erases it.

import { reduce } from 'sixel/lib/Quantizer.js';
import { sixelEncode } from 'sixel/lib/SixelEncoder.js';
import { onPaper, type Pixels } from '../pictures/subjects.ts';
import type { Placement } from './cells.ts';
import { channelsOf, faded, rgb } from './colour.ts';
import type { Protocol } from './diff.ts';

/** The 1 leaves the cells showing through where the picture is clear. */
const START = '\x1bP0;1;q';
const END = '\x1b\\';
const SOLID = 0xff000000;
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
    // The library needs a `Uint8Array`, and misreads a `Buffer`. Its encoder also loses colours that the palette lacks.
    const { indices, palette } = reduce(onPaper(pixels), width, this.#colours);
    const solid = palette.map((colour) => (colour | SOLID) >>> 0);
    // A pixel is either clear or solid here. On paper, a soft edge has been blended already.
    const faintest = pixels.paper ? 12 : 128;
    const reduced = Uint32Array.from(indices, (index, pixel) =>
      (pixels.data[4 * pixel + 3] ?? 0) < faintest ? 0 : (solid[index] ?? 0),
    );
    const encoded = sixelEncode(new Uint8Array(reduced.buffer), width, height, solid);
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

function withFadedPalette(encoded: string): string {
  return encoded.replace(PALETTE_ENTRY, (_, entry, red, green, blue) => {
    const channels = channelsOf(faded(rgb(2.55 * red, 2.55 * green, 2.55 * blue)));
    return [entry, ...channels.map((value) => Math.round(value / 2.55))].join(';');
  });
}
