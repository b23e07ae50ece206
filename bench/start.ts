import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../src/core/grid.ts';
import { BARE_NODE, COMMAND, interleaved, ratio, report, SCRATCH, timeUntil } from './measure.ts';
import { KITTY, timeInPty } from './pty.ts';

const inKitty: typeof timeInPty = (text, args) => timeInPty(text, args, KITTY);
export async function start(): Promise<void> {
  const list = join(SCRATCH, 'thirty.txt');
  writeFileSync(
    list,
    range(30)
      .map((number) => `word ${number} = Wort ${number}`)
      .join('\n'),
  );
  for (const [what, time, text, line, target] of [
    ['first plain prompt', timeUntil, 'Enter player name', '', ''],
    ['home screen', timeInPty, 'Enter player name', '', '2x'],
    ['  on a terminal that answers', inKitty, 'Enter player name', '', '2x'],
    ['board of letters', timeInPty, 'q quit', '--players=ann,ben --level=1', '2x'],
    ['  on a terminal that answers', inKitty, 'q quit', '--players=ann,ben --level=1', '2x'],
    ['board of 8x8 symbols', timeInPty, 'q quit', 'symbols --players=2 --size=8', '2x'],
    ['board of animals', timeInPty, 'q quit', 'deck animals --players=2', '2x'],
    ['list of 30 pairs', timeInPty, 'q quit', `deck ${list} --players=2`, '2.8x'],
  ] as const) {
    const args = line.split(' ').filter(Boolean);
    const { bare, now } = await interleaved({
      bare: () => time('ready', BARE_NODE),
      now: () => time(text, [COMMAND, ...args]),
    });
    report(`${what}, against bare node`, ratio(now, bare), target);
  }
}
