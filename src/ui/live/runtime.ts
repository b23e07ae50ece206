// The one impure part of the screens: it feeds them events, and paints what they draw.

import { setImmediate } from 'node:timers/promises';
import { inputEnded } from '../../game/stop.ts';
import type { CellBuffer } from '../../terminal/cells.ts';
import type { Clock } from '../../terminal/host.ts';
import { type Click, isCharacter, type Key } from '../../terminal/keys.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import type { Services } from '../front-end.ts';
import type { Notice } from '../menus.ts';
import type { Input, Screen, ScreenEvent, Window } from './screens/events.ts';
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

type AnyScreen<Model extends Window> = Pick<Screen<Model, never, unknown>, 'view' | 'takesLines'>;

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

  constructor(terminal: Terminal, services: Services, realClock: Clock, currentTheme: () => Theme) {
    this.#terminal = terminal;
    this.#services = services;
    this.#realClock = realClock;
    this.#currentTheme = currentTheme;
  }

  get window(): Window {
    return { size: this.#terminal.size, theme: this.#currentTheme() };
  }

  /** Runs a screen until it replies. It is painted only when no event is waiting. The `inbox` goes before any key. */
  async run<Model extends Window, Own extends { kind: string }, Answer>(
    screen: Screen<Model, Own, Answer>,
    first: Model,
    inbox: Own[],
  ): Promise<{ model: Model; reply: Answer }> {
    const { clock } = this.#services;
    // Lets Ctrl-C arrive, even in the middle of a pasted game.
    await setImmediate();
    for (let model = first; ; ) {
      if (screen.isCovered) clock.setRunning(!screen.isCovered(model));
      const wake = screen.wakesAt?.(model) ?? Infinity;
      const message = this.#windowChange(model) ?? inbox.shift();
      const input = message ? undefined : this.#nextInput(screen, model);
      const happening =
        message ?? input ?? (clock.now() >= wake ? ({ kind: 'tick' } as const) : this.#notices(model));
      if (!happening) {
        this.#terminal.paint(screen.view(model));
        const doubtEnds = (doubtEndsAt(this.#presses) ?? Infinity) - this.#realClock.now();
        const woken = this.#terminal.wait(Math.ceil(Math.min(wake - clock.now(), doubtEnds)));
        this.afterFrame();
        await woken;
        continue;
      }
      const realTime = input?.at ?? this.#realClock.now();
      const step = screen.update(model, { ...happening, at: clock.timeAt(realTime) } as ScreenEvent<Own>);
      const mute = step.mute ?? (input?.kind === 'key' && input.isClicked ? muteAfter(input) : undefined);
      if (mute) this.#presses = withMute(this.#presses, mute, realTime);
      if (step.isUnused && input) this.#ready.unshift(input);
      model = step.model;
      if (step.reply) return { model, reply: step.reply };
    }
  }

  /** For the Enter that has ended a typed line, so that its double does nothing on the next screen. */
  noteEnter(at: number): void {
    const enter = { kind: 'key', name: 'enter', isCharacter: false, at } as const;
    this.#presses = withMute(withLast(enter), muteAfter(enter), at);
  }

  #windowChange({ size, theme }: Window): ({ kind: 'window' } & Window) | undefined {
    const now = this.window;
    const isSame = now.size.width === size.width && now.size.height === size.height && now.theme === theme;
    return isSame ? undefined : { kind: 'window', ...now };
  }

  #notices({ theme }: Window): { kind: 'notices'; notices: Notice[] } | undefined {
    const notices = this.#services.notices.take(theme.words);
    return notices.length > 0 ? { kind: 'notices', notices } : undefined;
  }

  #nextInput<Model extends Window>(screen: AnyScreen<Model>, model: Model): Input | undefined {
    for (;;) {
      const ready = this.#ready.shift();
      if (ready) {
        const { presses, counts } = pastMute(this.#presses, ready);
        this.#presses = presses;
        if (counts) return ready;
        continue;
      }
      const taken = this.#terminal.take();
      if (taken?.kind === 'end') throw inputEnded();
      if (taken?.kind === 'redraw') continue;
      const input = taken && inputFor(taken, () => screen.view(model));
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

function inputFor(taken: (Key | Click) & { at: number }, shown: () => CellBuffer): Input {
  const { at } = taken;
  if (taken.kind === 'key') return { kind: 'key', name: taken.name, isCharacter: isCharacter(taken), at };
  const target = shown().targetAt(taken.x, taken.y);
  return typeof target === 'string'
    ? { kind: 'key', name: target, isCharacter: false, isClicked: true, at }
    : { kind: 'click', cell: target, at };
}
