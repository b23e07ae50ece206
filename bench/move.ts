import { setTimeout as sleep } from 'node:timers/promises';
import { COMMAND, median, report } from './measure.ts';
import { KITTY, startInPty, TRUECOLOR } from './pty.ts';

const GAME = [COMMAND, '--players=ann,ben', '--level=1', '--no-cheat-sheet', '--seed=bench'];

/** From a key to the first byte of its frame. */
export async function move(): Promise<void> {
  for (const [where, env, columns, rows] of [
    ['in blocks at 80x24', TRUECOLOR, 80, 24],
    ['in blocks at 200x50', TRUECOLOR, 200, 50],
    ['in pixels at 80x24', KITTY, 80, 24],
  ] as const) {
    const game = startInPty(GAME, env, columns, rows);
    await game.shows('q quit');
    // By then the pictures have come.
    await sleep(1000);
    const [moves, flips]: [number[], number[]] = [[], []];
    for (const key of 'llljhhhj') {
      moves.push(await game.answers(key, '\x1b'));
      await sleep(100);
      flips.push(await game.answers(' ', '\x1b'));
      await sleep(900);
    }
    await game.end();
    report(`a move of the cursor ${where}`, `${median(moves).toFixed(1)} ms`);
    report('  a flip, which is stored first', `${median(flips).toFixed(1)} ms`);
  }
}
