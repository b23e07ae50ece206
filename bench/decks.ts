import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND, interleaved, ratio, report, SCRATCH, timeUntil } from './measure.ts';
import { printed, probe, startProbed } from './probed.ts';
import { RELEASE, releasedCommand } from './released.ts';

const READY = 'choose a card';
const number = (index: number): string => String(index).padStart(8, '0');
const ordinary = (index: number): string => `word ${number(index)} = palabra ${number(index)}\n`;
/** So many pairs share a face that dealing has to look at them all. */
const articles = (index: number): string => `"Wort ${number(index)}",${['der', 'die', 'das'][index % 3]}\n`;

function deckArguments(name: string, text: string): string[] {
  writeFileSync(join(SCRATCH, name), text);
  return ['deck', join(SCRATCH, name), '--players=1'];
}

function listOf(megabytes: number, line: (index: number) => string): string {
  return Array.from({ length: (megabytes * 1e6) / line(0).length }, (_, index) => line(index)).join('');
}

async function peakMemory(args: string[], command = COMMAND): Promise<number> {
  const child = startProbed(args, [], command);
  await printed(child, READY, 1);
  const { peak } = await probe(child);
  child.kill();
  return peak;
}

const memoryRatio = (peak: number, base: number): string =>
  `${(peak / base).toFixed(2)}x (${Math.round(peak / 2 ** 20)} MiB)`;

export async function decks(): Promise<void> {
  const released = releasedCommand();
  const small = deckArguments('small.csv', listOf(0.5, articles));
  const large = deckArguments('large.csv', listOf(5, articles));
  const usual = deckArguments('usual.txt', listOf(5, ordinary));
  const short = deckArguments('short.txt', listOf(0.001, ordinary));
  const blank = deckArguments('blank.txt', listOf(0.001, ordinary) + '\n'.repeat(500_000));
  const start =
    (args: string[], command = COMMAND) =>
    () =>
      timeUntil(READY, [command, ...args]);

  const times = await interleaved(
    { small: start(small), large: start(large), usual: start(usual), before: start(usual, released) },
    5,
  );
  report('start with a 5 MB list, against 0.5 MB', ratio(times.large, times.small), '10x');
  report('  peak memory', memoryRatio(await peakMemory(large), await peakMemory(small)), '10x');
  report(`an ordinary 5 MB list, against ${RELEASE}`, ratio(times.usual, times.before), '1.0x');
  report('  peak memory', memoryRatio(await peakMemory(usual), await peakMemory(usual, released)), '1.0x');

  const quick = await interleaved({
    short: start(short),
    before: start(short, released),
    blank: start(blank),
  });
  report(`a list of 30 pairs, against ${RELEASE}`, ratio(quick.short, quick.before), '1.0x');
  report('  with 500,000 blank lines, against without', ratio(quick.blank, quick.short));
}
