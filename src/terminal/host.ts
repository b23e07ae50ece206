// All that the program takes from the world around it. Tests hand in one of their own.
import type { Readable, Writable } from 'node:stream';
import type { Drawn, PictureOrder } from '../pictures/subjects.ts';
import { printable } from '../text/safe.ts';

export interface Clock {
  /** Milliseconds that only go forward, whatever happens to the date, and stand still in a suspend. */
  now(): number;
  date(): Date;
  /** Calls back once, unless the function that it returns is called first. */
  after(milliseconds: number, callback: () => void): () => void;
}

export interface Host {
  readonly stdin: Readable & { readonly isTTY?: boolean; setRawMode?(raw: boolean): unknown };
  readonly stdout: Writable & { readonly isTTY?: boolean; readonly columns?: number; readonly rows?: number };
  readonly stderr: Writable & { readonly isTTY?: boolean };
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly platform: string;
  readonly nodeVersion: string;
  readonly cwd: string;
  /** The package's own folder. */
  readonly root: string;
  readonly clock: Clock;
  /** Aborts when the run is ended from outside. Everything that waits listens to it. */
  readonly ending: AbortSignal;
  /** Such as `es-MX`, the preferred one first. It is slow, so it is only for when no variable names a language. */
  systemLanguages(): Promise<string[]>;
  drawPicture(order: PictureOrder): Promise<Drawn>;
  /** Ends the run as Ctrl-C does. */
  interrupt(): void;
  /** Stops the process, and calls `onReturn` after `fg`. */
  suspend(onReturn: () => void): void;
  /** Listens for `kill -TSTP`, which then stops nothing by itself, or for a change of the window or its font. */
  onSignal(signal: 'SIGTSTP' | 'SIGWINCH', listener: () => void): void;
  /** Runs a long computation so that Ctrl-C can cut it short, and Ctrl-Z stops it at once. */
  interruptibly<T>(work: () => T): T;
}

export function complain({ stderr }: Host, message: string): void {
  stderr.write(`memory-game: ${printable(message)}\n`);
}
