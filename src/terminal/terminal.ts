import { range } from '../core/grid.ts';
import type { Pixels } from '../pictures/subjects.ts';
import { setAmbiguousWide } from '../text/width.ts';
import type { Abilities } from './abilities.ts';
import type { CellBuffer, Placement, Size } from './cells.ts';
import { type Display, diff, eraseLines, inBasicFont, moveTo } from './diff.ts';
import type { Host } from './host.ts';
import { Keyboard, type KeyboardInput } from './keyboard.ts';
import { type Click, isCharacter, type Key } from './keys.ts';
import { keysOf, PASTE_MARKS, type Paste, textOf } from './pastes.ts';
import { PendingQueries, supportFrom, type TerminalSupport } from './reports.ts';

/** The alternate screen, with no wrapping. */
const CANVAS = { on: '\x1b[?1049h\x1b[?7l', off: '\x1b[?7h\x1b[?1049l' };
const CARET = { on: '\x1b[?25h', off: '\x1b[?25l' };
const MOUSE = { on: '\x1b[?1000h\x1b[?1006h', off: '\x1b[?1006l\x1b[?1000l' };

const CTRL_C = '\x03';
const CTRL_Z = '\x1a';

type TerminalInput = Key | Click | Paste | { readonly kind: 'redraw' } | { readonly kind: 'end' };

/** `at` is when it arrived, by the host's clock. */
export type TerminalEvent = TerminalInput & { readonly at: number };

/** Owns the keyboard and the window for the whole run, so that no key is lost between two screens. */
export class Terminal {
  beforeSuspend = (): void => {};
  /** What the terminal has said of itself. Until it answers, that is nothing. */
  support: TerminalSupport = { isWide: false };
  readonly #host: Host;
  #display: Display;
  readonly #mouse: typeof MOUSE;
  readonly #queries: PendingQueries;
  readonly #keyboard: Keyboard;
  #events: TerminalEvent[] = [];
  #wake: () => void = () => {};
  #mayAsk: boolean;
  #isQueryDue: boolean;
  #hasScreen = false;
  /** Nothing is drawn between giving the terminal back and stopping. */
  #isSuspending = false;
  #showsCaret = true;
  /** The lines that a line editor has written on since the last paint. */
  #lent: number[] = [];
  /** What the window shows, if that is known. */
  #painted: CellBuffer | undefined;
  #placed: readonly Placement[] = [];

