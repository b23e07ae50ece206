// The figures of one game. Scripts rely on their text staying as it is.

import { range } from '../core/grid.ts';
import type { Review } from '../core/review.ts';
import type { RoundInfo } from '../game/round-info.ts';
import type { Result } from '../history/result.ts';
import { drawColumns } from './table.ts';
import { ENGLISH, type Words } from './words/english.ts';

export type ReviewColumn = 'pairs' | 'turns' | 'longestRun' | 'recall' | 'lucky' | 'wins';

/** A row of headings, and then a row of figures for each of these seats. A solo game has no wins. */
export function reviewRows(
  { reviews, wins }: Result,
  seats: readonly number[],
  words: Words,
  without: readonly ReviewColumn[] = [],
): string[][] {
  const all: ReviewColumn[] = ['pairs', 'turns', 'longestRun', 'recall', 'lucky', 'wins'];
  const columns = all.filter(
    (column) => !without.includes(column) && (column !== 'wins' || reviews.length > 1),
  );
  const figuresOf = (seat: number): string[] => {
    const review = reviews[seat] as Review;
    const figures = { ...review, recall: recallText(review), wins: wins[seat] };
    return columns.map((column) => String(figures[column]));
  };
  return [columns.map((column) => words.columns[column]), ...seats.map(figuresOf)];
}

/** The plain dialogue's review, with the players in turn order. */
export function reviewTable({ players }: RoundInfo, result: Result): string[] {
  const names = [ENGLISH.columns.player, ...players.map(({ name }) => name)];
  return drawColumns(
    reviewRows(result, range(players.length), ENGLISH).map((figures, row) => [names[row] ?? '', ...figures]),
  );
}

export function recallText({ chances, chancesTaken }: Pick<Review, 'chances' | 'chancesTaken'>): string {
  return chances === 0 ? '-' : `${Math.round((100 * chancesTaken) / chances)}% (${chancesTaken}/${chances})`;
}

export function parText({ reviews: [solo], par }: Result, words: Words = ENGLISH): string | undefined {
  if (!solo || par === undefined) return undefined;
  return words.solo.turnsAndPar(solo.turns, words.decimal(par));
}
