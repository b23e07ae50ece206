// Sixel graphics. The terminal keeps nothing: a picture is painted on the cells, and text erases it.

import { reduce } from 'sixel/lib/Quantizer.js';
import { sixelEncode } from 'sixel/lib/SixelEncoder.js';
import type { Pixels } from '../pictures/subjects.ts';
import type { Placement } from './cells.ts';
import type { Protocol } from './diff.ts';

/** The 1 leaves the cells showing through where the picture is clear. */
const START = '\x1bP0;1;q';
const END = '\x1b\\';
const SOLID = 0xff000000;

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
    const { indices, palette } = reduce(new Uint8Array(pixels.data), width, this.#colours);
    const solid = palette.map((colour) => (colour | SOLID) >>> 0);
    // A pixel is either clear or solid here.
    const reduced = Uint32Array.from(indices, (index, pixel) =>
      (pixels.data[4 * pixel + 3] ?? 0) < 128 ? 0 : (solid[index] ?? 0),
    );
    const encoded = sixelEncode(new Uint8Array(reduced.buffer), width, height, solid);
    this.#encoded.set(pixels, encoded);
    return encoded;
  }

  show({ pixels }: Placement): string {
    return START + this.prepare(pixels) + END;
  }

  hide(): string {
    return '';
  }

  freeAll(): string {
    return '';
  }
}
