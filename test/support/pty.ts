// Runs a program in a real pty.
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import pty from '@lydell/node-pty';
import { COMMAND, environment, temporaryFolder, words } from './command.ts';
import { Screen } from './screen.ts';

export class Pty extends Screen {
  exitCode: number | undefined;
  /** A game on a terminal is stored, and must not land among the developer's own. */
  home = temporaryFolder();

  static game(args, options = {}) {
    return new Pty(process.execPath, [COMMAND, ...words(args)], options);
  }

  constructor(program, args, { columns = 80, rows = 24, env = {}, answers } = {}) {
    super(columns, rows);
    this.child = pty.spawn(program, args, {
      name: env.TERM ?? 'xterm',
      cols: columns,
      rows,
      env: environment({ MEMORY_GAME_HOME: this.home, ...env }),
    });
    this.child.onData((data) => this.show(data));
    this.terminal.onData(
      (answer) =>
        this.exitCode === undefined && this.child.write(answer.endsWith('c') ? (answers ?? answer) : answer),
    );
    this.child.onExit(({ exitCode, signal }) => {
      this.exitCode = signal ? -signal : exitCode;
    });
  }

  type(keys) {
    this.child.write(keys);
    return this;
  }

  resize(columns, rows) {
    this.terminal.resize(columns, rows);
    this.child.resize(columns, rows);
    return this;
  }

  /** Waits for a condition, and then for the output to rest. */
  async until(condition, what) {
    for (const deadline = Date.now() + 15_000; !condition(); await sleep(5)) {
      if (Date.now() > deadline) throw new Error(`Never saw ${what}:\n${this.text}`);
    }
    for (let length = -1; length !== this.output.length; await sleep(15)) length = this.output.length;
    return this;
  }

  sees(text) {
    return this.until(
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
