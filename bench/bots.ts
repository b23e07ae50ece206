import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { dealLevel1, dealSymbols } from '../src/core/index.ts';
import { duel } from '../test/support/tournament.ts';
import { BARE_NODE, ENVIRONMENT, interleaved, ratio, report, timeUntil } from './measure.ts';

const GAMES = 10_000;
const EXPERT_PICKS = ['--import', 'tsx', fileURLToPath(new URL('expert-picks.ts', import.meta.url))];
const percent = (share: number): string => (100 * share).toFixed(1);

function summary({ wins, ties, losses, points }: ReturnType<typeof duel>, share = points): string {
  return `${percent(share)}% (${[wins, ties, losses].map(percent).join(' / ')})`;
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

  report('a child against medium', 'share of the wins (wins / ties / losses)');
  for (const [columns, rows] of [
    [4, 3],
    [4, 4],
    [6, 6],
  ] as const) {
    for (const child of ['helped', 'easy']) {
      const result = duel(
        child,
        'medium',
        'symbols',
        (seed: string) => dealSymbols(columns, rows, seed),
        GAMES,
      );
      const figures = summary(result, result.shareOfWins);
      if (child === 'easy') report('  without it', figures);
      else report(`with the helping hand, ${(columns * rows) / 2} pairs`, figures, '35% to 55%');
    }
  }

  const { bare, pick } = await interleaved(
    {
      bare: () => timeUntil('ready', BARE_NODE),
      pick: async () => Number(execFileSync(process.execPath, EXPERT_PICKS, { env: ENVIRONMENT })),
    },
    11,
  );
  report("expert's slowest pick, against bare node", ratio(pick, bare), '1.0x');
}
