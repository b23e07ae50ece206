// kitty's graphics protocol. The terminal keeps a picture once it is sent, and shows it wherever it is placed.

import { deflateSync } from 'node:zlib';
import { range } from '../core/grid.ts';
import { onPaper, type Pixels } from '../pictures/subjects.ts';
import type { Placement } from './cells.ts';
import type { Protocol } from './diff.ts';

const CHUNK = 4096;
/** More than the largest board has. Beyond it, the pictures that are not on the screen are freed. */
const MOST_HELD = 120;
/** The numbers are the terminal's, and other programs use the low ones. */
const FIRST_ID = 7000;
/** A taken card is seen through this, so its picture need not be sent a second time. */
const VEIL: Pixels = {
  width: 4,
  height: 4,
  data: Uint8Array.from(range(16).flatMap(() => [128, 128, 128, 153])),
};

/** `q=2` asks for no reply. */
const command = (keys: string, payload?: string): string =>
  `\x1b_G${keys},q=2${payload ? `;${payload}` : ''}\x1b\\`;
const layersOf = ({ pixels, isFaded }: Placement): Pixels[] => (isFaded ? [pixels, VEIL] : [pixels]);
/** No two placements start in one cell. */
const placementId = ({ x, y }: Placement): number => 1 + x + 1000 * y;

export class Kitty implements Protocol {
  readonly isErasedByText = false;
  readonly #held = new Map<Pixels, { id: number; placements: number }>();
  readonly #packed = new WeakMap<Pixels, string>();
  #nextId = FIRST_ID;

  prepare(pixels: Pixels): string {
    const packed = this.#packed.get(pixels) ?? deflateSync(onPaper(pixels), { level: 1 }).toString('base64');
    this.#packed.set(pixels, packed);
    return packed;
  }

  show(placement: Placement): string {
    const { width, height } = placement;
    const layers = layersOf(placement).map((pixels, layer) => {
      const sent = this.#held.has(pixels) ? '' : this.#send(pixels);
      const held = this.#held.get(pixels) ?? { id: 0, placements: 0 };
      held.placements++;
      return (
        sent + command(`a=p,i=${held.id},p=${placementId(placement)},c=${width},r=${height},z=${layer},C=1`)
      );
    });
    return layers.join('');
  }

  hide(placement: Placement): string {
    const layers = layersOf(placement).map((pixels) => {
      const held = this.#held.get(pixels);
      if (!held) return '';
      held.placements--;
      return command(`a=d,d=i,i=${held.id},p=${placementId(placement)}`);
    });
    return layers.join('');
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
