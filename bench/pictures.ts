import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { range } from '../src/core/grid.ts';
import { BARE_NODE, COMMAND, interleaved, ratio, report, SCRATCH } from './measure.ts';
import { KITTY, startInPty, timeInPty } from './pty.ts';

/** Each picture is sent to the terminal once: eight pairs, and the mover's portrait. */
const SENT = { mark: 'a=t', times: 9 };

/** Eight JPEG files of 12 megapixels, with as much fine detail as a camera's. */
async function photoFolder(): Promise<string> {
  const folder = join(SCRATCH, 'photos');
  mkdirSync(folder);
  for (const number of range(8)) {
    const noise = { type: 'gaussian', mean: 40 + 20 * number, sigma: 30 } as const;
    const small = await sharp({
      create: { width: 2000, height: 1500, channels: 3, background: 'grey', noise },
    })
      .jpeg()
      .toBuffer();
    await sharp(small)
      .resize(4000, 3000)
      .jpeg({ quality: 90 })
      .toFile(join(folder, `${number}.jpg`));
  }
  return folder;
}

/** In megabytes, for a process and those that it started. */
function peakMemoryUnder(pid: number): number {
  const own = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1.024e-3;
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  return children.reduce((sum, child) => sum + peakMemoryUnder(Number(child)), own);
}

export async function pictures(): Promise<void> {
  for (const [what, deck, target] of [
    ['8 built-in pictures', 'animals', '5x'],
    ['8 photos of 12 megapixels', await photoFolder(), '15x'],
  ] as const) {
    const args = [COMMAND, 'deck', deck, '--players=2'];
    let megabytes = 0;
    const times = await interleaved(
      {
        bare: () => timeInPty('ready', BARE_NODE),
        async drawn() {
          const started = performance.now();
          const game = startInPty(args, KITTY);
          await game.shows(SENT.mark, SENT.times);
          const elapsed = performance.now() - started;
          if (process.platform === 'linux') megabytes = Math.max(megabytes, peakMemoryUnder(game.child.pid));
          await game.end();
          return elapsed;
        },
        async key() {
          const game = startInPty(args, KITTY);
          await game.shows('q quit');
          return game.answers('?', 'Rules').finally(game.end);
        },
      },
      15,
    );
    report(`${what}, against bare node`, ratio(times.drawn, times.bare), target);
    report('  a key while they load', ratio(times.key, times.bare));
    if (megabytes > 0) report('  peak memory of both processes', `${megabytes.toFixed(0)} MB`, '250 MB');
  }
}
