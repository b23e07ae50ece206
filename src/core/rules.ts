import { DAILY_SHAPE, type Deal, groupSizes, isLevel2Size, LEVEL_1_SIZE } from './dealing.ts';
import { cardCount } from './grid.ts';

/** Each names a variant of the game. Turns are the same under all of them. */
export const RULES = ['level-1', 'level-2', 'symbols', 'deck', 'daily'] as const;
export type Rules = (typeof RULES)[number];

export const MAX_SEATS = 8;

/** Whether dealing by these rules can give this shape, with its values grouped as they are. */
export function followsRules(deal: Deal, rules: Rules): boolean {
  const sizes = groupSizes(deal.cards);
  const isFull = deal.cards.length === cardCount(deal);
  const isFullSquare = isFull && deal.columns === deal.rows;
  switch (rules) {
    case 'level-1':
      return isFullSquare && deal.rows === LEVEL_1_SIZE && sizes.every((size) => size === 2 || size === 4);
    case 'level-2': {
      // The number of cards is even, so the singles are none or exactly two.
      const singles = sizes.filter((size) => size === 1).length;
      return isFullSquare && isLevel2Size(deal.rows) && singles <= 2 && sizes.every((size) => size <= 2);
    }
    case 'symbols':
      return isFull && sizes.every((size) => size === 2);
    case 'daily':
      return (
        isFull &&
        deal.columns === DAILY_SHAPE.columns &&
        deal.rows === DAILY_SHAPE.rows &&
        sizes.every((size) => size === 2)
      );
    case 'deck':
      return sizes.every((size) => size === 2);
  }
}
