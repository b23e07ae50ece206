import { setImmediate } from 'node:timers/promises';
import { failure, Stop, type StopReason } from '../game/stop.ts';
import { complain, type Host } from '../terminal/host.ts';
import { runCommand } from './commands.ts';

export const EXIT_CODES: Record<StopReason, number> = {
  quit: 0,
  'input-ended': 1,
  failure: 1,
  usage: 2,
  SIGHUP: 129,
  SIGINT: 130,
  SIGTERM: 143,
};

/** Runs the command. However that ends, the result is an exit code and at most one line on stderr. */
export async function runToExit(args: string[], host: Host): Promise<number> {
  try {
    await runCommand(args, host);
    // A failure of the last write is reported a moment after it.
    await setImmediate();
    host.ending.throwIfAborted();
    return EXIT_CODES.quit;
  } catch (thrown) {
    const error: unknown = host.ending.aborted ? host.ending.reason : thrown;
    const stop = error instanceof Stop ? error : failure(`internal error: ${String(error)}`);
    if (stop.message) complain(host, stop.message);
    return EXIT_CODES[stop.reason];
  }
}
