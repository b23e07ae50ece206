// The set-up questions, which every front end asks.

import { BOT_LEVELS, type BotLevel } from '../bots/bot.ts';
import { LEVEL_2_SIZES } from '../core/dealing.ts';
import { isLegalShape, isWholeBetween, MAX_CARDS, MAX_SIDE, MIN_CARDS, range } from '../core/grid.ts';
import { MAX_SEATS } from '../core/rules.ts';
import { type Answer, mapAnswer, readNumber } from '../game/answers.ts';
import {
  botPlayer,
  type NameFault,
  numberedPlayers,
  type Player,
  readPerson,
  readPlayer,
  readPlayers,
} from '../game/players.ts';
import type { Setup } from '../game/setup.ts';
import { type BoardTopic, LEVEL_1_BOARD, level2Board, symbolsBoard, VARIANTS } from '../game/variants.ts';
import { avatarsAt } from '../history/avatars.ts';
import { compact } from '../text/collections.ts';
import { toAscii } from '../text/keyboards.ts';
import type { FrontEnd } from '../ui/menu-front-ends.ts';
import { type Choice, type Icon, iconOf, type Panel, type Question, remark } from '../ui/menus.ts';
import type { Words } from '../ui/words/english.ts';
import { nameFaultText, shownNames } from '../ui/words/names.ts';
import { gridIcon } from './menus/icons.ts';

export type Topic = BoardTopic | 'rows' | 'name' | 'names' | 'count' | 'count-or-names';

/** The set-up with an answer in it, and the question that this answer leads to. */
interface Answered {
  readonly setup: Setup;
  readonly followUp?: Topic;
}

