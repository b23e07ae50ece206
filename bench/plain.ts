import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { positionOf } from '../src/core/grid.ts';
import { dealLevel1 } from '../src/core/index.ts';
import { BARE_NODE, COMMAND, ENVIRONMENT, interleaved, ratio, report, timeUntil } from './measure.ts';

const PROBE = fileURLToPath(new URL('probe.cjs', import.meta.url));
const mebibytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MiB`;

export async function plain(): Promise<void> {
  const { bare, prompt } = await interleaved({
    bare: () => timeUntil('ready', BARE_NODE),
    prompt: () => timeUntil('Enter player name', [COMMAND]),
  });
  report('first prompt, against bare node', ratio(prompt, bare), '1.8x');

  const waiting = startProbed([]);
  await printed(waiting, 'Enter player name', 1);
  report('resident memory at the first prompt', mebibytes((await probe(waiting)).resident), '70 MiB');
  waiting.kill();

  const playing = startProbed(['--players=ann,ben', '--level=1', '--seed=bench']);
  const early = await heapAfterGames(playing, 1, 100);
  const late = await heapAfterGames(playing, 101, 1000);
  playing.kill();
  report('heap after 1,000 games, against 100', `${(late / early).toFixed(2)}x (${mebibytes(late)})`, '1.1x');
}

function startProbed(args: string[]): ChildProcess {
  return fork(COMMAND, args, {
    execArgv: ['--expose-gc', '--require', PROBE],
    env: ENVIRONMENT,
    silent: true,
  });
}

async function probe(child: ChildProcess): Promise<{ heap: number; resident: number }> {
  child.send('probe');
  return (await once(child, 'message'))[0];
}

function printed(child: ChildProcess, text: string, times: number): Promise<void> {
  let rest = '';
  let seen = 0;
  return new Promise((resolve) => {
    child.stdout?.on('data', (chunk) => {
      const pieces = `${rest}${chunk}`.split(text);
      rest = pieces.at(-1) ?? '';
      seen += pieces.length - 1;
      if (seen === times) resolve();
    });
  });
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
