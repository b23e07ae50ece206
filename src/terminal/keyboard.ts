import type { Clock } from './host.ts';
import { type Click, type Key, parseInput } from './keys.ts';
import type { PendingQueries, TerminalReport } from './reports.ts';

/** How long to wait for the rest of a sequence: briefly if its start is also a key, as Esc is. */
const PATIENCE_MS = { short: 30, long: 500 };
/** After the escape character: what only an answer starts with, and what one may start with. */
const ANSWER = { sure: /^.(\[(\?|\d+;|[146]$)|_G)/s, possible: /^.(\[[?\d]|_G|[[_]$)/s };

/** Puts a terminal's input back together, however it was split on its way. */
export class Keyboard {
  readonly #clock: Clock;
  readonly #queries: PendingQueries;
  readonly #onInput: (input: Key | Click | TerminalReport) => void;
  #unparsed = '';
  /** The start of a sequence that was given up on. The rest of an answer may still follow it. */
  #givenUp = '';
  #afterReturn = false;
  stopWaiting: () => void = () => {};

  constructor(clock: Clock, queries: PendingQueries, onInput: (input: Key | Click | TerminalReport) => void) {
    this.#clock = clock;
    this.#queries = queries;
    this.#onInput = onInput;
  }

  /** `bytes` has one character for each byte. */
  read(bytes: string): void {
    const wasEscapeKey = this.#unparsed === '\x1b' && this.#queries.isOpen && /^[^[_O]/.test(bytes);
    if (wasEscapeKey) this.#parse(this.#unparsed, true);
    const goesOn =
      !wasEscapeKey &&
      this.#queries.isOpen &&
      this.#givenUp !== '' &&
      ANSWER.possible.test(this.#givenUp + bytes);
    this.#parse((goesOn ? this.#givenUp : this.#unparsed) + bytes, false);
  }

  #parse(bytes: string, complete: boolean): void {
    this.stopWaiting();
    const { inputs, rest } = parseInput(bytes, complete);
    this.#unparsed = rest;
    this.#givenUp = complete ? bytes : '';
    if (rest && !(this.#queries.isOpen && ANSWER.sure.test(rest))) {
      // While an answer is due, an escape character may be its start, however long the rest takes.
      const patience = Math.max(this.#queries.dueFor, rest.length > 2 ? PATIENCE_MS.long : PATIENCE_MS.short);
      this.stopWaiting = this.#clock.after(patience, () => this.#parse(rest, true));
    }
    for (const input of inputs) {
      const sequence = input.kind === 'key' ? input.sequence : '';
      const endsCrLf = this.#afterReturn && sequence === '\n';
      if (input.kind !== 'report') this.#afterReturn = sequence === '\r';
      if (!endsCrLf) this.#onInput(input);
    }
  }
}
