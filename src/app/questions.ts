// The set-up questions, which every front end asks.

import { LEVEL_2_SIZES } from '../core/dealing.ts';
import { isLegalShape, isWholeBetween, MAX_CARDS, MAX_SIDE, MIN_CARDS, range } from '../core/grid.ts';
import { MAX_SEATS } from '../core/rules.ts';
import { type Answer, mapAnswer, readNumber } from '../game/answers.ts';
import { namesIn, numberedPlayers, type Player, readPerson, readPlayers } from '../game/players.ts';
import type { Setup } from '../game/setup.ts';
import { type BoardTopic, LEVEL_1_BOARD, level2Board, symbolsBoard, VARIANTS } from '../game/variants.ts';
import { compact } from '../text/collections.ts';
import { toAscii } from '../text/keyboards.ts';
import { type Choice, type Icon, iconOf, type Panel, type Question, remark } from '../ui/menus.ts';
import type { Words } from '../ui/words/english.ts';
import { shownNames, withFaultInWords } from '../ui/words/names.ts';
import { gridIcon } from './menus/icons.ts';
import { doneChoice, joinerChoices, readJoiners } from './menus/seats.ts';
import { hasScreen, type Session } from './session.ts';

export type Topic = BoardTopic | 'rows' | 'name' | 'names' | 'count' | 'count-or-names';

/** The set-up with an answer in it, and the question that this answer leads to. */
interface Answered {
  readonly setup: Setup;
  readonly followUp?: Topic;
}

/** The set-up with more players. While it has free seats, more names are asked for. */
function withJoiners(setup: Setup, joiners: readonly Player[]): Answered {
  const players = [...setup.players, ...joiners];
  const isFull = players.length >= VARIANTS[setup.rules].seats.max;
  return { setup: { ...setup, players }, followUp: isFull ? undefined : 'names' };
}

export function nameQuestion(setup: Setup, session: Session): Question<Answered> {
  const { words } = session.ui;
  const { players } = setup;
  const { seats } = VARIANTS[setup.rules];
  return {
    prompt: words.questions.playerName(seats.min, seats.max, players.length),
    read(text) {
      if (text.trim() === '') {
        const refusal = words.questions.tooFewPlayers(seats.min, players.length);
        return players.length >= seats.min ? { value: { setup } } : { refusal };
      }
      // In the dialogues a line is one name, whatever it holds.
      const joiners = hasScreen(session)
        ? readJoiners(text, players, seats, words)
        : withFaultInWords(readPlayers([text], players), words);
      return mapAnswer(joiners, (typed) => withJoiners(setup, typed));
    },
  };
}

function nameSuggestions(setup: Setup, session: Session): Choice<Answered>[] {
  if (!hasScreen(session)) return [];
  const { players } = setup;
  const { seats } = VARIANTS[setup.rules];
  const joiners = joinerChoices(players, seats, session.archive.finishedSoFar(), session);
  return compact([
    players.length >= seats.min && doneChoice({ setup }, session.ui.words),
    ...joiners.map((choice) => ({ ...choice, value: withJoiners(setup, [choice.value]) })),
  ]);
}

export function personQuestion(words: Words): Question<Player> {
  return { prompt: words.questions.yourName, read: (text) => withFaultInWords(readPerson(text), words) };
}

function countQuestion(setup: Setup, { ui: { words } }: Session): Question<Answered> {
  return {
    prompt: words.questions.playerCount,
    read: numberBetween(1, MAX_SEATS, words.questions.badPlayerCount(MAX_SEATS), (count) => ({
      setup: { ...setup, players: numberedPlayers(count) },
    })),
  };
}

/** Names with commas between them are the whole table. After a single name, more are asked for. */
function countOrNamesQuestion(setup: Setup, session: Session): Question<Answered> {
  const { words } = session.ui;
  const count = countQuestion(setup, session);
  return {
    ...count,
    hint: words.questions.countOrNames,
    read(text) {
      if (/^[\d\s.+-]*$/.test(toAscii(text))) return count.read(text);
      const names = namesIn(text);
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

function levelQuestion(setup: Setup, { ui: { words } }: Session): Question<Answered> {
  const answerFor = (level: number): Answered =>
    level === 1 ? { setup: { ...setup, ...LEVEL_1_BOARD } } : { setup, followUp: 'size' };
  const suggestions = [1, 2].map((level) => numberChoice(level, answerFor(level), iconOf(String(level))));
  return {
    prompt: words.questions.level,
    hint: words.questions.aboutLevels,
    suggestions,
    usualValue: suggestions[setup.rules === 'level-1' ? 0 : 1]?.value,
    read: numberBetween(1, 2, words.questions.badLevel, answerFor),
  };
}

function sizeQuestion(setup: Setup, { ui: { words } }: Session): Question<Answered> {
  const { min, max } = LEVEL_2_SIZES;
  const answerFor = (size: number): Answered => ({ setup: { ...setup, ...level2Board(size) } });
  const suggestions = range(max + 1)
    .slice(min)
    .map((size) => numberChoice(size, answerFor(size), gridIcon(level2Board(size))));
  return {
    prompt: words.questions.size,
    suggestions,
    usualValue: suggestions[setup.shape.rows - min]?.value,
    read: numberBetween(min, max, words.questions.badSize, answerFor),
  };
}

const QUESTIONS: Record<Topic, (setup: Setup, session: Session) => Question<Answered>> = {
  name(setup, { ui }) {
    const { prompt, read } = personQuestion(ui.words);
    return {
      prompt,
      read: (text) => mapAnswer(read(text), (player) => ({ setup: { ...setup, players: [player] } })),
    };
  },
  names: (setup, session) => ({
    ...nameQuestion(setup, session),
    suggestions: nameSuggestions(setup, session),
  }),
  count: countQuestion,
  'count-or-names': countOrNamesQuestion,
  level: levelQuestion,
  size: sizeQuestion,

  columns: (setup, { ui: { words } }) => ({
    prompt: words.questions.columns,
    read: numberBetween(1, MAX_SIDE, words.questions.badColumns(MAX_SIDE), (columns) => ({
      setup: { ...setup, ...symbolsBoard(columns, setup.shape.rows) },
      followUp: 'rows',
    })),
  }),

  rows(setup, { ui: { words } }) {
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
  session: Session,
  { greeting, isPlayAgain }: { greeting?: string; isPlayAgain?: boolean } = {},
): Promise<Setup | undefined> {
  const [topic, ...rest] = topics;
  if (!topic) return setup;
  const { ui } = session;
  const answers = answersBefore(topic, setup, ui.words);
  const panels = compact<Panel>([
    greeting !== undefined && remark(greeting),
    answers.length > 0 && { kind: 'answers', answers },
  ]);
  const own = QUESTIONS[topic](setup, session);
  const question = {
    ...own,
    panels,
    letsPasteRunOn: true,
    usualValue: isPlayAgain ? own.usualValue : undefined,
  };
  for (;;) {
    const answered = await ui.ask(question);
    if (!answered) return undefined;
    const whole = await askAbout(compact([answered.followUp, ...rest]), answered.setup, session, {
      isPlayAgain,
    });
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

function numberChoice(number: number, value: Answered, icon: Icon): Choice<Answered> {
  return { name: String(number), value, icon };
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
