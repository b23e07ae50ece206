import type { Clock } from './host.ts';
import { type Click, type Key, parseInput } from './keys.ts';
import { PASTE_MARKS, type Paste } from './pastes.ts';
import type { PendingQueries, TerminalReport } from './reports.ts';

/** How long to wait for the rest of a sequence: briefly if its start is also a key, as Esc is. */
const PATIENCE_MS = { short: 30, long: 500, inPaste: 2000 };
/** After the escape character: what only an answer starts with, and what one may start with. */
const ANSWER = { sure: /^.(\[(\?|\d+;|[146]$)|_G)/s, possible: /^.(\[[?\d]|_G|[[_]$)/s };

function patienceFor(start: string): number {
  if (start.length <= 2) return PATIENCE_MS.short;
  return PASTE_MARKS.start.startsWith(start) ? PATIENCE_MS.inPaste : PATIENCE_MS.long;
}

export type KeyboardInput = Key | Click | Paste | TerminalReport;

/** Puts a terminal's input back together, however it was split on its way. */
export class Keyboard {
  readonly #clock: Clock;
  readonly #queries: PendingQueries;
  readonly #onInput: (input: KeyboardInput) => void;
  #unparsed = '';
  /** The start of a sequence that was given up on. The rest of an answer may still follow it. */
  #givenUp = '';
  #afterReturn = false;
  /** What a marked paste has brought so far, while its end has not come. */
  #pasted: string | undefined;
  stopWaiting: () => void = () => {};

  constructor(clock: Clock, queries: PendingQueries, onInput: (input: KeyboardInput) => void) {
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
    for (const input of inputs) this.#handOn(input);
    if (this.#pasted !== undefined)
      this.stopWaiting = this.#clock.after(PATIENCE_MS.inPaste, () => this.#endPaste());
    // The first bytes of a character are no key by themselves, so they wait for as long as it takes.
    else if (rest.startsWith('\x1b') && !(this.#queries.isOpen && ANSWER.sure.test(rest))) {
      // While an answer is due, an escape character may be its start, however long the rest takes.
      const patience = Math.max(this.#queries.dueFor, patienceFor(rest));
      this.stopWaiting = this.#clock.after(patience, () => this.#parse(rest, true));
    }
  }

  #handOn(input: Key | Click | TerminalReport): void {
    if (input.kind === 'report') {
      this.#onInput(input);
      return;
    }
    const sequence = input.kind === 'key' ? input.sequence : '';
    const endsCrLf = this.#afterReturn && sequence === '\n';
    this.#afterReturn = sequence === '\r';
    if (endsCrLf) return;
    if (sequence === PASTE_MARKS.start) this.#pasted ??= '';
    else if (sequence === PASTE_MARKS.end) this.#endPaste();
    else if (this.#pasted === undefined) this.#onInput(input);
    else this.#pasted += sequence === '\r' ? '\n' : sequence;
  }

  #endPaste(): void {
    const text = this.#pasted;
    this.#pasted = undefined;
    if (text) this.#onInput({ kind: 'paste', text });
  }
}
