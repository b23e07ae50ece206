import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { BARE_NODE, COMMAND, interleaved, median, ratio, report } from './measure.ts';
import { startInPty, timeInPty } from './pty.ts';

const EIGHT_BY_EIGHT = [COMMAND, 'symbols', '--size=8', '--players=2', '--no-cheat-sheet'];
const ROUND_THE_BOARD = [...'lllllljjjjjjhhhhhhkkkkkk'.repeat(2)];

export async function live(): Promise<void> {
  const { bare, prompt, board } = await interleaved({
    bare: () => timeInPty('ready', BARE_NODE),
    prompt: () => timeInPty('Enter player name', [COMMAND]),
    board: () => timeInPty('q quit', [COMMAND, '--players=ann,ben', '--level=1']),
  });
  report('first Inquirer prompt, against bare node', ratio(prompt, bare), '2.5x');
  report('board, against bare node', ratio(board, bare), '2.0x');

  const usual = await moveCursor(80, 24);
  report('largest cursor move on 8x8, 80x24', `${usual.bytes} bytes`, '400 bytes');
  report('largest cursor move on 8x8, 120x40', `${(await moveCursor(120, 40)).bytes} bytes`);
  report('cursor move, against bare node', ratio(usual.time, bare), '0.25x');
  report('screen clears between moves', String(usual.clears), '0');
  if (process.platform === 'linux') report('CPU in 3 idle seconds', `${await idleTicks()} clock ticks`, '0');
}

async function moveCursor(
  columns: number,
  rows: number,
): Promise<{ bytes: number; time: number; clears: number }> {
  const { child, seen, shows, end } = startInPty(EIGHT_BY_EIGHT, {}, columns, rows);
  await shows('q quit');
  await sleep(100);
  const moves = [];
  for (const key of ROUND_THE_BOARD) {
    seen.output = '';
    const pressed = performance.now();
    child.write(key);
    await sleep(50);
    moves.push({ output: seen.output, time: seen.lastAt - pressed });
  }
  await end();
  return {
    bytes: Math.max(...moves.map(({ output }) => Buffer.byteLength(output))),
    time: median(moves.map(({ time }) => time)),
    clears: moves.filter(({ output }) => /\[\d?J/.test(output)).length,
  };
}

async function idleTicks(): Promise<number> {
  const { child, shows, end } = startInPty(EIGHT_BY_EIGHT);
  const ticks = (): number => {
    const [user, system] =
      readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(') ')[1]?.split(' ').slice(11) ?? [];
    return Number(user) + Number(system);
  };
  await shows('q quit');
  await sleep(1000);
  const before = ticks();
  await sleep(3000);
  const used = ticks() - before;
  await end();
  return used;
}
