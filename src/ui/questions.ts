// The set-up questions, in the specifications' words. Both faces of the game ask these.
import { LEVEL_2_SIZES } from '../core/decks.ts';
import { isLegalShape, isWholeBetween, MAX_CARDS, MAX_SIDE, MIN_CARDS, range } from '../core/grid.ts';
import { MAX_SEATS, seatsFor } from '../core/rules.ts';
import { BOT_NAMES, type Player, readPlayer } from '../players.ts';
import { type Reading, readNumber } from './answers.ts';

export interface Question<T> {
  readonly prompt: string;
  /** A dim line above the prompt, on a terminal only. */
  readonly hint?: string;
  read(answer: string): Reading<T>;
}

export function name(seated: readonly Player[]): Question<Player | 'done'> {
  const { min, max } = seatsFor('level-1');
  return {
    prompt: `Enter player name or <ENTER> to exit (min ${min}, max ${max} players):`,
    hint: seated.length === 0 ? `Computer players: ${BOT_NAMES}` : undefined,
    read(answer) {
      if (answer.trim() !== '') return readPlayer(answer, seated);
      if (seated.length >= min) return { value: 'done' };
      return { refusal: `Minimum ${min} players. Currently, ${seated.length} player` };
    },
  };
}

export const level: Question<number> = {
  prompt: 'Enter game level(1 to 2):',
  hint: 'Level 1: 4x4, letters in twos or fours. Level 2: up to 7x7, maybe two singles.',
  read: numberBetween(1, 2, 'Please enter a valid game level'),
};

export const size: Question<number> = {
  prompt: 'Enter grid size(2 to 7):',
  read: numberBetween(LEVEL_2_SIZES.min, LEVEL_2_SIZES.max, 'Please enter a valid grid size'),
};

export const columns: Question<number> = {
  prompt: 'Enter the number of columns on the board:',
  read: numberBetween(1, MAX_SIDE, `Please enter a number of columns from 1 to ${MAX_SIDE}`),
};

export function rows(columns: number): Question<number> {
  const legal = range(MAX_SIDE + 1).filter((rows) => isLegalShape({ columns, rows }));
  const [min, max] = [Math.min(...legal), Math.max(...legal)];
  const why = legal.length < MAX_SIDE ? ` (a board has ${MIN_CARDS} to ${MAX_CARDS} cards)` : '';
  return {
    prompt: 'Enter the number of rows on the board:',
    read: numberBetween(min, max, `Please enter a number of rows from ${min} to ${max}${why}`),
  };
}

export const playerCount: Question<number> = {
  prompt: 'Enter the number of players:',
  hint: 'For names or a computer player, start with --players ann,bot:easy',
  read: numberBetween(1, MAX_SEATS, `Please enter a number of players from 1 to ${MAX_SEATS}`),
};

function numberBetween(min: number, max: number, refusal: string): Question<number>['read'] {
  return (answer) => {
    const value = readNumber(answer);
    return value !== undefined && isWholeBetween(value, min, max) ? { value } : { refusal };
  };
}
