import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { range } from '../src/core/grid.ts';
import { tableXml, wordFile, workbook, workbookParts, zipped } from '../test/support/office.ts';
import {
  BARE_NODE,
  COMMAND,
  ENVIRONMENT,
  interleaved,
  median,
  ratio,
  report,
  SCRATCH,
  timeUntil,
} from './measure.ts';
import { startInPty } from './pty.ts';

const PEAK_AT_EXIT = fileURLToPath(new URL('peak-memory.cjs', import.meta.url));
const READY = 'choose a card';
const number = (index: number): string => String(index).padStart(8, '0');
const ordinary = (index: number): string => `word ${number(index)} = palabra ${number(index)}\n`;
function deckArguments(name: string, text: string | Buffer): string[] {
  writeFileSync(join(SCRATCH, name), text);
  return ['deck', join(SCRATCH, name), '--players=1'];
}

function listOf(megabytes: number, line: (index: number) => string): string {
  return Array.from({ length: (megabytes * 1e6) / line(0).length }, (_, index) => line(index)).join('');
}

const manyPairs = (count: number): string[][] =>
  Array.from({ length: count }, (_, index) => [`a${index}`, `b${index}`]);

/** The shapes that cost most for their size. Each must load or be refused within the limits. */
const HARD_SHAPES: Record<string, () => string | Buffer> = {
  'table.md': () =>
    listOf(5, (index) =>
      index === 1 ? '|-------------|------------|\n' : `| a ${number(index)} | b ${number(index)} |\n`,
    ),
  'short-pairs.txt': () =>
    listOf(4.79, (index) => `${index.toString(36).padStart(4, '0')}=${index % 997}`.padEnd(9).concat('\n')),
  'pairs.xlsx': () => workbook({ A: manyPairs(120_000) }),
  'empty-tags.docx': () => wordFile('<a/>'.repeat(4_000_000)),
  'fewer-empty-tags.docx': () => wordFile('<a/>'.repeat(990_000)),
  'empty-tags.xlsx': () => zipped({ ...workbookParts({ A: [] }), 'xl/styles.xml': '<a/>'.repeat(4_000_000) }),
  'pairs.docx': () => wordFile(tableXml(manyPairs(13_000))),
};

async function hardShapes(): Promise<void> {
  const { bare } = await interleaved({ bare: () => timeUntil('ready', BARE_NODE) }, 11);
  for (const [name, content] of Object.entries(HARD_SHAPES)) {
    const args = ['--require', PEAK_AT_EXIT, COMMAND, ...deckArguments(name, content())];
    const started = performance.now();
    const { status, stderr } = spawnSync(process.execPath, args, {
      input: 'q\n',
      env: ENVIRONMENT,
      encoding: 'utf8',
      timeout: 30_000,
    });
    const times = ((performance.now() - started) / bare).toFixed(0);
    report(
      `${name}, ${status === 0 ? 'loaded' : 'refused'}`,
      `${times}x bare node, ${/peak (\d+)/.exec(stderr)?.[1]} MB`,
      '200x, 500 MB',
    );
  }
}

/** A folder of 5,000 tiny photos. */
async function folderOf(name: string): Promise<string[]> {
  const folder = join(SCRATCH, name);
  mkdirSync(folder);
  const photo = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    .jpeg()
    .toBuffer();
  // Files that are the same count as one picture, so each gets a tail of its own.
  for (const index of range(5000))
    writeFileSync(join(folder, `${index}.jpg`), Buffer.concat([photo, Buffer.from(number(index))]));
  return ['deck', folder, '--players=1'];
}

/** From a paste of 1,000 pairs into a new list until the editor shows their count. */
async function timePaste(attempt: number): Promise<number> {
  const game = startInPty([COMMAND], { MEMORY_GAME_HOME: join(SCRATCH, `paste-${attempt}`) });
  await game.shows('Words');
  const [down, right, end] = ['\x1b[B', '\x1b[C', '\x1b[F'];
  for (const keys of [down + right.repeat(3), '\r', end, '\r', 'Week\r']) {
    game.child.write(keys);
    await sleep(800);
  }
  const pairs = range(1000).map(ordinary).join('').replaceAll('\n', '\r');
  const elapsed = await game.answers(`\x1b[200~${pairs}\x1b[201~`, '1000');
  await game.end();
  return elapsed;
}

export async function lists(): Promise<void> {
  const pastes = [await timePaste(1), await timePaste(2), await timePaste(3)];
  report('1,000 pairs pasted into the editor', `${median(pastes).toFixed(0)} ms`, '500 ms');
  const large = deckArguments('large.txt', listOf(5, ordinary));
  const photos = await folderOf('photos-5000');
  const start = (args: string[]) => () => timeUntil(READY, [COMMAND, ...args]);
  const times = await interleaved(
    { bare: () => timeUntil('ready', BARE_NODE), large: start(large), photos: start(photos) },
    5,
  );
  report('a 5 MB list, against bare node', ratio(times.large, times.bare));
  report('5,000 photos, against bare node', ratio(times.photos, times.bare));
  await hardShapes();
}