  constructor(host: Host, display: Display & Abilities) {
    this.#host = host;
    this.#display = display;
    this.#mouse = display.mouse ? MOUSE : { on: '', off: '' };
    this.#queries = new PendingQueries(host.clock);
    this.#keyboard = new Keyboard(host.clock, this.#queries, (input) => this.#react(input));
    this.#mayAsk =
      display.level > 0 &&
      display.unicode &&
      (display.fullFont || display.mayHaveEmoji) &&
      !display.multiplexed;
    this.#isQueryDue = this.#mayAsk;

    const end = (): void => {
      this.#queries.abandon();
      this.#receive({ kind: 'end' });
    };
    host.ending.addEventListener('abort', () => this.#wake());
    host.stdout.on('resize', () => this.#startAfresh());
    // A change of font may leave the number of cells as it was, and then there is only the signal.
    host.onSignal('SIGWINCH', () => this.support.graphics && this.#startAfresh());
    host.onSignal('SIGTSTP', () => this.#suspend());
    host.stdin.setRawMode?.(true);
    host.stdin.on('end', end).on('error', end);
    host.stdin.on('data', (chunk: Buffer) => {
      // Ctrl-C and Ctrl-Z go ahead of everything that is waiting, even in the middle of a sequence.
      if (chunk.includes(CTRL_C)) host.interrupt();
      this.#keyboard.read(chunk.toString('latin1').replaceAll(CTRL_C, '').replaceAll(CTRL_Z, ''));
      if (chunk.includes(CTRL_Z)) this.#suspend();
    });
  }

  get size(): Size {
    return { width: this.#host.stdout.columns || 80, height: this.#host.stdout.rows || 24 };
  }

  /** The next event that is waiting, if any. Throws when the run has been ended. */
  take(): TerminalEvent | undefined {
    this.#host.ending.throwIfAborted();
    return this.#events.shift();
  }

  /** Puts a paste back as the keys that would type it. */
  typeOut(paste: Paste & { readonly at: number }): void {
    this.#events = [...keysOf(paste), ...this.#events];
  }

  /** Takes what is left of a paste that is being typed out. */
  takeBackPaste(): string {
    const isPasted = (event: TerminalEvent): event is TerminalEvent & Key =>
      event.kind === 'key' && event.isPasted === true;
    const keys = this.#events.filter(isPasted);
    this.#events = this.#events.filter((event) => !isPasted(event));
    return textOf(keys);
  }

  putBackPaste(text: string): void {
    this.#events.unshift({ kind: 'paste', text, at: this.#host.clock.now() });
  }

  /** The characters that are waiting in a row, as after a paste. */
  takeCharacters(): string {
    const end = this.#events.findIndex((event) => event.kind !== 'key' || !isCharacter(event));
    const keys = this.#events.splice(0, end < 0 ? this.#events.length : end) as Key[];
    return keys.map(({ sequence }) => sequence).join('');
  }

  /** The whole lines of text that are waiting in a row. */
  takeLines(): string[] {
    const isEnter = (event: TerminalEvent): boolean => event.kind === 'key' && event.name === 'enter';
    const isText = (event: TerminalEvent): boolean =>
      event.kind === 'key' && (isCharacter(event) || event.name === 'tab');
    const other = this.#events.findIndex((event) => !isText(event) && !isEnter(event));
    const last = this.#events.slice(0, other < 0 ? undefined : other).findLastIndex(isEnter);
    const keys = this.#events.splice(0, last + 1) as (TerminalEvent & Key)[];
    return textOf(keys).split('\n').slice(0, -1);
  }

  /** Waits up to this long for more input. True, if some is waiting. */
  async hasInputWithin(milliseconds: number): Promise<boolean> {
    const { clock, ending } = this.#host;
    const end = clock.now() + milliseconds;
    for (;;) {
      // Whoever waits here paints the screen afterwards in any case.
      this.#events = this.#events.filter(({ kind }) => kind !== 'redraw');
      if (this.#events.length > 0) return true;
      if (clock.now() >= end || ending.aborted) return false;
      await this.wait(end - clock.now());
    }
  }

  /** The next waiting key that is no Space, if it is a character. */
  get nextCharacter(): string | undefined {
    const next = this.#events.find((event) => event.kind !== 'key' || event.name !== ' ');
    return next?.kind === 'key' && isCharacter(next) ? next.name : undefined;
  }

  /** Makes whatever is on the screen draw itself again, because something that it shows has changed. */
  redraw(): void {
    this.#receive({ kind: 'redraw' });
  }

  /** Until an event is waiting, the run is ended, or the time is up. */
  async wait(milliseconds = Infinity): Promise<void> {
    if (this.#events.length > 0 || this.#host.ending.aborted) return;
    let cancel: (() => void) | undefined;
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      if (milliseconds < Infinity) cancel = this.#host.clock.after(milliseconds, resolve);
    });
    cancel?.();
  }

  stopWaiting(): void {
    this.#wake();
  }

  write(text: string): void {
    if (text && !this.#isSuspending)
      this.#host.stdout.write(this.#display.fullFont === false ? inBasicFont(text) : text);
  }

  paint(buffer: CellBuffer): void {
    if (this.#isSuspending) return;
    const enter = this.#hasScreen ? '' : CANVAS.on + PASTE_MARKS.on + this.#mouse.on;
    const erase = this.#painted ? eraseLines(this.#lent) : this.#blankScreen();
    const drawn = erase + diff(this.#painted, buffer, this.#display);
    const { caret } = buffer;
    const hide = this.#showsCaret && (drawn || !caret) ? CARET.off : '';
    const show = caret && (drawn || !this.#showsCaret) ? moveTo(caret.x, caret.y) + CARET.on : '';
    this.write(enter + hide + drawn + show);
    this.#hasScreen = true;
    this.#showsCaret = caret !== undefined;
    this.#lent = [];
    this.#painted = buffer;
    this.#placed = buffer.placements;
  }

  /** Hands lines that were painted blank to a line editor, with the cursor at their start. The next paint erases them. */
  lend(top: number, count: number): void {
    this.write(moveTo(0, top) + CARET.on);
    this.#showsCaret = true;
    this.#lent = range(count).map((line) => top + line);
  }

  /** For a line editor that has written beyond the lines that it was lent. */
  forgetScreen(): void {
    this.#painted = undefined;
  }

  /** Does ahead of time the slow part of showing a picture in real pixels. */
  prepare(pixels: Pixels): void {
    this.#display.protocol?.prepare(pixels);
  }

  /**
   * In raw mode Ctrl-C and Ctrl-Z are only keys, and nobody would read them until the work was done. So the
   * terminal is given back for work that `isSlow`, and whenever there is no screen to lose.
   */
  interruptibly<T>(work: () => T, isSlow: boolean): T {
    if (!isSlow && this.#hasScreen) return work();
    this.#giveBack();
    try {
      return this.#host.interruptibly(work);
    } finally {
      this.#host.stdin.setRawMode?.(true);
    }
  }

  async close(): Promise<void> {
    this.#mayAsk = false;
    this.write(this.#leaveScreen());
    await new Promise<void>((resolve) => this.#queries.afterAnswers(resolve));
    this.#keyboard.stopWaiting();
    this.#giveBack();
    this.#host.stdin.destroy();
    setAmbiguousWide(false);
  }

  #giveBack(): void {
    this.write(this.#leaveScreen());
    this.#host.stdin.setRawMode?.(false);
  }

  /** Hands the terminal to the shell until `fg`. */
  #suspend(): void {
    const { platform, ending, stdout } = this.#host;
    if (platform === 'win32' || ending.aborted || this.#isSuspending) return;
    this.beforeSuspend();
    this.#giveBack();
    this.#isSuspending = true;
    // What is queued for a slow terminal must go out first, or the shell would get the game's screen.
    if (stdout.writableLength > 0) stdout.write('', () => this.#stop());
    else this.#stop();
  }

  #stop(): void {
    this.#isSuspending = false;
    if (this.#host.ending.aborted) return;
    this.#host.suspend(() => this.#host.stdin.setRawMode?.(true));
    this.#isQueryDue ||= this.#mayAsk && this.#queries.isOpen;
    this.#queries.forget();
    this.#startAfresh();
  }

  /** For a window that may have changed in any way. The size of its cells is asked again, if that matters. */
  #startAfresh(): void {
    this.write(this.#freePictures());
    this.#painted = undefined;
    this.#isQueryDue ||= this.#mayAsk && this.#display.protocol !== undefined;
    this.redraw();
  }

  #freePictures(): string {
    this.#placed = [];
    return this.#display.protocol?.freeAll() ?? '';
  }

  #blankScreen(): string {
    const hidden = this.#placed.map((placement) => this.#display.protocol?.hide(placement));
    const query = this.#isQueryDue ? this.#queries.ask() : '';
    this.#placed = [];
    this.#isQueryDue = false;
    return hidden.join('') + query + eraseLines(range(this.size.height));
  }

  #leaveScreen(): string {
    if (!this.#hasScreen) return '';
    this.#hasScreen = false;
    this.#showsCaret = true;
    this.#painted = undefined;
    // A terminal with no alternate screen would keep the cards in view.
    const erase = this.#freePictures() + eraseLines(range(this.size.height));
    return this.#mouse.off + PASTE_MARKS.off + erase + moveTo(0, 0) + CANVAS.off + CARET.on;
  }

  #react(input: KeyboardInput): void {
    if (input.kind === 'report') {
      const reports = this.#queries.hear(input);
      if (reports) void this.#learn(supportFrom(reports, this.size));
    } else if (input.kind === 'key' && input.name === 'ctrl-l') this.#startAfresh();
    else this.#receive(input);
  }

  async #learn(support: TerminalSupport): Promise<void> {
    const { graphics, isWide } = support;
    if (graphics && !this.#display.protocol) {
      const protocol =
        graphics.protocol === 'kitty'
          ? new (await import('./kitty.ts')).Kitty()
          : new (await import('./sixel.ts')).Sixel(graphics.colours);
      this.#display = { protocol, ...this.#display, fullFont: true };
    }
    if (!this.#mayAsk || JSON.stringify(support) === JSON.stringify(this.support)) return;
    this.support = support;
    setAmbiguousWide(isWide);
    // What was drawn for another size of cell may have reached beyond its own cells.
    this.#painted = undefined;
    this.redraw();
  }

  #receive(happening: TerminalInput): void {
    this.#events.push({ ...happening, at: this.#host.clock.now() });
    this.#wake();
  }
}
