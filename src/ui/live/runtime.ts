// The one impure part of the screens: it feeds them events, and paints what they draw.

import { setImmediate } from 'node:timers/promises';
import { inputEnded } from '../../game/stop.ts';
import type { CellBuffer } from '../../terminal/cells.ts';
import type { Clock } from '../../terminal/host.ts';
import { type Click, isCharacter, type Key } from '../../terminal/keys.ts';
import type { Paste } from '../../terminal/pastes.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import type { Services } from '../menu-front-ends.ts';
import { LaterValues } from './later-values.ts';
import type { Input, Screen, ScreenEvent, Step, Window } from './screens/events.ts';
import {
  doubtEndsAt,
  muteAfter,
  type Presses,
  pastMute,
  withLast,
  withMute,
  withoutRepeats,
} from './screens/presses.ts';
import type { Theme } from './theme.ts';

type AnyScreen<Model extends Window> = Pick<
  Screen<Model, unknown>,
  'view' | 'takesLines' | 'takesPasteWhole' | 'ignoresAlt' | 'hasText'
>;

export class Runtime {
  /** For work that must not delay a frame. */
  afterFrame = (): void => {};
  readonly #terminal: Terminal;
  readonly #services: Services;
  readonly #realClock: Clock;
  readonly #currentTheme: () => Theme;
  /** These go by the real clock, because the play clock stands still under a menu. */
  #presses: Presses = {};
  /** Inputs that are no repeats, and that no screen has used yet. */
  readonly #ready: Input[] = [];
  readonly #later = new LaterValues(() => this.#terminal.stopWaiting());

  constructor(terminal: Terminal, services: Services, realClock: Clock, currentTheme: () => Theme) {
    this.#terminal = terminal;
    this.#services = services;
    this.#realClock = realClock;
    this.#currentTheme = currentTheme;
  }

