// What the flags' values mean.

import type { DeckPlace, LessonSetupPlace, QuestionsPlace } from '../app/places.ts';
import type { Topic } from '../app/questions.ts';
import { type Deal, isLevel2Size, layOutLetters } from '../core/dealing.ts';
import { cardCount, isLegalShape, MAX_CARDS, MAX_SIDE, MIN_CARDS, type Shape } from '../core/grid.ts';
import { followsRules, type Rules } from '../core/rules.ts';
import { MIN_PAIRS, type ReadOptions } from '../decks/deck.ts';
import { CODE_PAGES, type CodePage } from '../decks/report.ts';
import { readNumber } from '../game/answers.ts';
import { numberedPlayers, type Player, readPlayers } from '../game/players.ts';
import type { Setup } from '../game/setup.ts';
import { usageError } from '../game/stop.ts';
import {
  type BoardSpec,
  type BoardTopic,
  LEVEL_1_BOARD,
  level2Board,
  symbolsBoard,
  VARIANTS,
} from '../game/variants.ts';
import { toAscii } from '../text/keyboards.ts';
import { hasControls, quoted } from '../text/safe.ts';
import { ENGLISH } from '../ui/words/english.ts';
import { nameFaultText } from '../ui/words/names.ts';
import type { Flags } from './arguments.ts';

export const USE_COMMAS = 'put commas between players, and in PowerShell put quotes round the list';

export function lettersPlace(flags: Flags): QuestionsPlace {
  const size = ifGiven(flags.size, readSize);
  const level = ifGiven(flags.level, readLevel) ?? (size && 2);
  if (size && level === 1) throw usageError('--size is for level 2; --level 1 is always 4x4');
  const common = commonOptions(flags, 'level-1');
  const given = ifGiven(flags.deal, (text) => readFirstGame(text, level, size));

  const topicToAskAgain: BoardTopic | undefined = !level
    ? 'level'
    : level === 2 && !size
      ? 'size'
      : undefined;
  const board = given?.board ?? (size ? level2Board(size) : LEVEL_1_BOARD);
  const topics: Topic[] = common.players.length === 0 ? ['names'] : [];
  return {
    kind: 'questions',
    setup: { ...common, ...board, topicToAskAgain },
    overrides: { deal: given?.deal },
    topics: topicToAskAgain && !given ? [...topics, topicToAskAgain] : topics,
  };
}

export function symbolsPlace(flags: Flags, takesNames: boolean): QuestionsPlace {
  const common = commonOptions(flags, 'symbols');
  const shape = ifGiven(flags.size, readShape);
  const topics = playerTopics(common, takesNames);
  if (shape) return { kind: 'questions', setup: { ...common, rules: 'symbols', shape }, topics };
  const setup: Setup = { ...common, ...symbolsBoard(4, 4), topicToAskAgain: 'columns' };
  return { kind: 'questions', setup, topics: ['columns', ...topics] };
}

export function deckPlace(source: string, flags: Flags, takesNames: boolean): DeckPlace {
  const common = commonOptions(flags, 'deck');
  const pairCount = ifGiven(flags.pairs, readPairCount);

  return {
    kind: 'deck',
    deck: { source, options: fileOptions(flags), pairCount },
    setup: common,
    topics: playerTopics(common, takesNames),
  };
}

export function lessonPlace(source: string | undefined, flags: Flags): LessonSetupPlace {
  const options = fileOptions(flags);
  if (!source && Object.keys(options).length > 0)
    throw usageError("learn needs a list's file before it can take options on how to read one");
  return {
    kind: 'lesson-set-up',
    players: onePerson(flags, 'a lesson'),
    deck: source ? { source, options } : undefined,
  };
}

/** The one person whom `--players` names, or nobody if it is not given. */
export function onePerson({ players: text }: Flags, forWhat: string): Player[] {
  if (text === undefined) return [];
  const players = text.includes(',') || readNumber(text) !== undefined ? [] : readPlayerList(text, 'daily');
  if (players.length === 0 || players[0]?.bot)
    throw usageError(`--players takes one person's name for ${forWhat}, not ${quoted(text)}`);
  return players;
}

function playerTopics({ players }: Pick<Setup, 'players'>, takesNames: boolean): Topic[] {
  return players.length > 0 ? [] : [takesNames ? 'count-or-names' : 'count'];
}

/** The flags that every game takes. With no `--players`, nobody is seated yet. */
function commonOptions(flags: Flags, rules: Rules): Omit<Setup, keyof BoardSpec> {
  return {
    players: ifGiven(flags.players, (text) => readPlayerList(text, rules)) ?? [],
    seed: flags.seed,
    cheatSheet: !('no-cheat-sheet' in flags),
    keepOrder: 'keep-order' in flags,
  };
}

function ifGiven<T>(text: string | undefined, read: (text: string) => T): T | undefined {
  return text === undefined ? undefined : read(text);
}