export function nameQuestion(setup: Setup, words: Words): Question<Answered> {
  const { players } = setup;
  const { min, max } = VARIANTS[setup.rules].seats;
  return {
    prompt: words.questions.playerName(min, max, players.length),
    suggestions: compact([
      players.length >= min && { value: '', name: words.questions.thatIsEveryone, icon: iconOf('✅') },
      ...(players.length > 0 ? BOT_LEVELS : []).map((level) => botSuggestion(level, words)),
    ]),
    read(text) {
      if (text.trim() === '') {
        const refusal = words.questions.tooFewPlayers(min, players.length);
        return players.length >= min ? { value: { setup } } : { refusal };
      }
      const answer = withFaultInWords(readPlayer(text, players), words);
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

function botSuggestion(level: BotLevel, words: Words): Choice<string> {
  const { name, about } = words.bots[level];
  const avatars = avatarsAt([botPlayer(level, [])], [], []);
  return { value: `bot:${level}`, name, about, icon: { kind: 'people', avatars } };
}

export function personQuestion(words: Words): Question<Player> {
  return { prompt: words.questions.yourName, read: (text) => withFaultInWords(readPerson(text), words) };
}

function countQuestion(setup: Setup, words: Words): Question<Answered> {
  return {
    prompt: words.questions.playerCount,
    read: numberBetween(1, MAX_SEATS, words.questions.badPlayerCount(MAX_SEATS), (count) => ({
      setup: { ...setup, players: numberedPlayers(count) },
    })),
  };
}

/** Names with commas between them are the whole table. After a single name, more are asked for. */
function countOrNamesQuestion(setup: Setup, words: Words): Question<Answered> {
  const count = countQuestion(setup, words);
  return {
    ...count,
    hint: words.questions.countOrNames,
    read(text) {
      if (/^[\d\s.+-]*$/.test(toAscii(text))) return count.read(text);
      const names = text.split(/[,،，、]/).filter((name) => name.trim() !== '');
      if (names.length < 1 || names.length > MAX_SEATS) return count.read('');
      const answer = withFaultInWords(readPlayers(names), words);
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

const QUESTIONS: Record<Topic, (setup: Setup, words: Words) => Question<Answered>> = {
  name(setup, words) {
    const { prompt, read } = personQuestion(words);
    return {
      prompt,
      read: (text) => mapAnswer(read(text), (player) => ({ setup: { ...setup, players: [player] } })),
    };
  },
  names: nameQuestion,
  count: countQuestion,
  'count-or-names': countOrNamesQuestion,

  level: (setup, words) => ({
    prompt: words.questions.level,
    hint: words.questions.aboutLevels,
    suggestions: numbers(1, 2, (level) => iconOf(level)),
    read: numberBetween(1, 2, words.questions.badLevel, (level) =>
      level === 1 ? { setup: { ...setup, ...LEVEL_1_BOARD } } : { setup, followUp: 'size' },
    ),
  }),

  size: (setup, words) => ({
    prompt: words.questions.size,
    suggestions: numbers(LEVEL_2_SIZES.min, LEVEL_2_SIZES.max, (size) => gridIcon(level2Board(Number(size)))),
    read: numberBetween(LEVEL_2_SIZES.min, LEVEL_2_SIZES.max, words.questions.badSize, (size) => ({
      setup: { ...setup, ...level2Board(size) },
    })),
  }),

  columns: (setup, words) => ({
    prompt: words.questions.columns,
    read: numberBetween(1, MAX_SIDE, words.questions.badColumns(MAX_SIDE), (columns) => ({
      setup: { ...setup, ...symbolsBoard(columns, setup.shape.rows) },
      followUp: 'rows',
    })),
  }),

  rows(setup, words) {
    const { columns } = setup.shape;
    const legal = range(MAX_SIDE + 1).filter((rows) => isLegalShape({ columns, rows }));
    const [min, max] = [Math.min(...legal), Math.max(...legal)];
    const why = legal.length < MAX_SIDE ? ` ${words.questions.cardLimits(MIN_CARDS, MAX_CARDS)}` : '';
    return {
      prompt: words.questions.rows(min, max),
      read: numberBetween(min, max, words.questions.badRows(min, max) + why, (rows) => ({
        setup: { ...setup, ...symbolsBoard(columns, rows) },
      })),
    };
  },
};

/** The set-up, with the players' answers on these topics. Undefined, if they go back past the first. */
export async function askAbout(
  topics: readonly Topic[],
  setup: Setup,
  ui: FrontEnd,
  greeting?: string,
): Promise<Setup | undefined> {
  const [topic, ...rest] = topics;
  if (!topic) return setup;
  const { words } = ui;
  const answers = answersBefore(topic, setup, words);
  const panels = compact<Panel>([
    greeting !== undefined && remark(greeting),
    answers.length > 0 && { kind: 'answers', answers },
  ]);
  const question = { ...QUESTIONS[topic](setup, words), panels, letsPasteRunOn: true };
  for (;;) {
    const answered = await ui.ask(question);
    if (!answered) return undefined;
    const whole = await askAbout(compact([answered.followUp, ...rest]), answered.setup, ui);
    if (whole) return whole;
  }
}

/** What has been settled so far, in a few words each. */
function answersBefore(topic: Topic, { rules, shape, players }: Setup, words: Words): string[] {
  const isBoardKnown = rules === 'symbols' && topic !== 'columns' && topic !== 'rows';
  return compact([
    isBoardKnown && `${shape.columns}x${shape.rows}`,
    words.list(shownNames(players, words)),
    topic === 'size' && words.setUp.level2.name,
    topic === 'rows' && words.questions.columnCount(shape.columns),
  ]);
}

function numbers(min: number, max: number, iconFor: (number: string) => Icon): Choice<string>[] {
  return range(max + 1)
    .slice(min)
    .map(String)
    .map((value) => ({ value, name: value, icon: iconFor(value) }));
}

function numberBetween(
  min: number,
  max: number,
  refusal: string,
  use: (number: number) => Answered,
): (text: string) => Answer<Answered> {
  return (text) => {
    const number = readNumber(text);
    return number !== undefined && isWholeBetween(number, min, max) ? { value: use(number) } : { refusal };
  };
}

/** Typed names as an answer, with their fault put into words. */
export function withFaultInWords<T>(typed: { value: T } | { fault: NameFault }, words: Words): Answer<T> {
  return 'fault' in typed ? { refusal: nameFaultText(typed.fault, words.questions) } : typed;
}