  get window(): Window {
    return { size: this.#terminal.size, theme: this.#currentTheme() };
  }

  /** Runs a screen from its `first` step until it replies. It is painted only when no event is waiting. */
  async run<Model extends Window, Answer>(
    screen: Screen<Model, Answer>,
    first: Step<Model, Answer>,
  ): Promise<{ model: Model; reply: Answer }> {
    const { clock } = this.#services;
    // Lets Ctrl-C arrive, even in the middle of a pasted game.
    await setImmediate();
    if (first.mute) this.#presses = withMute(this.#presses, first.mute, this.#realClock.now());
    let { model, reply } = first;
    while (!reply) {
      model = screen.refresh(model, this.#later.ifReady);
      if (screen.isCovered) clock.setRunning(!screen.isCovered(model));
      const wakesAt = screen.wakesAt?.(model) ?? Infinity;
      const event = this.#nextEvent(screen, model, wakesAt);
      if (event) ({ model, reply } = this.#update(screen, model, event));
      else await this.#paintAndWait(screen.view(model), wakesAt);
    }
    return { model, reply };
  }

  /** The event is stamped with the real time, because the play clock stands still under a menu. `#update` converts it. */
  #nextEvent<Model extends Window>(
    screen: AnyScreen<Model>,
    model: Model,
    wakesAt: number,
  ): ScreenEvent | undefined {
    const at = this.#realClock.now();
    if (!isSameWindow(model, this.window)) return { kind: 'window', ...this.window, at };
    const input = this.#nextInput(screen, model);
    if (input) return input;
    if (this.#services.clock.now() >= wakesAt) return { kind: 'tick', at };
    const notices = this.#services.notices.take(model.theme.words);
    return notices.length > 0 ? { kind: 'notices', notices, at } : undefined;
  }

  #update<Model extends Window, Answer>(
    screen: Screen<Model, Answer>,
    model: Model,
    event: ScreenEvent,
  ): Step<Model, Answer> {
    const step = screen.update(model, { ...event, at: this.#services.clock.timeAt(event.at) });
    const mute = step.mute ?? (event.kind === 'key' && event.isClicked ? muteAfter(event) : undefined);
    if (mute) this.#presses = withMute(this.#presses, mute, event.at);
    if (step.isUnused && (event.kind === 'key' || event.kind === 'click')) this.#ready.unshift(event);
    return step;
  }

  async #paintAndWait(buffer: CellBuffer, wakesAt: number): Promise<void> {
    this.#terminal.paint(buffer);
    const untilWake = wakesAt - this.#services.clock.now();
    const untilDoubtEnds = (doubtEndsAt(this.#presses) ?? Infinity) - this.#realClock.now();
    const woken = this.#terminal.wait(Math.ceil(Math.min(untilWake, untilDoubtEnds)));
    this.afterFrame();
    this.#later.load();
    await woken;
  }

  /** Gives a screen a click that has come while the line editor had the terminal. */
  click<Model extends Window, Answer>(
    screen: Screen<Model, Answer>,
    model: Model,
    click: Click & { at: number },
  ): Step<Model, Answer> {
    return this.#update(
      screen,
      model,
      inputFor(click, this.#terminal, () => screen.view(model)),
    );
  }

  /** For the Enter that has ended a typed line, so that its double does nothing on the next screen. */
  noteEnter(at: number): void {
    const enter = { kind: 'key', name: 'enter', isCharacter: false, at } as const;
    this.#presses = withMute(withLast(enter), muteAfter(enter), at);
  }

  /** The terminal's next key, click or paste that this screen has a use for. */
  #take<Model extends Window>(
    screen: AnyScreen<Model>,
    model: Model,
  ): ((Key | Click | Paste) & { at: number }) | undefined {
    for (;;) {
      const taken = this.#terminal.take();
      const isCtrlD = taken?.kind === 'key' && taken.name === 'ctrl-d';
      if (taken?.kind === 'end' || (isCtrlD && !screen.hasText?.(model))) throw inputEnded();
      if (taken?.kind === 'key' && taken.altKey && screen.ignoresAlt?.(model, taken.altKey))
        this.#terminal.take();
      else if (taken?.kind === 'paste' && !screen.takesPasteWhole?.(model, taken.text))
        this.#terminal.typeOut(taken);
      else if (taken?.kind !== 'redraw' && !isCtrlD) return taken;
    }
  }

  #nextInput<Model extends Window>(screen: AnyScreen<Model>, model: Model): ScreenEvent | undefined {
    for (;;) {
      const ready = this.#ready.shift();
      if (ready) {
        const { presses, counts } = pastMute(this.#presses, ready);
        this.#presses = presses;
        if (counts) return ready;
        if (presses.muted?.isRenewed) return { kind: 'tap', at: ready.at };
        continue;
      }
      const taken = this.#take(screen, model);
      if (taken?.kind === 'paste') return taken;
      const input = taken && inputFor(taken, this.#terminal, () => screen.view(model));
      if (input?.kind === 'key' && !input.isClicked && screen.takesLines?.(model)) {
        this.#presses = withLast(input);
        return input;
      }
      const { presses, inputs } = withoutRepeats(
        this.#presses,
        input ?? { kind: 'tick', at: this.#realClock.now() },
      );
      this.#presses = presses;
      this.#ready.push(...inputs);
      if (!input && inputs.length === 0) return undefined;
    }
  }
}

function isSameWindow(a: Window, b: Window): boolean {
  return a.size.width === b.size.width && a.size.height === b.size.height && a.theme === b.theme;
}

function inputFor(taken: (Key | Click) & { at: number }, terminal: Terminal, shown: () => CellBuffer): Input {
  const { at } = taken;
  if (taken.kind === 'key') {
    const nextCharacter = taken.name === ' ' ? terminal.nextCharacter : undefined;
    return {
      kind: 'key',
      name: taken.name,
      isCharacter: isCharacter(taken),
      isPasted: taken.isPasted,
      nextCharacter,
      at,
    };
  }
  const target = shown().targetAt(taken.x, taken.y);
  return typeof target === 'string'
    ? { kind: 'key', name: target, isCharacter: false, isClicked: true, at }
    : { kind: 'click', cell: target, at };
}
