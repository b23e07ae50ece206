import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { BARE_NODE, COMMAND, ENVIRONMENT, interleaved, median, ratio, report } from './measure.ts';
import { startInPty, timeInPty } from './pty.ts';

const game = (line: string): string[] => [COMMAND, ...line.split(' '), '--players=ann,ben', '--seed=bench'];
const EIGHT_BY_EIGHT = game('symbols --size=8 --no-cheat-sheet');
const ANIMALS = game('deck animals --no-cheat-sheet');
const FLIP_FRAMES = ['--import', 'tsx', fileURLToPath(new URL('flip-frames.ts', import.meta.url))];
const TRUECOLOR = { COLORTERM: 'truecolor' };
const roundTheBoard = (side: number): string[] => [...'ljhk'].flatMap((key) => Array(side - 1).fill(key));

export async function live(): Promise<void> {
  for (const [what, args] of [
    ['letters', game('--level=1')],
    ['animals', game('deck animals')],
  ] as const) {
    const times = await interleaved({
      text: () => timeInPty('q quit', args, { TERM: 'xterm' }),
      palette: () => timeInPty('q quit', args),
      truecolor: () => timeInPty('q quit', args, TRUECOLOR),
    });
    report(`start with large ${what}, against text`, ratio(times.truecolor, times.text), '1.1x');
    report('  in 256 colours', ratio(times.palette, times.text), '1.1x');
  }
  report('largest cursor move on 8x8', `${await largestMove(EIGHT_BY_EIGHT, 8)} bytes`, '150 bytes');
  report('largest cursor move on large cards', `${await largestMove(ANIMALS, 4)} bytes`, '1,500 bytes');

  const { bare } = await interleaved({ bare: () => timeInPty('ready', BARE_NODE) });
  const frames = JSON.parse(String(execFileSync(process.execPath, FLIP_FRAMES, { env: ENVIRONMENT })));
  report('frame of a flip at 200x50, against bare node', ratio(median(frames), bare), '0.25x');
  report('  the slowest', ratio(Math.max(...frames), bare));
  if (process.platform === 'linux') report('CPU in 3 idle seconds', `${await idleTicks()} clock ticks`, '0');
}

async function largestMove(args: string[], side: number): Promise<number> {
  const { child, seen, shows, end } = startInPty(args, TRUECOLOR);
  await shows('q quit');
  let largest = 0;
  for (const key of roundTheBoard(side)) {
    await sleep(40);
    seen.output = '';
    child.write(key);
    await sleep(40);
    largest = Math.max(largest, Buffer.byteLength(seen.output));
  }
  await end();
  return largest;
}

async function idleTicks(): Promise<number> {
  const { child, shows, end } = startInPty(ANIMALS, TRUECOLOR);
  const ticks = (): number => {
    const [user, system] =
      readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(') ')[1]?.split(' ').slice(11) ?? [];
    return Number(user) + Number(system);
  };
  await shows('q quit');
  child.write(' ');
  await sleep(1000);
  const before = ticks();
  await sleep(3000);
  const used = ticks() - before;
  await end();
  return used;
}
