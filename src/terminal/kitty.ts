// kitty's graphics protocol. The terminal keeps a picture once it is sent, and shows it wherever it is placed.

import { deflateSync } from 'node:zlib';
import { range } from '../core/grid.ts';
import type { Pixels } from '../pictures/subjects.ts';
import type { Placement } from './cells.ts';
import type { Protocol } from './diff.ts';

const CHUNK = 4096;
/** More than the largest board has. Beyond it, the pictures that are not on the screen are freed. */
const MOST_HELD = 120;
/** The numbers are the terminal's, and other programs use the low ones. */
const FIRST_ID = 7000;

/** `q=2` asks for no reply. */
const command = (keys: string, payload?: string): string =>
  `\x1b_G${keys},q=2${payload ? `;${payload}` : ''}\x1b\\`;
/** No two placements start in one cell. iTerm2 goes by this number alone, so it differs between pictures too. */
const placementId = ({ x, y }: Placement): number => 1 + x + 1000 * y;

export class Kitty implements Protocol {
  readonly isErasedByText = false;
  readonly #held = new Map<Pixels, { id: number; placements: number }>();
  readonly #packed = new WeakMap<Pixels, string>();
  #nextId = FIRST_ID;

  prepare(pixels: Pixels): string {
    const packed = this.#packed.get(pixels) ?? deflateSync(pixels.data, { level: 1 }).toString('base64');
    this.#packed.set(pixels, packed);
    return packed;
  }

  show(placement: Placement): string {
    const { pixels, width, height } = placement;
    const sent = this.#held.has(pixels) ? '' : this.#send(pixels);
    const held = this.#held.get(pixels) ?? { id: 0, placements: 0 };
    held.placements++;
    return sent + command(`a=p,i=${held.id},p=${placementId(placement)},c=${width},r=${height},C=1`);
  }

  hide(placement: Placement): string {
    const held = this.#held.get(placement.pixels);
    if (!held) return '';
    held.placements--;
    return command(`a=d,d=i,i=${held.id},p=${placementId(placement)}`);
  }

  freeAll(): string {
    return this.#free([...this.#held.keys()]);
  }

  #free(pictures: readonly Pixels[]): string {
    const ids = pictures.map((pixels) => this.#held.get(pixels)?.id);
    for (const pixels of pictures) this.#held.delete(pixels);
    return ids.map((id) => command(`a=d,d=I,i=${id}`)).join('');
  }

  #send(pixels: Pixels): string {
    const unused = [...this.#held].flatMap(([each, { placements }]) => (placements === 0 ? each : []));
    const freed = this.#held.size >= MOST_HELD ? this.#free(unused) : '';
    const id = this.#nextId++;
    this.#held.set(pixels, { id, placements: 0 });
    const packed = this.prepare(pixels);
    const last = Math.ceil(packed.length / CHUNK) - 1;
    const chunks = range(last + 1).map((chunk) => {
      const keys = chunk === 0 ? `a=t,i=${id},f=32,o=z,s=${pixels.width},v=${pixels.height},` : '';
      return command(`${keys}m=${chunk < last ? 1 : 0}`, packed.slice(chunk * CHUNK, (chunk + 1) * CHUNK));
    });
    return freed + chunks.join('');
  }
}
