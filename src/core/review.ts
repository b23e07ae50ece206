import { range } from './grid.ts';
import type { Flip } from './view.ts';

export interface Review {
  pairs: number;
  turns: number;
  /** The most matches in a row. */
  longestRun: number;
  /** Turns that began with a known pair face down, or whose first card's mate had been shown. */
  chances: number;
  /** Those of them that ended in a match. */
  chancesTaken: number;
  /** Pairs whose second card had never been shown. */
  lucky: number;
}

/** How well each seat remembered. A turn is two flips. */
export function review(history: readonly Flip[], seats: number): Review[] {
  const reviews = range(seats).map(() => ({
    pairs: 0,
    turns: 0,
    longestRun: 0,
    chances: 0,
    chancesTaken: 0,
    lucky: 0,
  }));
  const shown: Record<number, boolean> = {};
  /** For each value, how many of its cards have been shown and are not yet taken. */
  const waiting: Record<number, number> = {};
  const show = ({ cell, value }: Flip): void => {
    if (!shown[cell]) waiting[value] = (waiting[value] ?? 0) + 1;
    shown[cell] = true;
  };

  let run = 0;
  history.forEach((second, index) => {
    const first = history[index - 1];
    const player = reviews[second.seat];
    if (index % 2 === 0 || !first || !player) return;

    // A pair is known now if one was known before, or if the first card has just completed one.
    show(first);
    const hadChance = Object.values(waiting).some((count) => count >= 2);
    const secondWasNew = !shown[second.cell];
    show(second);

    const matched = first.value === second.value;
    run = matched ? run + 1 : 0;
    player.turns++;
    player.longestRun = Math.max(player.longestRun, run);
    if (hadChance) player.chances++;
    if (!matched) return;
    waiting[first.value] = (waiting[first.value] ?? 0) - 2;
    player.pairs++;
    if (hadChance) player.chancesTaken++;
    if (secondWasNew) player.lucky++;
  });
  return reviews;
}
