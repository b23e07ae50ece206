// Connects the program to the real process: its streams, clock, signals and exit code.
import { closeSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isatty } from 'node:tty';
import { runInNewContext } from 'node:vm';
import { EXIT_CODES, runToExit } from './cli/commands.ts';
import { failure, Stop } from './game/stop.ts';
import { Painter } from './pictures/painter.ts';
import type { Host } from './terminal/host.ts';
import { askSystemLanguages } from './terminal/system-languages.ts';
import { errorCode } from './text/errors.ts';

// Whatever ends the run from outside aborts this, so each way out unwinds through the same clean-up.
const ending = new AbortController();
const interrupt = (): void => ending.abort(new Stop('SIGINT'));

for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM'] as const) {
  process.on(signal, () => ending.abort(new Stop(signal)));
}
process.on('uncaughtException', (error) => ending.abort(error));
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  const readerLeft = error.code === 'EPIPE' || error.code === 'ECONNRESET';
  ending.abort(readerLeft ? new Stop('quit') : failure(`can't write the output: ${error.message}`));
});
// A broken stderr leaves nowhere to report it.
process.stderr.on('error', () => {});

// Node crashes on exit if a terminal that it started with has hung up, unless that terminal is closed.
const terminals = [0, 1, 2].filter(isatty);
process.on('exit', () => {
  for (const hungUp of terminals.filter((descriptor) => !isatty(descriptor))) {
    closeSync(hungUp);
    process.exitCode = EXIT_CODES.SIGHUP;
  }
});

let suspendedSeconds = 0;

/** Runs `work` with these signals doing what they do by default. A handler would have to wait for JavaScript to run. */
function withoutHandlers<T>(signals: readonly NodeJS.Signals[], work: () => T): T {
  const handlers = signals.map((signal) => ({ signal, listeners: process.listeners(signal) }));
  for (const signal of signals) process.removeAllListeners(signal);
  try {
    return work();
  } finally {
    for (const { signal, listeners } of handlers)
      for (const listener of listeners) process.on(signal, listener);
  }
}

/** Stops this process, or with `pid` 0 its whole group, and leaves that time off the clock. */
function stop(pid: number, onReturn?: () => void): void {
  withoutHandlers(['SIGHUP', 'SIGTERM', 'SIGTSTP'], () => {
    const before = process.uptime();
    process.kill(pid, 'SIGTSTP');
    onReturn?.();
    suspendedSeconds += process.uptime() - before;
  });
  // A stopped process is not told that the window changed. This makes Node read its size again.
  process.kill(process.pid, 'SIGWINCH');
}

// The dialogues have no screen to give back, so there Ctrl-Z only has to stop the clock.
let onStopSignal = (): void => stop(process.pid);
if (process.platform !== 'win32') process.on('SIGTSTP', () => onStopSignal());

// Unlike a signal's handler, the vm module can break into JavaScript at any point.
function interruptibly<T>(work: () => T): T {
  try {
    return withoutHandlers(['SIGTSTP'], () => runInNewContext('work()', { work }, { breakOnSigint: true }));
  } catch (error) {
    if (errorCode(error) === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') interrupt();
    throw error;
  }
}

/** The working folder may have been deleted. Files in it are then simply not found. */
function workingFolder(): string {
  try {
    return process.cwd();
  } catch {
    // A shell leaves PWD empty or relative if it has lost the folder too, and Node would then ask for it again.
    return resolve('/', process.env.PWD ?? '');
  }
}

const root = dirname(import.meta.dirname);
const painter = new Painter(root);

const host: Host = {
  // Opening stdin takes time, and some commands never read it.
  get stdin() {
    return process.stdin;
  },
  stdout: process.stdout,
  stderr: process.stderr,
  env: process.env,
  platform: process.platform,
  nodeVersion: process.versions.node,
  get cwd() {
    return workingFolder();
  },
  root,
  systemLanguages: askSystemLanguages,
  drawPicture: (order) => painter.draw(order),
  clock: {
    now: () => (process.uptime() - suspendedSeconds) * 1000,
    date: () => new Date(),
    after(milliseconds, callback) {
      const timer = setTimeout(callback, milliseconds);
      return () => clearTimeout(timer);
    },
  },
  ending: ending.signal,
  interrupt,
  // The whole group must stop, or a shell that is waiting for npx would not come back.
  suspend: (onReturn) => stop(0, onReturn),
  onSignal(signal, listener) {
    if (signal === 'SIGTSTP') onStopSignal = listener;
    else process.on(signal, listener);
  },
  interruptibly,
};

runToExit(process.argv.slice(2), host).then((code) => {
  process.exitCode = code;
  if (!ending.signal.aborted) return;
  // A signal cuts a write to a slow terminal short. The rest is queued, and so is all that restores the terminal.
  if (process.stdout.isTTY) process.stdout.write('', () => process.exit());
  // Output that nobody reads would keep an interrupted process alive.
  else process.exit();
});
