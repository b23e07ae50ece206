import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { range } from '../src/core/grid.ts';
import { tableXml, wordFile, workbook } from '../test/support/office.ts';
import {
  BARE_NODE,
  COMMAND,
  ENVIRONMENT,
  interleaved,
  ratio,
  report,
  SCRATCH,
  timeUntil,
} from './measure.ts';
import { printed, probe, startProbed } from './probed.ts';

const PEAK_AT_EXIT = fileURLToPath(new URL('probe.cjs', import.meta.url));
const READY = 'choose a card';
const number = (index: number): string => String(index).padStart(8, '0');
const ordinary = (index: number): string => `word ${number(index)} = palabra ${number(index)}\n`;
/** So many pairs share a face that dealing has to look at them all. */
const articles = (index: number): string => `"Wort ${number(index)}",${['der', 'die', 'das'][index % 3]}\n`;

function deckArguments(name: string, text: string | Buffer): string[] {
  writeFileSync(join(SCRATCH, name), text);
  return ['deck', join(SCRATCH, name), '--players=1'];
}

function listOf(megabytes: number, line: (index: number) => string): string {
  return Array.from({ length: (megabytes * 1e6) / line(0).length }, (_, index) => line(index)).join('');
}

async function peakMemory(args: string[]): Promise<number> {
  const child = startProbed(args);
  await printed(child, READY, 1);
  const { peak } = await probe(child);
  child.kill();
  return peak;
}

const memoryRatio = (peak: number, base: number): string =>
  `${(peak / base).toFixed(2)}x (${Math.round(peak / 2 ** 20)} MiB)`;

const filled = (piece: string, head = ''): string => head + piece.repeat((5e6 - head.length) / piece.length);
const manyPairs = (count: number): string[][] =>
  Array.from({ length: count }, (_, index) => [`a${index}`, `b${index}`]);

/** The shapes that cost most for their size. Each must load or be refused within the limits. */
const HARD_SHAPES: Record<string, () => string | Buffer> = {
  'items.md': () => filled('- a\n'),
  'fewer-items.md': () => filled('- a = bbbbbbbb\n'),
  'nested-lists.md': () => filled(`${'- '.repeat(40)}a\n`),
  'nested-quotes.md': () => filled(`${'>'.repeat(40)} a\n\n`),
  'sparse-tables.md': () => filled(`${'|a'.repeat(200)}|\n${'|-'.repeat(200)}|\n${'a\n'.repeat(300)}\n`),
  'emphasis.md': () => filled(`${'**a** *b* '.repeat(20)}\n`),
  'table.md': () =>
    listOf(5, (index) =>
      index === 1 ? '|-------------|------------|\n' : `| a ${number(index)} | b ${number(index)} |\n`,
    ),
  'letters.txt': () => filled('a\n'),
  'short-pairs.txt': () =>
    listOf(4.79, (index) => `${index.toString(36).padStart(4, '0')}=${index % 997}`.padEnd(9).concat('\n')),
  'cells.csv': () => filled(`${'a,'.repeat(90)}b\n`),
  'one-line.txt': () => filled('a,b;'),
  'pairs.json': () => JSON.stringify(manyPairs(220_000)),
  'pairs.xlsx': () => workbook({ A: manyPairs(120_000) }),
  'pairs.docx': () => wordFile(tableXml(manyPairs(13_000))),
  'spaces.xlsx': () => workbook({ A: [['a', ' '.repeat(15e6)]] }),
  'paragraphs.docx': () => wordFile('<w:p/>'.repeat(119_000)),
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
async function folderOf(name: string, fileName: (index: number) => string): Promise<string[]> {
  const folder = join(SCRATCH, name);
  mkdirSync(folder);
  const photo = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    .jpeg()
    .toBuffer();
  // Files that are the same count as one picture, so each gets a tail of its own.
  for (const index of range(5000))
    writeFileSync(join(folder, `${fileName(index)}.jpg`), Buffer.concat([photo, Buffer.from(number(index))]));
  return ['deck', folder, '--players=1'];
}

export async function decks(): Promise<void> {
  const small = deckArguments('small.csv', listOf(0.5, articles));
  const large = deckArguments('large.csv', listOf(5, articles));
  const usual = deckArguments('usual.txt', listOf(5, ordinary));
  const shortNames = await folderOf('short', (index) => `${index}`);
  const longNames = await folderOf(
    'long',
    (index) => `${'A day at the seaside with Grandma, '.repeat(4)}${index}`,
  );
  const start = (args: string[]) => () => timeUntil(READY, [COMMAND, ...args]);

  const times = await interleaved(
    {
      bare: () => timeUntil('ready', BARE_NODE),
      small: start(small),
      large: start(large),
      usual: start(usual),
      shortNames: start(shortNames),
      longNames: start(longNames),
    },
    5,
  );
  report('start with a 5 MB list, against 0.5 MB', ratio(times.large, times.small), '10x');
  report('  peak memory', memoryRatio(await peakMemory(large), await peakMemory(small)), '10x');
  report('an ordinary 5 MB list, against bare node', ratio(times.usual, times.bare));
  report('5,000 photos, against bare node', ratio(times.shortNames, times.bare));
  report('  with long names, against short ones', ratio(times.longNames, times.shortNames), '1.0x');
  await hardShapes();
}
