// Runs a program in a real pty, and reads its screen from a headless terminal.
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { COMMAND, environment, temporaryFolder, words } from './command.ts';

export const KEYS = { up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D', escape: '\x1b' };

/** Waits until a press no longer counts as a double. */
export const pause = () => sleep(500);

export class Session {
  output = '';
  exitCode: number | undefined;
  /** A game on a terminal is stored, and must not land among the developer's own. */
  home = temporaryFolder();

  static game(args, options = {}) {
    return new Session(process.execPath, [...(options.nodeArgs ?? []), COMMAND, ...words(args)], options);
  }

  constructor(program, args, { columns = 80, rows = 24, env = {} } = {}) {
    this.terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.child = pty.spawn(program, args, {
      name: env.TERM ?? 'xterm-256color',
      cols: columns,
      rows,
      env: environment({ MEMORY_GAME_HOME: this.home, ...env }),
    });
    this.child.onData((data) => {
      this.output += data;
      this.terminal.write(data);
    });
    this.child.onExit(({ exitCode, signal }) => {
      this.exitCode = signal ? -signal : exitCode;
    });
  }

  /** The visible lines, or with `normal` the shell's screen and its scrollback. */
  lines(which = 'active') {
    const buffer = this.terminal.buffer[which];
    const all = Array.from({ length: buffer.length }, (_, y) =>
      buffer.getLine(y).translateToString(true, 0, this.terminal.cols),
    );
    return which === 'active' ? all.slice(buffer.baseY) : all;
  }

  get text() {
    return this.lines().join('\n');
  }

  type(keys) {
    this.child.write(keys);
    return this;
  }

  click(x, y) {
    return this.type(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
  }

  resize(columns, rows) {
    this.terminal.resize(columns, rows);
    this.child.resize(columns, rows);
    return this;
  }

  /** Waits for a condition, and then for the output to rest. */
  async until(condition, what) {
    for (const deadline = Date.now() + 30_000; !condition(); await sleep(5)) {
      if (Date.now() > deadline) throw new Error(`Never saw ${what}:\n${this.text}`);
    }
    for (let length = -1; length !== this.output.length; await sleep(15)) length = this.output.length;
    await new Promise((parsed) => this.terminal.write('', parsed));
  }

  async sees(text) {
    await this.until(
      () => (typeof text === 'string' ? this.text.includes(text) : text.test(this.text)),
      text,
    );
  }

  async exit() {
    await this.until(() => this.exitCode !== undefined, 'the exit');
    return this.exitCode;
  }

  end() {
    if (this.exitCode === undefined) this.child.kill('SIGKILL');
    rmSync(this.home, { recursive: true, force: true, maxRetries: 3 });
  }
}
