import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { range } from '../src/core/grid.ts';
import { FOLDER_LIST } from '../src/decks/deck.ts';
import { lineFor, titleLine } from '../src/lists/own/own-list.ts';
import { BARE_NODE, COMMAND, interleaved, ratio, report, SCRATCH } from './measure.ts';
import { KITTY, startInPty, timeInPty } from './pty.ts';

/** The probe, and at least four different cards. */
const FEWEST_SENT = 5;

/** When the last picture of a cheat sheet was sent, in milliseconds from the start. */
async function timeUntilDrawn(game: ReturnType<typeof startInPty>, started: number): Promise<number> {
  let last = started;
  game.child.onData((data) => {
    if (data.includes('\x1b_G')) last = performance.now();
  });
  await game.shows('a=t', FEWEST_SENT);
  while (performance.now() - last < 700) await sleep(100);
  return last - started;
}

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
  // With its list, the folder is played without a look at its sheet.
  const lines = range(8).map((number) => ({ front: `${number}.jpg`, back: `${number}.jpg` }));
  writeFileSync(join(folder, FOLDER_LIST), [titleLine('photos'), ...lines.map(lineFor)].join('\n'));
  return folder;
}

export async function pictures(): Promise<void> {
  for (const [what, words, target] of [
    ['8 built-in pictures', ['deck', 'animals'], '5x'],
    ['a 4x4 cheat sheet in type', ['--level=1', '--seed=bench'], '7x'],
    ['8 photos of 12 megapixels', ['deck', await photoFolder()], '15x'],
  ] as const) {
    const args = [COMMAND, ...words, '--players=ann,ben'];
    const times = await interleaved(
      {
        bare: () => timeInPty('ready', BARE_NODE),
        async drawn() {
          const started = performance.now();
          const game = startInPty(args, KITTY);
          const elapsed = await timeUntilDrawn(game, started);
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
  }
}
