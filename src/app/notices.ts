import { complain, type Host } from '../terminal/host.ts';
import { printable } from '../text/safe.ts';
import type { Notice } from '../ui/menus.ts';
import type { Words } from '../ui/words/english.ts';

/**
 * All that the program tells the players in passing. The full-screen game shows a notice on its next screen,
 * and repeats some in the shell afterwards. A dialogue has no screens, so a fault goes straight to stderr.
 */
export class Notices {
  readonly #host: Host;
  readonly #hasScreens: boolean;
  /** A warning may come before the language is known, so a notice is put into words only when it is shown. */
  readonly #waiting: { say: (words: Words) => string; isFault?: boolean }[] = [];
  #result: readonly string[] = [];
  readonly #linesForShell = new Set<string>();
  readonly #dailyLines: { name: string; line: string }[] = [];
  readonly #warnings: string[] = [];

  constructor(host: Host, hasScreens: boolean) {
    this.#host = host;
    this.#hasScreens = hasScreens;
  }

  /** Tells something on the next screen. */
  tell(text: string): void {
    if (this.#hasScreens) this.#waiting.push({ say: () => text });
  }

  /** Says why something that the players chose can't be done. */
  refuse(text: string): void {
    if (this.#hasScreens) this.#waiting.push({ say: () => text, isFault: true });
    else complain(this.#host, text);
  }

  /** Reports a fault that stops nothing. `message` is for stderr, and `onScreen` for the next screen. */
  warn(message: string, onScreen: (words: Words) => string = () => message): void {
    if (this.#hasScreens) {
      this.#waiting.push({ say: onScreen, isFault: true });
      this.#warnings.push(message);
    } else complain(this.#host, message);
  }

  /** Keeps a line that the players will want to copy from the shell. */
  keep(line: string): void {
    if (this.#hasScreens) this.#linesForShell.add(printable(line));
  }

  /** As `keep`. If several people get one, each has its owner's name over it, which leaves the line fit to paste. */
  keepDailyLine(name: string, line: string): void {
    if (this.#hasScreens) this.#dailyLines.push({ name, line });
  }

  /** As `keep`, for what would otherwise be lost, so a dialogue prints it too. */
  rescue(line: string): void {
    this.#linesForShell.add(printable(line));
  }

  /** The latest game's result stays in the shell, unless another game has begun since. */
  keepResult(lines: readonly string[]): void {
    if (this.#hasScreens) this.#result = lines;
  }

  /** Hands the waiting notices to the screen that will show them. */
  take(words: Words): Notice[] {
    return this.#waiting.splice(0).map(({ say, isFault }) => ({ text: printable(say(words)), isFault }));
  }

  printInShell(): void {
    const areSeveral = new Set(this.#dailyLines.map(({ name }) => name)).size > 1;
    const daily = this.#dailyLines.flatMap(({ name, line }) => (areSeveral ? [`${name}:`, line] : line));
    for (const line of [...this.#result, ...daily, ...this.#linesForShell])
      this.#host.stdout.write(`${line}\n`);
    for (const warning of this.#warnings) complain(this.#host, warning);
  }
}
