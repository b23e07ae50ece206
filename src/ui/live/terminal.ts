import { EXIT, InputEnded, Stop } from '../../stop.ts';
import { type Input, isKey, listenForInput } from './keys.ts';
import type { Size } from './layout.ts';

// The alternate screen, no cursor, no wrapping, and mouse reports; then the same undone.
const TAKE_SCREEN = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h';
const RETURN_SCREEN = '\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l';

export type TerminalEvent = Input | { readonly kind: 'resize' } | { readonly kind: 'suspend' };

/** Owns the keyboard for the whole run, so that no key is lost between one question and the next. */
export class Terminal {
  readonly #ending: AbortSignal;
  readonly #events: TerminalEvent[] = [];
  #wake: () => void = () => {};
  #inputEnded = false;
  #hasScreen = false;

  constructor(ending: AbortSignal) {
    this.#ending = ending;
    const receive = (event: TerminalEvent): void => {
      this.#events.push(event);
      this.#wake();
    };
    const end = (): void => {
      this.#inputEnded = true;
      this.#wake();
    };
    ending.addEventListener('abort', () => this.#wake());
    process.stdout.on('resize', () => receive({ kind: 'resize' }));
    process.stdin.on('end', end).on('error', end).setRawMode(true);
    listenForInput(process.stdin, receive);
  }

  get size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  write(text: string): void {
    if (text) process.stdout.write(text);
  }

  /** The next event, or undefined once `timeout` milliseconds have passed. Throws on a way out. */
  async next(timeout?: number): Promise<TerminalEvent | undefined> {
    if (this.#events.length === 0 && !this.#inputEnded && !this.#ending.aborted) await this.#sleep(timeout);
    this.#ending.throwIfAborted();
    const event = this.#events.shift();
    if (!event && this.#inputEnded) throw new InputEnded();
    if (event?.kind !== 'key') return event;
    if (isKey(event, 'ctrl-c')) throw new Stop(EXIT.SIGINT);
    if (isKey(event, 'ctrl-d')) throw new InputEnded();
    return isKey(event, 'ctrl-z') ? { kind: 'suspend' } : event;
  }

  putBack(input: Input): void {
    this.#events.unshift(input);
  }

  useScreen(wanted: boolean): void {
    if (wanted !== this.#hasScreen) this.write(wanted ? TAKE_SCREEN : RETURN_SCREEN);
    this.#hasScreen = wanted;
  }

  /** Hands the terminal to the shell, and returns after `fg`. */
  suspend(): void {
    if (process.platform === 'win32') return;
    this.useScreen(false);
    process.stdin.setRawMode(false);
    // The whole process group must stop, or a shell that is waiting for npx would not come back.
    process.kill(0, 'SIGTSTP');
    process.stdin.setRawMode(true);
    // A stopped process is not told that the window changed. This makes Node read its size again.
    process.kill(process.pid, 'SIGWINCH');
  }

  close(): void {
    this.useScreen(false);
    process.stdin.setRawMode(false).destroy();
  }

  #sleep(timeout?: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = timeout === undefined ? undefined : setTimeout(resolve, timeout);
      this.#wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
