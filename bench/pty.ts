import pty from '@lydell/node-pty';
import { ENVIRONMENT, SCRATCH } from './measure.ts';

/** What kitty says when it is asked about itself. */
const KITTY_ANSWER = '\x1b_Gi=31;OK\x1b\\\x1b[6;20;10t\x1b[?62;c';

/** With this environment, the pty answers queries as kitty does. With any other it is silent. */
export const KITTY = { TERM: 'xterm-kitty', COLORTERM: 'truecolor' };
export const TRUECOLOR = { COLORTERM: 'truecolor' };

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
    if (env.TERM === KITTY.TERM && data.includes('\x1b[c')) child.write(KITTY_ANSWER);
  });
  const exited = new Promise((resolve) => child.onExit(resolve));
  return {
    child,
    seen,
    shows: (text: string, times = 1): Promise<void> =>
      new Promise((resolve, reject) => {
        const listener = child.onData(() => {
          if (seen.output.split(text).length <= times) return;
          listener.dispose();
          resolve();
        });
        exited.then(() => reject(new Error(`${args} never showed ${text}`)));
      }),
    /** Milliseconds from typing `keys` until `text` is shown. */
    async answers(keys: string, text: string): Promise<number> {
      const started = performance.now();
      seen.output = '';
      child.write(keys);
      await this.shows(text);
      return performance.now() - started;
    },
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
