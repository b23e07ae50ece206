import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND, interleaved, ratio, report, SCRATCH, timeUntil } from './measure.ts';
import { printed, probe, startProbed } from './probed.ts';

/** Nouns and their articles: so many pairs share a face that dealing has to look at them all. */
function deckArguments(megabytes: number): string[] {
  const line = (index: number): string =>
    `"Wort ${String(index).padStart(8, '0')}",${['der', 'die', 'das'][index % 3]}\n`;
  const lines = Array.from({ length: (megabytes * 1e6) / line(0).length }, (_, index) => line(index));
  const path = join(SCRATCH, `${megabytes}.csv`);
  writeFileSync(path, lines.join(''));
  return ['deck', path, '--players=1'];
}

async function peakMemory(args: string[]): Promise<number> {
  const child = startProbed(args);
  await printed(child, 'choose a card', 1);
  const { peak } = await probe(child);
  child.kill();
  return peak;
}

export async function decks(): Promise<void> {
  const [small, large] = [deckArguments(0.5), deckArguments(5)];
  const start = (args: string[]) => () => timeUntil('choose a card', [COMMAND, ...args]);
  const times = await interleaved({ small: start(small), large: start(large) }, 5);
  report('start with a 5 MB deck, against 0.5 MB', ratio(times.large, times.small), '10x');
  const [little, much] = [await peakMemory(small), await peakMemory(large)];
  report(
    'peak memory for the same',
    `${(much / little).toFixed(2)}x (${Math.round(much / 2 ** 20)} MiB)`,
    '10x',
  );
}
