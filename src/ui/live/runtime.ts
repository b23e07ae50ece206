// The one impure part of the live screens: it feeds them events, and paints what they draw.

import { setImmediate } from 'node:timers/promises';
import type { PlayClock } from '../../game/play.ts';
import { inputEnded } from '../../game/stop.ts';
import type { Preferences } from '../../history/preferences.ts';
import { isCharacter } from '../../terminal/keys.ts';
import type { Terminal, TerminalEvent } from '../../terminal/terminal.ts';
import { toAscii } from '../../text/keyboards.ts';
import type { Notice } from '../menus.ts';
import type { Words } from '../words/english.ts';
import type { Cue, Event, Reply } from './screens/events.ts';
import { isCovered, type Stage, update, view, wakesAt, withNotices } from './screens/stage.ts';
import type { Theme } from './theme.ts';

/** What the app lends to the full-screen front end. */
export interface Services {
  readonly clock: PlayClock;
  readonly notices: { take(words: Words): Notice[]; tell(text: string): void };
  readonly preferences: {
    readonly current: Preferences;
    change(edit: (old: Preferences) => Preferences): void;
  };
}

export class Runtime {
  readonly #notices: Services['notices'];
  readonly #terminal: Terminal;
  readonly #clock: PlayClock;
  readonly #currentTheme: () => Theme;
  /** Events that go ahead of the terminal's. */
  readonly #posted: Event[] = [];

  constructor(terminal: Terminal, { clock, notices }: Services, currentTheme: () => Theme) {
    this.#notices = notices;
    this.#currentTheme = currentTheme;
    this.#terminal = terminal;
    this.#clock = clock;
  }

  /** For a cue that needs no reply, and may come at any time. */
  post(cue: Cue): void {
    this.#posted.push({ ...cue, at: this.#clock.now() });
    this.#terminal.stopWaiting();
  }

  /** Runs a stage until it replies. It is painted only when no event is waiting. */
  async run(first: Stage, cue?: Cue): Promise<{ stage: Stage; reply: Reply }> {
    // Lets Ctrl-C arrive, even in the middle of a pasted game.
    await setImmediate();
    let stage = first;
    let event: Event | undefined = cue ? { ...cue, at: this.#clock.now() } : this.#nextEvent(stage);
    for (; ; event = this.#nextEvent(stage)) {
      if (event) {
        const { model, reply, unused } = update(stage, event);
        stage = model;
        if (unused) this.#posted.unshift(event);
        if (reply) return { stage, reply };
      }
      this.#clock.setRunning(!isCovered(stage));
      if (event) continue;
      stage = withNotices(stage, this.#notices.take(stage.theme.words));
      this.#terminal.paint(view(stage));
      const wake = wakesAt(stage);
      await this.#terminal.wait(wake === undefined ? undefined : Math.ceil(wake - this.#clock.now()));
    }
  }

  #nextEvent(stage: Stage): Event | undefined {
    const { size } = this.#terminal;
    const at = this.#clock.now();
    const theme = this.#currentTheme();
    if (size.width !== stage.size.width || size.height !== stage.size.height || theme !== stage.theme)
      return { kind: 'window', size, theme, at };
    const posted = this.#posted.shift();
    if (posted) return posted;
    const taken = this.#terminal.take();
    if (taken) return this.#eventFor(taken, stage);
    return at >= (wakesAt(stage) ?? Infinity) ? { kind: 'tick', at } : undefined;
  }

  #eventFor(taken: TerminalEvent, stage: Stage): Event {
    const at = this.#clock.timeAt(taken.at);
    if (taken.kind === 'key')
      return { kind: 'key', name: toAscii(taken.name), isCharacter: isCharacter(taken), at };
    if (taken.kind === 'click') {
      const target = view(stage).targetAt(taken.x, taken.y);
      return typeof target === 'string'
        ? { kind: 'key', name: target, isCharacter: false, at }
        : { kind: 'click', cell: target, at };
    }
    if (taken.kind === 'end') throw inputEnded();
    return { kind: 'window', size: stage.size, theme: stage.theme, at };
  }
}
