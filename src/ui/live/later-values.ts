import type { Later } from '../../game/later.ts';

/** Fetches what the stored games add to the value that a screen shows, once that screen has been painted. */
export class LaterValues {
  readonly #onArrival: () => void;
  /** For each value, its version with the stored games. While that loads, it maps to itself, so it loads only once. */
  readonly #fuller = new WeakMap<object, unknown>();
  #wanted: Later<unknown> | undefined;

  constructor(onArrival: () => void) {
    this.#onArrival = onArrival;
  }

  readonly ifReady = <T extends Later<T>>(value: T): T => {
    this.#wanted = value;
    return (this.#fuller.get(value) as T | undefined) ?? value;
  };

  /** Starts on the value that was last asked about. */
  load(): void {
    const value = this.#wanted;
    if (!value?.later || this.#fuller.has(value)) return;
    this.#fuller.set(value, value);
    void value.later().then((fuller) => {
      this.#fuller.set(value, fuller);
      this.#onArrival();
    });
  }
}
