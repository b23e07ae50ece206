// Connects the program to the real process: its streams, clock, signals and exit code.
import { closeSync } from 'node:fs';
import { dirname } from 'node:path';
import { isatty } from 'node:tty';
import { runInNewContext } from 'node:vm';
import { EXIT_CODES, runToExit } from './cli/exit.ts';
import { failure, Stop } from './game/stop.ts';
import { errorCode } from './text/errors.ts';
import type { Host } from './ui/terminal/host.ts';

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

/** Stops this process, or with `pid` 0 its whole group, and leaves that time off the clock. */
function stop(pid: number, onReturn?: () => void): void {
  // With a handler, `kill %1` would wait for JavaScript to run, which in the background it never does.
  const handlers = (['SIGHUP', 'SIGTERM', 'SIGTSTP'] as const).map((signal) => ({
    signal,
    listeners: process.listeners(signal),
  }));
  for (const { signal } of handlers) process.removeAllListeners(signal);
  const before = process.uptime();
  process.kill(pid, 'SIGTSTP');
  onReturn?.();
  suspendedSeconds += process.uptime() - before;
  for (const { signal, listeners } of handlers)
    for (const listener of listeners) process.on(signal, listener);
  // A stopped process is not told that the window changed. This makes Node read its size again.
  process.kill(process.pid, 'SIGWINCH');
}

// Outside raw mode, Ctrl-Z arrives as a signal.
if (process.platform !== 'win32') process.on('SIGTSTP', () => stop(process.pid));

// A signal's handler must wait until JavaScript pauses, but the vm module can break in at any point.
function interruptibly<T>(work: () => T): T {
  try {
    return runInNewContext('work()', { work }, { breakOnSigint: true });
  } catch (error) {
    if (errorCode(error) === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') interrupt();
    throw error;
  }
}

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
    return process.cwd();
  },
  root: dirname(import.meta.dirname),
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
  interruptibly,
};

runToExit(process.argv.slice(2), host).then((code) => {
  process.exitCode = code;
  // Output that nobody reads would keep an interrupted process alive.
  if (ending.signal.aborted) process.exit();
});
