import { once } from 'node:events';
import { addAbortSignal } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { InputEnded } from '../../stop.ts';
import { isTooLong, LINE_TOO_LONG } from '../answers.ts';
import { printable } from '../text.ts';
import { readLines } from './lines.ts';

/** Lines out and lines in, with no escape codes. On a terminal, the terminal itself does the editing. */
export class Conversation {
  readonly #ending: AbortSignal;
  readonly #lines: AsyncIterator<string>;

  constructor(ending: AbortSignal) {
    this.#ending = ending;
    this.#lines = readLines(addAbortSignal(ending, process.stdin));
  }

  say(...lines: string[]): void {
    process.stdout.write(`${lines.join('\n')}\n`);
  }

  /** Throws `InputEnded` when there is no more to read. */
  async ask(prompt: string): Promise<string> {
    for (;;) {
      process.stdout.write(prompt);
      const line = await this.#nextLine();
      const refused = isTooLong(line);
      // A terminal has echoed the answer already.
      if (!process.stdin.isTTY) this.say(refused ? '' : printable(line));
      if (!refused) return line;
      this.say(LINE_TOO_LONG);
    }
  }

  /** Lets output drain and signals arrive, which input that is always ready would prevent. */
  async breathe(): Promise<void> {
    await setImmediate();
    this.#ending.throwIfAborted();
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain', { signal: this.#ending });
  }

  close(): void {
    process.stdin.destroy();
  }

  async #nextLine(): Promise<string> {
    try {
      await this.breathe();
      const { done, value } = await this.#lines.next();
      if (done) throw new InputEnded();
      return value;
    } catch (error) {
      // Ends the prompt's line, so that what follows starts on its own.
      this.say('');
      throw error;
    }
  }
}
