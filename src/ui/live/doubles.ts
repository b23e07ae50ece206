import { isPress } from './controls.ts';
import type { Input } from './keys.ts';

const DOUBLE_PRESS_MS = 400;

const nameOf = (press: Input): string => (press.kind === 'key' ? press.name : `click ${press.x} ${press.y}`);

/** Spots the second half of a doubled key or a double click, and the repeats of a key held down. */
export class DoubleGuard {
  #since = -Infinity;
  #only: string | undefined;

  /** From now, any press that comes too soon is a double. */
  armForAll(): void {
    this.#since = performance.now();
    this.#only = undefined;
  }

  /** From now, this same press is a double if it comes too soon. */
  armFor(press: Input | 'enter'): void {
    this.#since = performance.now();
    this.#only = press === 'enter' ? press : nameOf(press);
  }

  /** Moving or typing is deliberate, and so is the press that follows it. */
  disarm(): void {
    this.#since = -Infinity;
  }

  swallows(input: Input): boolean {
    const watched = isPress(input) && (this.#only ?? nameOf(input)) === nameOf(input);
    if (!watched || input.at - this.#since >= DOUBLE_PRESS_MS) return false;
    this.#since = Math.max(this.#since, input.at);
    return true;
  }
}
