import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { BARE_NODE, COMMAND, ENVIRONMENT, interleaved, median, ratio, report } from './measure.ts';
import { KITTY, startInPty, TRUECOLOR, timeInPty } from './pty.ts';

const game = (line: string): string[] => [COMMAND, ...line.split(' '), '--players=ann,ben', '--seed=bench'];
const EIGHT_BY_EIGHT = game('symbols --size=8 --no-cheat-sheet');
const ANIMALS = game('deck animals --no-cheat-sheet');
const FLIP_FRAMES = ['--import', 'tsx', fileURLToPath(new URL('flip-frames.ts', import.meta.url))];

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

  report('  in real pixels', `${await largestMove(ANIMALS, 4, KITTY)} bytes`, 'no more');
  report('showing a picture again with kitty', `${await bytesToShowAgain()} bytes`, '200 bytes');

  const { bare } = await interleaved({ bare: () => timeInPty('ready', BARE_NODE) });
  const frames = JSON.parse(String(execFileSync(process.execPath, FLIP_FRAMES, { env: ENVIRONMENT })));
  report('frame of a flip at 200x50, against bare node', ratio(median(frames), bare), '0.25x');
  report('  the slowest', ratio(Math.max(...frames), bare));
  if (process.platform === 'linux') report('CPU and output in 3 idle seconds', await idleCost(), '0');
}

/** The commands of kitty's protocol, when a card is turned up for the second time. */
async function bytesToShowAgain(): Promise<number> {
  const { child, seen, shows, end } = startInPty(ANIMALS, KITTY);
  await shows('q quit');
  for (const keys of ['', '1 1\r', '2 1\r', '\r', '1 1\r']) {
    seen.output = '';
    child.write(keys);
    await sleep(1000);
  }
  await end();
  const commands = seen.output.split('\x1b_G').slice(1);
  return commands.reduce((sum, rest) => sum + `\x1b_G${rest}`.indexOf('\x1b\\') + 2, 0);
}

async function largestMove(args: string[], side: number, env = TRUECOLOR): Promise<number> {
  const { child, seen, shows, end } = startInPty(args, env);
  await shows('q quit');
  // By then the pictures have come.
  await sleep(1000);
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

async function idleCost(): Promise<string> {
  const { child, seen, shows, end } = startInPty(ANIMALS, KITTY);
  const ticks = (): number => {
    const [user, system] =
      readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(') ')[1]?.split(' ').slice(11) ?? [];
    return Number(user) + Number(system);
  };
  await shows('q quit');
  child.write(' ');
  await sleep(1000);
  const before = ticks();
  seen.output = '';
  await sleep(3000);
  const used = `${ticks() - before} clock ticks, ${seen.output.length} bytes`;
  await end();
  return used;
}
