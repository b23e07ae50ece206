import type { ChildProcess } from 'node:child_process';
import { positionOf } from '../src/core/grid.ts';
import { dealLevel1 } from '../src/core/index.ts';
import { BARE_NODE, COMMAND, interleaved, ratio, report, timeUntil } from './measure.ts';
import { printed, probe, startProbed } from './probed.ts';

const mebibytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MiB`;

export async function plain(): Promise<void> {
  const { bare, prompt } = await interleaved({
    bare: () => timeUntil('ready', BARE_NODE),
    prompt: () => timeUntil('Enter player name', [COMMAND]),
  });
  report('first prompt, against bare node', ratio(prompt, bare), '1.8x');

  const waiting = startProbed([]);
  await printed(waiting, 'Enter player name', 1);
  report('peak memory at the first prompt', mebibytes((await probe(waiting)).peak), '70 MiB');
  waiting.kill();

  // The heap also holds machine code, which V8 goes on making after the first 100 games.
  const heap = await interleaved({ all: () => heapGrowth([]), data: () => heapGrowth(['--no-opt']) }, 9);
  report('heap after 1,000 games, against 100', `${heap.all.toFixed(2)}x`, '1.1x');
  report('  the same, with the optimiser off', `${heap.data.toFixed(2)}x`);
}

async function heapGrowth(nodeFlags: string[]): Promise<number> {
  const child = startProbed(['--players=ann,ben', '--level=1', '--seed=bench'], nodeFlags);
  const early = await heapAfterGames(child, 1, 100);
  const late = await heapAfterGames(child, 101, 1000);
  child.kill();
  return late / early;
}

async function heapAfterGames(child: ChildProcess, from: number, to: number): Promise<number> {
  for (let game = from; game <= to; game++) child.stdin?.write(`${perfectGame(`bench/${game}`)}\n\n`);
  await printed(child, 'Game ends!', to - from + 1);
  return (await probe(child)).heap;
}

function perfectGame(seed: string): string {
  const deal = dealLevel1(seed);
  return deal.cards
    .map((card, cell) => ({ value: card.getValue(), ...positionOf(deal, cell) }))
    .sort((a, b) => a.value - b.value)
    .map(({ row, column }) => `${row} ${column}`)
    .join('\n');
}
