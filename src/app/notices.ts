import { printable } from '../text/safe.ts';
import type { Notice } from '../ui/menus.ts';
import { complain, type Host } from '../ui/terminal/host.ts';

/**
 * All that the program tells the players in passing. The full-screen game shows a notice on its next screen,
 * and repeats some in the shell afterwards. A dialogue has no screens, so a fault goes straight to stderr.
 */
export class Notices {
  readonly #host: Host;
  readonly #hasScreens: boolean;
  #waiting: Notice[] = [];
  #result: readonly string[] = [];
  readonly #linesForShell = new Set<string>();
  readonly #warnings: string[] = [];

  constructor(host: Host, hasScreens: boolean) {
    this.#host = host;
    this.#hasScreens = hasScreens;
  }

  /** Tells something on the next screen. */
  tell(text: string): void {
    if (this.#hasScreens) this.#waiting.push({ text: printable(text) });
  }

  /** Says why something that the players chose can't be done. */
  refuse(text: string): void {
    if (this.#hasScreens) this.#waiting.push({ text: printable(text), isFault: true });
    else complain(this.#host, text);
  }

  /** Reports a fault that stops nothing. `message` is for stderr, and `onScreen` for the next screen. */
  warn(message: string, onScreen: string = message): void {
    this.refuse(this.#hasScreens ? onScreen : message);
    if (this.#hasScreens) this.#warnings.push(message);
  }

  /** Keeps a line that the players will want to copy from the shell. */
  keep(line: string): void {
    if (this.#hasScreens) this.#linesForShell.add(printable(line));
  }

  /** The latest game's result stays in the shell, unless another game has begun since. */
  keepResult(lines: readonly string[]): void {
    if (this.#hasScreens) this.#result = lines;
  }

  /** Hands the waiting notices to the screen that will show them. */
  take(): Notice[] {
    return this.#waiting.splice(0);
  }

  printInShell(): void {
    for (const line of [...this.#result, ...this.#linesForShell]) this.#host.stdout.write(`${line}\n`);
    for (const warning of this.#warnings) complain(this.#host, warning);
  }
}
