import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { NO_PREFERENCES, type SoundSetting } from '../src/history/preferences.ts';
import { encodePreferences } from '../src/saves/preferences-format.ts';
import { BARE_NODE, COMMAND, ENVIRONMENT, interleaved, median, ratio, report, SCRATCH } from './measure.ts';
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

  await flipsWithSound();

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

/** From a key to its frame. Stand-ins take the place of the sound programs, so that any machine can measure this. */
async function flipsWithSound(): Promise<void> {
  const programs = join(SCRATCH, 'programs');
  mkdirSync(programs);
  for (const name of ['paplay', 'afplay', 'espeak-ng', 'say'])
    writeFileSync(join(programs, name), '#!/bin/sh\necho " 5  en  Voice en_US  #"\n', { mode: 0o755 });
  const flips = (sound: SoundSetting) => async (): Promise<number> => {
    const home = mkdtempSync(join(SCRATCH, sound));
    writeFileSync(join(home, 'preferences.json'), encodePreferences({ ...NO_PREFERENCES, sound }));
    const game = startInPty(ANIMALS, { ...TRUECOLOR, MEMORY_GAME_HOME: home, PATH: programs });
    await game.shows('q quit');
    await sleep(1500);
    const times: number[] = [];
    for (const keys of ['1 1', '2 1', '3 1', '4 1', '1 2', '2 2', '3 2', '4 2']) {
      game.child.write(keys);
      await sleep(400);
      times.push(await game.answers('\r', '\x1b'));
      await sleep(800);
    }
    await game.end();
    return median(times);
  };
  const times = await interleaved({ off: flips('off'), on: flips('words') }, 7);
  report("a flip's frame with sound, against without", ratio(times.on, times.off), '1.1x');
}
