// The game on pipes, with a probe inside that reports its memory in bytes.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { COMMAND, ENVIRONMENT } from './measure.ts';

const PROBE = fileURLToPath(new URL('probe.cjs', import.meta.url));

export function startProbed(args: string[], nodeFlags: string[] = []): ChildProcess {
  return fork(COMMAND, args, {
    execArgv: [...nodeFlags, '--expose-gc', '--require', PROBE],
    env: ENVIRONMENT,
    silent: true,
  });
}

export async function probe(child: ChildProcess): Promise<{ heap: number; peak: number }> {
  child.send('probe');
  return (await once(child, 'message'))[0];
}

export function printed(child: ChildProcess, text: string, times: number): Promise<void> {
  let rest = '';
  let seen = 0;
  return new Promise((resolve) => {
    child.stdout?.on('data', (chunk) => {
      const pieces = `${rest}${chunk}`.split(text);
      rest = pieces.at(-1) ?? '';
      seen += pieces.length - 1;
      if (seen === times) resolve();
    });
  });
}
