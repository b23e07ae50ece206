import type { CellBuffer, Size } from './cells.ts';
import { type Display, diff, eraseAll, inBasicFont, moveTo } from './diff.ts';
import type { Host } from './host.ts';
import { type Click, isCharacter, type Key, parseInput } from './keys.ts';

/** A `page` is the alternate screen. A `canvas` is that with no cursor, no wrapping, and the mouse. */
type Mode = 'shell' | 'page' | 'canvas';

const PAGE = { on: '\x1b[?1049h', off: '\x1b[?1049l' };
const CANVAS = { on: '\x1b[?25l\x1b[?7l', off: '\x1b[?7h' };
const SHOW_CURSOR = '\x1b[?25h';
const MOUSE = { on: '\x1b[?1000h\x1b[?1006h', off: '\x1b[?1006l\x1b[?1000l' };

/** How long to wait for the rest of a sequence: briefly if its start is also a key, as Esc is. */
const PATIENCE_MS = { short: 30, long: 500 };

type Happening = Key | Click | { readonly kind: 'redraw' | 'end' };

/** `at` is when it arrived, by the host's clock. */
export type TerminalEvent = Happening & { readonly at: number };

/** Owns the keyboard and the window for the whole run, so that no key is lost between two screens. */
export class Terminal {
  readonly #host: Host;
  readonly #display: Display;
  readonly #mouse: typeof MOUSE;
  readonly #events: TerminalEvent[] = [];
  #wake: () => void = () => {};
  #unparsed = '';
  #stopWaitingForRest: () => void = () => {};
  #afterReturn = false;
  #mode: Mode = 'shell';
  /** What the window shows, if that is known. */
  #painted: CellBuffer | undefined;

  constructor(host: Host, display: Display & { readonly mouse: boolean }) {
    this.#host = host;
    this.#display = display;
    this.#mouse = display.mouse ? MOUSE : { on: '', off: '' };
    const end = (): void => this.#receive({ kind: 'end' });
    host.ending.addEventListener('abort', () => this.#wake());
    host.stdout.on('resize', () => this.#startAfresh());
    host.onSignal('SIGTSTP', () => this.#suspend());
    host.stdin.setRawMode?.(true);
    host.stdin.on('end', end).on('error', end);
    host.stdin.on('data', (chunk: Buffer) => this.#parse(chunk.toString('latin1'), false));
  }

  get size(): Size {
    return { width: this.#host.stdout.columns || 80, height: this.#host.stdout.rows || 24 };
  }

  /** The next event that is waiting, if any. Throws when the run has been ended. */
  take(): TerminalEvent | undefined {
    this.#host.ending.throwIfAborted();
    return this.#events.shift();
  }

  /** The characters that are waiting in a row, as after a paste. */
  takeCharacters(): string {
    const end = this.#events.findIndex((event) => event.kind !== 'key' || !isCharacter(event));
    const keys = this.#events.splice(0, end < 0 ? this.#events.length : end) as Key[];
    return keys.map(({ sequence }) => sequence).join('');
  }

  /** Makes whatever is on the screen draw itself again, because something that it shows has changed. */
  redraw(): void {
    this.#receive({ kind: 'redraw' });
  }

  /** Until an event is waiting, the run is ended, or the time is up. */
  async wait(milliseconds?: number): Promise<void> {
    if (this.#events.length > 0 || this.#host.ending.aborted) return;
    let cancel: (() => void) | undefined;
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      if (milliseconds !== undefined) cancel = this.#host.clock.after(milliseconds, resolve);
    });
    cancel?.();
  }

  stopWaiting(): void {
    this.#wake();
  }

  write(text: string): void {
    if (text) this.#host.stdout.write(this.#display.fullFont === false ? inBasicFont(text) : text);
  }

  paint(buffer: CellBuffer): void {
    const change = this.#switchTo('canvas');
    const erase = this.#painted ? '' : eraseAll(this.size.height);
    this.write(change + erase + diff(this.#painted, buffer, this.#display));
    this.#painted = buffer;
  }

  /** The output that starts a page with this heading, and leaves the cursor under it. */
  pageWith(heading: CellBuffer): string {
    this.#painted = undefined;
    const blank = this.#switchTo('page') + eraseAll(this.size.height);
    return blank + diff(undefined, heading, this.#display) + moveTo(0, heading.height) + SHOW_CURSOR;
  }

  /**
   * In raw mode Ctrl-C and Ctrl-Z are only keys, and nobody would read them until the work was done. So the
   * terminal is given back for work that `isSlow`, and whenever there is no screen to lose.
   */
  interruptibly<T>(work: () => T, isSlow: boolean): T {
    if (!isSlow && this.#mode !== 'shell') return work();
    this.#giveBack();
    try {
      return this.#host.interruptibly(work);
    } finally {
      this.#host.stdin.setRawMode?.(true);
    }
  }

  close(): void {
    this.#stopWaitingForRest();
    this.#giveBack();
    this.#host.stdin.destroy();
  }

  #giveBack(): void {
    this.write(this.#switchTo('shell'));
    this.#host.stdin.setRawMode?.(false);
  }

  /** Hands the terminal to the shell, and returns after `fg`. */
  #suspend(): void {
    if (this.#host.platform === 'win32') return;
    this.#giveBack();
    this.#host.suspend(() => this.#host.stdin.setRawMode?.(true));
    this.#startAfresh();
  }

  #startAfresh(): void {
    this.#painted = undefined;
    this.redraw();
  }

  #switchTo(mode: Mode): string {
    const old = this.#mode;
    if (mode === old) return '';
    this.#mode = mode;
    this.#painted = undefined;
    const leave = old === 'shell' ? PAGE.on : old === 'canvas' ? this.#mouse.off + CANVAS.off : '';
    if (mode !== 'shell') return leave + (mode === 'canvas' ? CANVAS.on + this.#mouse.on : '');
    // A terminal with no alternate screen would keep the cards in view.
    return leave + eraseAll(this.size.height) + moveTo(0, 0) + PAGE.off + SHOW_CURSOR;
  }

  #parse(bytes: string, complete: boolean): void {
    // Ahead of everything that is waiting, and even in the middle of a sequence.
    if (bytes.includes('\x03')) this.#host.interrupt();
    this.#stopWaitingForRest();
    const { inputs, rest } = parseInput(this.#unparsed + bytes, complete);
    this.#unparsed = rest;
    const patience = rest.length > 2 ? PATIENCE_MS.long : PATIENCE_MS.short;
    if (rest) this.#stopWaitingForRest = this.#host.clock.after(patience, () => this.#parse('', true));

    for (const input of inputs) {
      const sequence = input.kind === 'key' ? input.sequence : '';
      const endsCrLf = this.#afterReturn && sequence === '\n';
      this.#afterReturn = sequence === '\r';
      if (sequence === '\x04') this.#receive({ kind: 'end' });
      else if (sequence === '\x1a') this.#suspend();
      else if (!endsCrLf) this.#receive(input);
    }
  }

  #receive(happening: Happening): void {
    this.#events.push({ ...happening, at: this.#host.clock.now() });
    this.#wake();
  }
}
