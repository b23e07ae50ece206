import { once } from 'node:events';
import { addAbortSignal } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { isTooLong, MAX_LINE } from '../game/answers.ts';
import { inputEnded, isInputEnded } from '../game/stop.ts';
import type { Host } from '../terminal/host.ts';
import { printable } from '../text/safe.ts';
import { type Arrival, standsAlone } from './lone-enter.ts';
import { ENGLISH } from './words/english.ts';

/** Lines out and lines in, with no escape codes. On a terminal, the terminal itself does the editing. */
export class Conversation {
  readonly #host: Host;
  readonly #lines: AsyncIterator<string>;

  /** The next line, if it has been looked at ahead of its question. */
  #ahead: Promise<IteratorResult<string>> | undefined;
  #greeting: string | undefined;

  /** The greeting waits for the first words, so that a command which fails before them prints nothing. */
  constructor(host: Host, greeting?: string) {
    this.#greeting = greeting;
    this.#host = host;
    this.#lines = readLines(addAbortSignal(host.ending, host.stdin));
  }

  say(...lines: string[]): void {
    this.#write(`${lines.join('\n')}\n`);
  }

  /** Throws a `Stop` when there is no more to read. */
  async ask(prompt: string): Promise<string> {
    for (;;) {
      this.#write(prompt);
      const line = await this.#nextLine();
      const refused = isTooLong(line);
      // A terminal has echoed the answer already.
      if (!this.#host.stdin.isTTY) this.say(refused ? '' : printable(line));
      if (!refused) return line;
      this.say(ENGLISH.questions.lineTooLong);
    }
  }

  /** As `ask`, but at a terminal it passes over a blank line that may be part of a paste. */
  async askAmidPastes(prompt: string): Promise<string> {
    const { clock, stdin } = this.#host;
    for (let shown = prompt; ; shown = '') {
      const askedAt = clock.now();
      const line = await this.ask(shown);
      if (line.trim() !== '' || !stdin.isTTY) return line;
      const nextWithin = (milliseconds: number): Promise<Arrival> => this.#lookAhead(milliseconds);
      if (line === '' && (await standsAlone(clock.now() - askedAt, nextWithin))) return line;
    }
  }

  /** The line is kept for the next question, unless this is called again. */
  async #lookAhead(milliseconds: number): Promise<Arrival> {
    const ahead = this.#lines.next();
    this.#ahead = ahead;
    const next = await new Promise<IteratorResult<string> | undefined>((resolve, reject) => {
      const cancel = this.#host.clock.after(milliseconds, () => resolve(undefined));
      ahead.then(resolve, reject).finally(cancel);
    });
    if (!next || next.done) return 'nothing';
    return next.value === '' ? 'empty lines' : 'text';
  }

  /** For the question after a game, where the end of the input is a no. */
  async lastAnswer(ask: () => Promise<string>): Promise<string> {
    try {
      return await ask();
    } catch (error) {
      if (isInputEnded(error)) return 'no';
      throw error;
    }
  }

  /** Lets output drain and signals arrive, which input that is always ready would prevent. */
  async yieldToEvents(): Promise<undefined> {
    const { ending, stdout } = this.#host;
    await setImmediate();
    ending.throwIfAborted();
    if (stdout.writableNeedDrain) await once(stdout, 'drain', { signal: ending });
  }

  close(): void {
    this.#host.stdin.destroy();
  }

  #write(text: string): void {
    if (this.#greeting) this.#host.stdout.write(`${this.#greeting}\n`);
    this.#greeting = undefined;
    this.#host.stdout.write(text);
  }

  async #nextLine(): Promise<string> {
    try {
      await this.yieldToEvents();
      const { done, value } = await (this.#ahead ?? this.#lines.next());
      this.#ahead = undefined;
      if (done) throw inputEnded();
      return value;
    } catch (error) {
      // Ends the prompt's line, so that what follows starts on its own.
      this.say('');
      throw error;
    }
  }
}

const RETURN = 0x0d;
const NEWLINE = 0x0a;
// Enough to tell that a line is too long, even after a byte-order mark and at four bytes a character.
const HELD_BYTES = 4 * (MAX_LINE + 2);

/** Splits input into lines, holding only the start of a long one. Node's readline would hold it whole. */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  // It drops a byte-order mark.
  const decoder = new TextDecoder();
  const held = new Uint8Array(HELD_BYTES);
  let length = 0;
  let previous = 0;
  for await (const chunk of input) {
    for (const byte of chunk) {
      const endsCrLf = previous === RETURN && byte === NEWLINE;
      previous = byte;
      if (endsCrLf) continue;
      if (byte === RETURN || byte === NEWLINE) {
        yield decoder.decode(held.subarray(0, length));
        length = 0;
      } else if (length < HELD_BYTES) held[length++] = byte;
    }
  }
  if (length > 0) yield decoder.decode(held.subarray(0, length));
}
