import { EXIT, Stop } from '../../stop.ts';
import { cellClicked, drawFrame, type Frame } from './frame.ts';
import { type Click, type Input, isKey } from './keys.ts';
import { eraseAll, repaint } from './repaint.ts';
import type { Scene } from './scene.ts';
import type { Terminal } from './terminal.ts';
import type { Theme } from './theme.ts';

/** Keeps one game's scene painted, and deals with what can happen at any time: help, quit, resize. */
export class Screen {
  readonly #terminal: Terminal;
  readonly #theme: Theme;
  #scene: Scene;
  /** Undefined when what the terminal shows is unknown. */
  #frame: Frame | undefined;

  constructor(terminal: Terminal, theme: Theme, scene: Scene) {
    this.#terminal = terminal;
    this.#theme = theme;
    this.#scene = scene;
  }

  get scene(): Scene {
    return this.#scene;
  }

  /** The change is painted at the next wait. */
  update(change: Partial<Scene>): void {
    this.#scene = { ...this.#scene, ...change };
  }

  cellUnder({ x, y }: Click): number | undefined {
    return this.#frame && cellClicked(this.#frame, x, y);
  }

  /** Waits for a key or a click that is meant for the game. */
  async next(): Promise<Input> {
    for (;;) {
      const input = await this.#step();
      if (input) return input;
    }
  }

  /** Lets time pass, and drops the game's keys. The wait goes on for as long as the board is covered. */
  async wait(milliseconds: number): Promise<void> {
    const until = performance.now() + milliseconds;
    do await this.#step(Math.max(0, until - performance.now()));
    while (performance.now() < until || this.#isCovered());
  }

  #isCovered(): boolean {
    return this.#scene.overlay !== undefined || this.#frame?.tooSmall === true;
  }

  async #step(timeout?: number): Promise<Input | undefined> {
    this.#paint();
    const event = await this.#terminal.next(this.#isCovered() ? undefined : timeout);
    if (event?.kind === 'key' || event?.kind === 'click') return this.#intercept(event) ? undefined : event;
    if (event?.kind === 'suspend') this.#terminal.suspend();
    if (event) this.#frame = undefined;
    return undefined;
  }

  #intercept(input: Input): boolean {
    const { overlay, phase } = this.#scene;
    // A finished game has nothing to lose, so leaving it needs no question.
    const leaves =
      overlay === 'quit' ? isKey(input, 'y', 'q') : !overlay && phase === 'end' && isKey(input, 'q');
    if (leaves) throw new Stop(EXIT.done);

    if (overlay) this.update({ overlay: undefined });
    else if (isKey(input, 'q')) this.update({ overlay: 'quit' });
    else if (isKey(input, '?')) this.update({ overlay: 'help' });
    else if (phase === 'end' && isKey(input, 'tab')) this.update({ secondPage: !this.#scene.secondPage });
    else return this.#frame?.tooSmall === true;
    return true;
  }

  #paint(): void {
    const { size } = this.#terminal;
    const frame = drawFrame(this.#scene, size, this.#theme);
    this.#terminal.useScreen(true);
    this.#terminal.write(
      (this.#frame ? '' : eraseAll(size.height)) + repaint(this.#frame?.lines ?? [], frame.lines),
    );
    this.#frame = frame;
  }
}
