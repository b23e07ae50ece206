import type { Review } from '../core/review.ts';
import type { Result } from '../game/result.ts';
import type { Seating } from '../game/seating.ts';
import { drawColumns } from './table.ts';

/** A heading, then a line for each player in turn order. */
export function reviewTable({ players }: Seating, { reviews, wins }: Result): string[] {
  const tally = (text: string): string[] => (players.length > 1 ? [text] : []);
  const rows = reviews.map((review, seat) => [
    players[seat]?.name ?? '',
    ...[review.pairs, review.turns, review.longestRun, recallText(review), review.lucky].map(String),
    ...tally(String(wins[seat])),
  ]);
  return drawColumns([
    ['Player', 'Pairs', 'Turns', 'Best run', 'Recall', 'Lucky', ...tally('Wins')],
    ...rows,
  ]);
}

export function recallText({ chances, chancesTaken }: Pick<Review, 'chances' | 'chancesTaken'>): string {
  return chances === 0 ? '-' : `${Math.round((100 * chancesTaken) / chances)}% (${chancesTaken}/${chances})`;
}

export function parText({ reviews: [solo], par }: Result): string | undefined {
  if (!solo || par === undefined) return undefined;
  return `Turns: ${solo.turns}. Par, with a perfect memory: ${par.toFixed(1)}`;
}
