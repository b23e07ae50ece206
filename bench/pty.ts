import pty from '@lydell/node-pty';
import { ENVIRONMENT, SCRATCH } from './measure.ts';

/** Node in a pty, with no terminal emulator behind it to slow the clock. */
export function startInPty(args: string[], env: NodeJS.ProcessEnv = {}, cols = 80, rows = 24) {
  const child = pty.spawn(process.execPath, args, {
    name: env.TERM ?? 'xterm-256color',
    cols,
    rows,
    env: { ...ENVIRONMENT, MEMORY_GAME_HOME: SCRATCH, ...env },
  });
  const seen = { output: '' };
  child.onData((data) => {
    seen.output += data;
  });
  const exited = new Promise((resolve) => child.onExit(resolve));
  return {
    child,
    seen,
    shows: (text: string): Promise<void> =>
      new Promise((resolve, reject) => {
        child.onData(() => {
          if (seen.output.includes(text)) resolve();
        });
        exited.then(() => reject(new Error(`${args} never showed ${text}`)));
      }),
    async end(): Promise<void> {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

/** Milliseconds from starting Node in a pty until it shows `text`. */
export async function timeInPty(text: string, args: string[], env?: NodeJS.ProcessEnv): Promise<number> {
  const started = performance.now();
  const session = startInPty(args, env);
  await session.shows(text);
  const elapsed = performance.now() - started;
  await session.end();
  return elapsed;
}
