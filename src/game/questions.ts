// The set-up questions, in the specifications' words. Every front end asks these.
import { LEVEL_2_SIZES } from '../core/dealing.ts';
import { isLegalShape, isWholeBetween, MAX_CARDS, MAX_SIDE, MIN_CARDS, range } from '../core/grid.ts';
import { MAX_SEATS } from '../core/rules.ts';
import { type Answer, readNumber } from './answers.ts';
import { toAscii } from './keyboards.ts';
import { BOT_NAMES, numberedPlayers, readPerson, readPlayer, readPlayers } from './players.ts';
import type { Setup } from './setup.ts';
import type { Question, Ui } from './ui.ts';
import { type BoardTopic, LEVEL_1_RECIPE, level2Recipe, symbolsRecipe, VARIANTS } from './variants.ts';

export type Topic = BoardTopic | 'rows' | 'name' | 'names' | 'count' | 'count-or-names';

/** The set-up with an answer in it, and the question that this answer leads to. */
interface Advance {
  readonly setup: Setup;
  readonly followUp?: Topic;
}

const BOTS_IN_WORDS = 'Easy bot, medium bot, hard bot and expert bot are computer players.';

export function nameQuestion(setup: Setup): Question<Advance> {
  const { players } = setup;
  const { min, max } = VARIANTS[setup.recipe.rules].seats;
  return {
    prompt: `Enter player name or <ENTER> to exit (min ${min}, max ${max} players):`,
    spokenPrompt:
      players.length === 0
        ? `This game is for ${min} to ${max} players. ${BOTS_IN_WORDS} Type the first player's name:`
        : `Type the next player's name${players.length >= min ? ', or press Enter if that is everyone' : ''}:`,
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
}

function countQuestion(setup: Setup): Question<Advance> {
  return {
    prompt: 'Enter the number of players:',
    read: numberBetween(1, MAX_SEATS, `Please enter a number of players from 1 to ${MAX_SEATS}`, (count) => ({
      setup: { ...setup, players: numberedPlayers(count) },
    })),
  };
}

/** Names with commas between them are the whole table. After a single name, more are asked for. */
function countOrNamesQuestion(setup: Setup): Question<Advance> {
  const count = countQuestion(setup);
  return {
    ...count,
    spokenPrompt: `${BOTS_IN_WORDS} Type the first player's name, or the number of players:`,
    hint: 'A number, or names such as: mia, dad, bot:easy',
    read(text) {
      if (/^[\d\s.+-]*$/.test(toAscii(text))) return count.read(text);
      const names = text.split(/[,،，、]/).filter((name) => name.trim() !== '');
      if (names.length < 1 || names.length > MAX_SEATS) return count.read('');
      const answer = readPlayers(names);
      if ('refusal' in answer) return answer;
      return {
        value: {
          setup: { ...setup, players: answer.value },
          followUp: names.length === 1 ? 'names' : undefined,
        },
      };
    },
  };
}

const QUESTIONS: Record<Topic, (setup: Setup) => Question<Advance>> = {
  name: (setup) => ({
    prompt: 'Enter your name:',
    spokenPrompt: 'Type your name:',
    read(text) {
      const answer = readPerson(text);
      return 'refusal' in answer ? answer : { value: { setup: { ...setup, players: [answer.value] } } };
    },
  }),
  names: nameQuestion,
  count: countQuestion,
  'count-or-names': countOrNamesQuestion,

  level: (setup) => ({
    prompt: 'Enter game level(1 to 2):',
    spokenPrompt: 'Level 1 has 4 rows of 4 cards. At level 2 you choose the size. Type the level:',
    hint: 'Level 1: 4x4, letters in twos or fours. Level 2: up to 7x7, maybe two singles.',
    read: numberBetween(1, 2, 'Please enter a valid game level', (level) =>
      level === 1 ? { setup: { ...setup, recipe: LEVEL_1_RECIPE } } : { setup, followUp: 'size' },
    ),
  }),

  size: (setup) => ({
    prompt: 'Enter grid size(2 to 7):',
    spokenPrompt: 'The board is square. Type the number of rows, from 2 to 7:',
    read: numberBetween(LEVEL_2_SIZES.min, LEVEL_2_SIZES.max, 'Please enter a valid grid size', (size) => ({
      setup: { ...setup, recipe: level2Recipe(size) },
    })),
  }),

  columns: (setup) => ({
    prompt: 'Enter the number of columns on the board:',
    spokenPrompt: `Type the number of columns, from 1 to ${MAX_SIDE}:`,
    read: numberBetween(1, MAX_SIDE, `Please enter a number of columns from 1 to ${MAX_SIDE}`, (columns) => ({
      setup: { ...setup, recipe: symbolsRecipe(columns, setup.recipe.shape.rows) },
      followUp: 'rows',
    })),
  }),

  rows(setup) {
    const { columns } = setup.recipe.shape;
    const legal = range(MAX_SIDE + 1).filter((rows) => isLegalShape({ columns, rows }));
    const [min, max] = [Math.min(...legal), Math.max(...legal)];
    const why = legal.length < MAX_SIDE ? ` (a board has ${MIN_CARDS} to ${MAX_CARDS} cards)` : '';
    return {
      prompt: 'Enter the number of rows on the board:',
      spokenPrompt: `Type the number of rows, from ${min} to ${max}:`,
      read: numberBetween(min, max, `Please enter a number of rows from ${min} to ${max}${why}`, (rows) => ({
        setup: { ...setup, recipe: symbolsRecipe(columns, rows) },
      })),
    };
  },
};

/** The set-up, with the players' answers on these topics. Undefined, if they go back past the first. */
export async function askAbout(
  topics: readonly Topic[],
  setup: Setup,
  ui: Pick<Ui, 'ask'>,
): Promise<Setup | undefined> {
  const [topic, ...rest] = topics;
  if (!topic) return setup;
  for (;;) {
    const advance = await ui.ask(QUESTIONS[topic](setup));
    const whole =
      advance && (await askAbout(advance.followUp ? [advance.followUp, ...rest] : rest, advance.setup, ui));
    if (whole || !advance) return whole;
  }
}

function numberBetween(
  min: number,
  max: number,
  refusal: string,
  use: (number: number) => Advance,
): (text: string) => Answer<Advance> {
  return (text) => {
    const number = readNumber(text);
    return number !== undefined && isWholeBetween(number, min, max) ? { value: use(number) } : { refusal };
  };
}
