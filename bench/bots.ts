import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { dealLevel1, dealSymbols } from '../src/core/index.ts';
import { duel } from '../test/support/tournament.ts';
import { BARE_NODE, ENVIRONMENT, interleaved, ratio, report, timeUntil } from './measure.ts';

const GAMES = 10_000;
const EXPERT_PICKS = ['--import', 'tsx', fileURLToPath(new URL('expert-picks.ts', import.meta.url))];
const percent = (share: number): string => (100 * share).toFixed(1);

function summary({ wins, ties, losses, points }: ReturnType<typeof duel>): string {
  return `${percent(points)}% (${[wins, ties, losses].map(percent).join(' / ')})`;
}

export async function bots(): Promise<void> {
  report('10,000 games each', 'points (wins / ties / losses)');
  for (const [challenger, holder, target] of [
    ['medium', 'easy', '78%'],
    ['hard', 'medium', '70%'],
    ['expert', 'hard', '57%'],
  ]) {
    report(
      `${challenger} against ${holder}, level 1`,
      summary(duel(challenger, holder, 'level-1', dealLevel1, GAMES)),
      target,
    );
  }
  const plainPairs = duel('expert', 'greedy', 'symbols', (seed: string) => dealSymbols(4, 4, seed), GAMES);
  report('expert against greedy, 8 plain pairs', summary(plainPairs), 'about 57 / 11 / 32');

  const { bare, pick } = await interleaved(
    {
      bare: () => timeUntil('ready', BARE_NODE),
      pick: async () => Number(execFileSync(process.execPath, EXPERT_PICKS, { env: ENVIRONMENT })),
    },
    11,
  );
  report("expert's slowest pick, against bare node", ratio(pick, bare), '1.0x');
}