function readPlayerList(text: string, rules: Rules): Player[] {
  const { seats, dialogue } = VARIANTS[rules];
  const count = dialogue === 'letters' ? undefined : readNumber(text);
  const names = text.split(',');
  const taken = count ?? names.length;
  if (taken < seats.min || taken > seats.max) {
    const allowed = dialogue === 'letters' ? 'names, such as ann,ben' : 'names, or their count';
    const advice = names.length === 1 && /\S\s+\S/.test(text) ? `; ${USE_COMMAS}` : '';
    throw usageError(`--players takes ${seats.min} to ${seats.max} ${allowed}, not ${quoted(text)}${advice}`);
  }
  if (count) return numberedPlayers(count);

  const answer = readPlayers(names);
  if ('value' in answer) return answer.value;
  const why = nameFaultText(answer.fault, { ...ENGLISH.questions, runTogether: USE_COMMAS });
  throw usageError(`--players ${quoted(answer.name)}: ${why}`);
}

function readLevel(text: string): number {
  const level = readNumber(text);
  if (level === 1 || level === 2) return level;
  throw usageError(`--level takes 1 or 2, not ${quoted(text)}`);
}

function readSize(text: string): number {
  const size = readNumber(text);
  if (size !== undefined && isLevel2Size(size)) return size;
  throw usageError(`--size takes a number from 2 to 7 in the letters game, not ${quoted(text)}`);
}

function readPairCount(text: string): number {
  const pairs = readNumber(text);
  if (pairs !== undefined && pairs >= MIN_PAIRS) return pairs;
  throw usageError(`--pairs takes a number from ${MIN_PAIRS} up, not ${quoted(text)}`);
}

function readShape(text: string): Shape {
  const sides = toAscii(text)
    .split(/[x\u00d7]/i)
    .map(readNumber);
  const shape = { columns: sides[0] ?? 0, rows: sides.at(-1) ?? 0 };
  if (sides.length <= 2 && isLegalShape(shape)) return shape;
  throw usageError(
    `--size takes N or CxR, with sides of 1 to ${MAX_SIDE} and ${MIN_CARDS} to ${MAX_CARDS} cards, ` +
      `not ${quoted(text)}`,
  );
}

function readFirstGame(text: string, level?: number, size?: number): { board: BoardSpec; deal: Deal } {
  const deal = readDeal(text);
  const legal = (['level-1', 'level-2'] as const).filter((rules) => followsRules(deal, rules));
  if (legal.length === 0) {
    throw usageError(
      '--deal must be a level 1 deck (4x4, each letter on 2 or 4 cards) ' +
        'or a level 2 deck (pairs, with no single letter or exactly two)',
    );
  }
  if (size && size !== deal.rows)
    throw usageError(`--deal has ${deal.rows} rows, but --size asks for ${size}`);
  const rules = legal.find((candidate) => !level || candidate === `level-${level}`);
  if (!rules) throw usageError(`--deal is not a level ${level} deck, which --level or --size asks for`);
  return { board: { rules, shape: { columns: deal.columns, rows: deal.rows } }, deal };
}

function readDeal(text: string): Deal {
  const rows = text.split('/');
  const size = rows.length;
  const letters = rows.join('');
  const isSquare =
    rows.slice(0, -1).every((row) => row.length === size) &&
    letters.length === cardCount({ columns: size, rows: size });
  if (isLevel2Size(size) && isSquare && /^[A-Za-z]+$/.test(letters)) {
    return layOutLetters(size, [...letters.toUpperCase()]);
  }
  throw usageError(
    `--deal takes a square of 2 to 7 rows of letters, such as WEP/KWO/KO, not ${quoted(text)}`,
  );
}

/** What the flags say about a deck's file. */
function fileOptions(flags: Flags): ReadOptions {
  const header = 'header' in flags ? true : 'no-header' in flags ? false : undefined;
  const columns = ifGiven(flags.columns, readColumns);
  if (header === false && /[^\d,]/.test(columns ?? ''))
    throw usageError('--columns takes numbers with --no-header, which leaves them no names');
  const options = {
    header,
    columns,
    separator: ifGiven(flags.separator, readSeparator),
    sheet: flags.sheet,
    encoding: ifGiven(flags.encoding, readEncoding),
  };
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}

function readColumns(text: string): string {
  // PowerShell turns an unquoted 1,3 into `1 3`.
  const names = text
    .split(/^\d+ \d+$/.test(text) ? ' ' : ',')
    .map((name) => String(readNumber(name) ?? name.trim()));
  const isProper =
    names.length === 2 && names[0] !== names[1] && !names.some((name) => /^(|0|-\d+)$/.test(name));
  if (isProper) return names.join(',');
  throw usageError(
    `--columns takes two different columns, as numbers from 1 or as header names, not ${quoted(text)}`,
  );
}

/** Undefined for UTF-16, which a file shows by itself. */
function readEncoding(text: string): CodePage | undefined {
  const name = text
    .toLowerCase()
    .replace(/^(cp|windows)?-?(?=\d+$)/, 'windows-')
    .replace('shift-jis', 'shift_jis')
    .replace('utf8', 'utf-8');
  const codePage = CODE_PAGES.find((known) => known === name);
  if (codePage || /^utf-?16$/.test(name)) return codePage;
  throw usageError(`--encoding takes one of ${CODE_PAGES.join(', ')}, not ${quoted(text)}`);
}

function readSeparator(text: string): string {
  if (/^(tab|\\t|\t)$/i.test(text)) return '\t';
  if (hasControls(text))
    throw usageError(`--separator takes visible text, tab or space, not ${quoted(text)}`);
  return /^space$/i.test(text) ? ' ' : text.trim() || ' ';
}
