// Runs the whole program in this process, on a clock that moves only when a test says so.
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import chalk from 'chalk';
import { onTestFinished, vi } from 'vitest';
import { runToExit } from '../../src/cli/commands.ts';
import { Stop } from '../../src/game/stop.ts';
import { COMMAND, words } from './command.ts';
import { freshHome } from './home.ts';
import { beingDrawn, drawHere } from './pictures.ts';
import { clickAt, KEYS, Screen } from './screen.ts';

class FakeClock {
  time = 0;
  timers = new Set();

  constructor(start = new Date(2026, 11, 25, 18)) {
    this.start = start;
  }

  now = () => this.time;
  date = () => new Date(this.start.getTime() + this.time);
  after = (milliseconds, callback) => {
    const timer = { at: this.time + milliseconds, callback };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  };
}

const sink = (take) =>
  new Writable({
    write(chunk, _, done) {
      take(String(chunk));
      done();
    },
  });

function fakeHost({ env, date, ...rest } = {}) {
  const ending = new AbortController();
  const signals = new EventEmitter();
  return {
    stdin: new PassThrough(),
    stdout: sink(() => {}),
    stderr: sink(() => {}),
    env: { LANG: 'C.UTF-8', ...env },
    platform: 'linux',
    nodeVersion: '20.20.0',
    cwd: process.cwd(),
    root: join(COMMAND, '../..'),
    clock: new FakeClock(date),
    ending: ending.signal,
    interrupt: () => ending.abort(new Stop('SIGINT')),
    suspend: (onReturn) => onReturn(),
    onSignal: (signal, listener) => signals.on(signal, listener),
    signals,
    systemLanguages: async () => [],
    drawPicture: drawHere,
    interruptibly: (work) => work(),
    ...rest,
  };
}

/** As through pipes. `input` is text, or a list of lines. */
export async function piped(args, input = '', env = {}, options = {}) {
  let [stdout, stderr] = ['', ''];
  const streams = {
    stdout: sink((text) => {
      stdout += text;
    }),
    stderr: sink((text) => {
      stderr += text;
    }),
  };
  const host = fakeHost({ env, ...streams, ...options });
  host.stdin.end(Array.isArray(input) ? input.map((line) => `${line}\n`).join('') : input);
  const status = await runToExit(words(args), host);
  return { status, stdout, stderr, lines: stdout.split('\n') };
}

/** As through pipes, with a player who gets what was said since the last prompt, and types a line. */
export async function conversing(args, reply, env = {}, options = {}) {
  let [all, unheard] = ['', ''];
  const stdout = sink((text) => {
    all += text;
    unheard += text;
    if (text.endsWith('\n')) return;
    host.stdin.write(`${reply(unheard)}\n`);
    unheard = '';
  });
  const host = fakeHost({ env, stdout, ...options });
  // A terminal does its own echoing.
  Object.assign(host.stdin, { isTTY: true });
  host.env.MEMORY_GAME_HOME ??= freshHome().path;
  return { status: await runToExit(words(args), host), stdout: all };
}

/** As on a terminal. With the usual 16 colours, cards are text. */
export class App extends Screen {
  exitCode: number | undefined;

  // biome-ignore-start lint/complexity/noThisInStatic: a subclass opens one of its own kind
  static async open(args = '', options = {}) {
    const app = new this(args, options);
    onTestFinished(() => app.host.interrupt());
    return app.settle();
  }
  // biome-ignore-end lint/complexity/noThisInStatic: see above

  constructor(args, { columns = 80, rows = 24, colours = 1, home = freshHome(), env, ...options }) {
    super(columns, rows, { convertEol: true });
    chalk.level = colours;
    this.home = home;
    const [stdout, stderr] = [sink((text) => this.show(text)), sink((text) => this.show(text))];
    this.host = fakeHost({ env: { ...home.env, ...env }, stdout, stderr, cwd: home.path, ...options });
    Object.assign(stdout, { isTTY: true, columns, rows });
    Object.assign(this.host.stdin, { isTTY: true });
    this.terminal.onData((answer) => this.answer(answer));
    runToExit(words(args), this.host).then((code) => {
      this.exitCode = code;
    });
  }

  /** What the terminal says when it is asked about itself. */
  answer(text) {
    this.host.stdin.write(text);
  }

  /** Until the program waits for a key or for the clock. */
  async settle() {
    const isBusy = () => process.getActiveResourcesInfo().includes('Immediate');
    do {
      do await setImmediate();
      while (isBusy());
      await vi.dynamicImportSettled();
      if (beingDrawn.size > 0) await Promise.all(beingDrawn).then(() => this.settle());
    } while (isBusy());
    return this;
  }

  /** All at once, as in a paste. */
  type(keys) {
    this.host.stdin.write(keys);
    return this.settle();
  }

  /** As a terminal sends a paste that it marks. */
  paste(text) {
    return this.press(`\x1b[200~${text.replaceAll('\n', '\r')}\x1b[201~`);
  }

  /** One after another, each followed by a pause in which nothing counts as doubled. */
  async press(...keys) {
    for (const key of keys) {
      const next = await this.type(key);
      await next.wait(750);
    }
    return this;
  }

  /** Moves along a menu, or along the end screen's offers, to the entry that starts with this name. */
  async select(name) {
    for (let step = 0; !new RegExp(`^${name}`).test(this.selected); step++) {
      if (step > 30) throw new Error(`No entry ${name}:\n${this.text}`);
      await this.type(KEYS.right);
    }
    return this;
  }

  /** Selects and takes one entry after another. */
  async choose(...names) {
    for (const name of names) {
      await this.select(name);
      await this.press('\r');
    }
    return this;
  }

  /** Takes every pair of a live game that has had no flip, by reading its stored cards. */
  async win(rowFirst = false) {
    await this.type('1 1\r');
    const { columns, cards } = JSON.parse(
      readFileSync(
        this.home.files().findLast((path) => path.includes('unfinished')),
        'utf8',
      ),
    ).deal;
    const rank = (cell) => (cards[cell].value === cards[0].value ? -1 : cards[cell].value);
    const cells = [...cards.keys()].sort((a, b) => rank(a) - rank(b)).slice(1);
    const typed = cells.map((cell) => [(cell % columns) + 1, Math.floor(cell / columns) + 1]);
    return this.press(
      typed.map((place) => `${(rowFirst ? place.toReversed() : place).join(' ')}\r`).join(''),
    );
  }

  /** As `press`, with one typed position after another. */
  flip(...places) {
    return this.press(...places.map((place) => `${place}\r`));
  }

  click(x, y) {
    return this.type(clickAt(x, y));
  }

  /** Clicks on one text after another, each followed by a pause in which nothing counts as doubled. */
  async clickOn(...texts) {
    for (const text of texts) {
      if (!this.text.includes(text)) throw new Error(`No ${text} to click on:\n${this.text}`);
      await this.press(clickAt(...this.find(text)));
    }
    return this;
  }

  async wait(milliseconds) {
    const { clock } = this.host;
    const end = clock.time + milliseconds;
    for (;;) {
      const [timer] = [...clock.timers].sort((a, b) => a.at - b.at);
      if (!timer || timer.at > end) break;
      clock.timers.delete(timer);
      clock.time = Math.max(clock.time, timer.at);
      timer.callback();
      await this.settle();
    }
    clock.time = end;
    return this;
  }

  resize(columns, rows) {
    this.terminal.resize(columns, rows);
    Object.assign(this.host.stdout, { columns, rows }).emit('resize');
    return this.settle();
  }
}
