import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const COMMAND = fileURLToPath(new URL('../scripts/start.cjs', import.meta.url));
export const BARE_NODE = ['-e', 'process.stdout.write("ready")'];
export const ENVIRONMENT = { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, LANG: 'C.UTF-8' };

/** Keeps the benchmarks away from the player's own stored games. */
export const SCRATCH = mkdtempSync(join(tmpdir(), 'memory-game-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** The median of each measurement. They take turns, so a busy moment costs them all alike. */
export async function interleaved<Name extends string>(
  measurements: Record<Name, () => Promise<number>>,
  rounds = 41,
): Promise<Record<Name, number>> {
  const names = Object.keys(measurements) as Name[];
  const samples = names.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, name] of names.entries()) samples[index]?.push(await measurements[name]());
  }
  const medians = names.map((name, index) => [name, median(samples[index] ?? [])]);
  return Object.fromEntries(medians);
}

/** Milliseconds from starting Node on pipes until it prints `text`. */
export function timeUntil(text: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<number> {
  const started = performance.now();
  const child = spawn(process.execPath, args, { env: { ...ENVIRONMENT, ...env } });
  let output = '';
  let elapsed: number | undefined;
  child.stdout.on('data', (chunk) => {
    output += chunk;
    if (elapsed !== undefined || !output.includes(text)) return;
    elapsed = performance.now() - started;
    child.kill('SIGKILL');
  });
  return new Promise((resolve, reject) => {
    child.on('close', () =>
      elapsed ? resolve(elapsed) : reject(new Error(`${args} never printed ${text}`)),
    );
  });
}

export function report(what: string, result: string, target = ''): void {
  console.log(`  ${what.padEnd(50)}${result.padEnd(30)}${target && `target ${target}`}`.trimEnd());
}

export function ratio(time: number, base: number): string {
  return `${(time / base).toFixed(2)}x (${time.toFixed(1)} / ${base.toFixed(1)} ms)`;
}
