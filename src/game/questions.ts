// The set-up questions, in the specifications' words. Every front end asks these.
import { LEVEL_2_SIZES } from '../core/dealing.ts';
import { isLegalShape, isWholeBetween, MAX_CARDS, MAX_SIDE, MIN_CARDS, range } from '../core/grid.ts';
import { MAX_SEATS } from '../core/rules.ts';
import { type Answer, readNumber } from './answers.ts';
import { BOT_NAMES, numberedPlayers, readPlayer } from './players.ts';
import type { BoardTopic, Setup } from './setup.ts';
import type { Question, Ui } from './ui.ts';
import { LEVEL_1_BOARD, level2Board, symbolsBoard, VARIANTS } from './variants.ts';

export type Topic = BoardTopic | 'rows' | 'names' | 'count';

/** The set-up with an answer in it, and the question that this answer leads to. */
interface Progress {
  readonly setup: Setup;
  readonly followUp?: Topic;
}

const QUESTIONS: Record<Topic, (setup: Setup) => Question<Progress>> = {
  names(setup) {
    const { players } = setup;
    const { min, max } = VARIANTS[setup.board.rules].seats;
    return {
      prompt: `Enter player name or <ENTER> to exit (min ${min}, max ${max} players):`,
      hint: players.length === 0 ? `Computer players: ${BOT_NAMES}` : undefined,
      read(text) {
        if (text.trim() === '') {
          const refusal = `Minimum ${min} players. Currently, ${players.length} player`;
          return players.length >= min ? { value: { setup } } : { refusal };
        }
        const answer = readPlayer(text, players);
        if ('refusal' in answer) return answer;
        const seated = [...players, answer.value];
        return {
          value: {
            setup: { ...setup, players: seated },
            followUp: seated.length < max ? 'names' : undefined,
          },
        };
      },
    };
  },

  count: (setup) => ({
    prompt: 'Enter the number of players:',
    hint: 'For names or a computer player, start with --players ann,bot:easy',
    read: numberBetween(1, MAX_SEATS, `Please enter a number of players from 1 to ${MAX_SEATS}`, (count) => ({
      setup: { ...setup, players: numberedPlayers(count) },
    })),
  }),

  level: (setup) => ({
    prompt: 'Enter game level(1 to 2):',
    hint: 'Level 1: 4x4, letters in twos or fours. Level 2: up to 7x7, maybe two singles.',
    read: numberBetween(1, 2, 'Please enter a valid game level', (level) =>
      level === 1 ? { setup: { ...setup, board: LEVEL_1_BOARD } } : { setup, followUp: 'size' },
    ),
  }),

  size: (setup) => ({
    prompt: 'Enter grid size(2 to 7):',
    read: numberBetween(LEVEL_2_SIZES.min, LEVEL_2_SIZES.max, 'Please enter a valid grid size', (size) => ({
      setup: { ...setup, board: level2Board(size) },
    })),
  }),

  columns: (setup) => ({
    prompt: 'Enter the number of columns on the board:',
    read: numberBetween(1, MAX_SIDE, `Please enter a number of columns from 1 to ${MAX_SIDE}`, (columns) => ({
      setup: { ...setup, board: symbolsBoard(columns, setup.board.shape.rows) },
      followUp: 'rows',
    })),
  }),

  rows(setup) {
    const { columns } = setup.board.shape;
    const legal = range(MAX_SIDE + 1).filter((rows) => isLegalShape({ columns, rows }));
    const [min, max] = [Math.min(...legal), Math.max(...legal)];
    const why = legal.length < MAX_SIDE ? ` (a board has ${MIN_CARDS} to ${MAX_CARDS} cards)` : '';
    return {
      prompt: 'Enter the number of rows on the board:',
      read: numberBetween(min, max, `Please enter a number of rows from ${min} to ${max}${why}`, (rows) => ({
        setup: { ...setup, board: symbolsBoard(columns, rows) },
      })),
    };
  },
};

/** The set-up, with the players' answers on these topics. */
export async function askAbout(topics: readonly Topic[], setup: Setup, ui: Pick<Ui, 'ask'>): Promise<Setup> {
  const [topic, ...rest] = topics;
  if (!topic) return setup;
  const progress = await ui.ask(QUESTIONS[topic](setup));
  return askAbout(progress.followUp ? [progress.followUp, ...rest] : rest, progress.setup, ui);
}

function numberBetween(
  min: number,
  max: number,
  refusal: string,
  use: (number: number) => Progress,
): (text: string) => Answer<Progress> {
  return (text) => {
    const number = readNumber(text);
    return number !== undefined && isWholeBetween(number, min, max) ? { value: use(number) } : { refusal };
  };
}
