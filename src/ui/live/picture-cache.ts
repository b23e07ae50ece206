import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Drawn, emojiFolderIn, type PictureOrder } from '../../pictures/subjects.ts';
import type { Host } from '../../terminal/host.ts';
import { memoized } from '../../text/memoized.ts';

/** Enough for every picture of the largest board, in two sizes. */
const REMEMBERED = 240;
/** A card whose picture has not come by then shows its name until it does. */
const LATE_MS = 1000;

/** What a view knows of pictures. A new one takes its place whenever a picture has been drawn. */
export interface Pictures {
  /** Whether any can be drawn here. It is true until that turns out to be wrong. */
  readonly canDraw: boolean;
  /** Whether the set has a drawing of the emoji with this key. */
  hasEmoji(key: string): boolean;
  /** The picture, once it has been drawn. The first call starts the drawing and gives undefined, so a view never waits. */
  get(order: PictureOrder): Drawn | undefined;
}

/** Orders pictures, and keeps those that have come. */
export class PictureCache {
  current: Pictures;
  readonly #host: Host;
  readonly #onArrival: (drawn: Drawn, order: PictureOrder) => void;
  readonly #drawn = new Map<string, Drawn | undefined>();

  readonly #cancels = new Set<() => void>();

  constructor(host: Host, onArrival: (drawn: Drawn, order: PictureOrder) => void) {
    this.#host = host;
    this.#onArrival = onArrival;
    this.current = {
      canDraw: true,
      hasEmoji: memoized(REMEMBERED, (key: string) =>
        existsSync(join(emojiFolderIn(host.root), `${key}.svg`)),
      ),
      get: (order) => this.#get(order),
    };
  }

  #get(order: PictureOrder): Drawn | undefined {
    const key = JSON.stringify(order);
    const drawn = this.#drawn.get(key);
    if (!this.#drawn.has(key)) void this.#order(key, order);
    // A map keeps the order of its keys, so setting this one afresh leaves the longest unused picture first.
    this.#drawn.delete(key);
    this.#drawn.set(key, drawn);
    const [oldest = ''] = this.#drawn.keys();
    if (this.#drawn.size > REMEMBERED) this.#drawn.delete(oldest);
    return drawn;
  }

  async #order(key: string, order: PictureOrder): Promise<void> {
    const cancel = this.#host.clock.after(LATE_MS, () => this.#receive(key, 'unreadable', order));
    this.#cancels.add(cancel);
    const drawn = await this.#host.drawPicture(order);
    this.#cancels.delete(cancel);
    cancel();
    this.#receive(key, drawn, order);
  }

  /** Leaves no timer to keep the program alive. */
  close(): void {
    for (const cancel of this.#cancels) cancel();
  }

  #receive(key: string, drawn: Drawn, order: PictureOrder): void {
    if (!this.#drawn.has(key) || !this.current.canDraw) return;
    this.#drawn.set(key, drawn);
    this.current = { ...this.current, canDraw: drawn !== 'no-library' };
    this.#onArrival(drawn, order);
  }
}
