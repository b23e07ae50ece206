import { closeSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { isatty } from 'node:tty';
import { run } from './commands.ts';
import { EXIT, failure, Stop } from './stop.ts';
import { complain } from './ui/text.ts';

// Whatever ends the run from outside aborts this. Everything that waits listens to it, so each way out
// unwinds through the same clean-up.
const ending = new AbortController();

for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM'] as const) {
  process.on(signal, () => ending.abort(new Stop(EXIT[signal])));
}
process.on('uncaughtException', (error) => ending.abort(error));
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  const readerLeft = error.code === 'EPIPE' || error.code === 'ECONNRESET';
  ending.abort(readerLeft ? new Stop(EXIT.done) : failure(`can't write the output: ${error.message}`));
});
// A broken stderr leaves nowhere to report it.
process.stderr.on('error', () => {});

// Node crashes on exit if a terminal that it started with has hung up, unless that terminal is closed.
const terminals = [0, 1, 2].filter(isatty);
process.on('exit', () => {
  for (const hungUp of terminals.filter((descriptor) => !isatty(descriptor))) {
    closeSync(hungUp);
    process.exitCode = EXIT.SIGHUP;
  }
});

async function main(): Promise<void> {
  await run(process.argv.slice(2), ending.signal);
  // A failure of the last write is reported a moment after it.
  await setImmediate();
  ending.signal.throwIfAborted();
}

main().catch((thrown: unknown) => {
  const error: unknown = ending.signal.aborted ? ending.signal.reason : thrown;
  const stop = error instanceof Stop ? error : failure(`internal error: ${String(error)}`);
  if (stop.message) complain(stop.message);
  process.exitCode = stop.exitCode;
  // Output that nobody reads would keep an interrupted process alive.
  if (ending.signal.aborted) process.exit();
});
