import { type Flags, parseArguments } from './arguments.ts';
import { type Deal, isLevel2Size, layOutLetters } from './core/decks.ts';
import { cardCount, isLegalShape, MAX_CARDS, MAX_SIDE, MIN_CARDS, type Shape } from './core/grid.ts';
import { followsRules, isLetters, type Rules, seatsFor } from './core/rules.ts';
import { MIN_PAIRS } from './decks/faces.ts';
import { numberedPlayers, type Player, readPlayer } from './players.ts';
import { usageError } from './stop.ts';
import { narrow, readNumber } from './ui/answers.ts';
import { quoted } from './ui/text.ts';

export interface GameOptions {
  readonly players?: readonly Player[];
  readonly seed?: string;
  readonly cheatSheet: boolean;
}

export interface Display {
  readonly plain: boolean;
  readonly review: boolean;
}

export interface LetterOptions extends GameOptions {
  readonly level?: number;
  readonly size?: number;
  readonly first?: { readonly rules: Rules; readonly deal: Deal };
  readonly keepOrder?: boolean;
}

export interface SymbolOptions extends GameOptions {
  readonly shape?: Shape;
}

export interface DeckOptions extends GameOptions {
  readonly source: string;
  readonly pairs?: number;
}

export type Options =
  | ({ command: 'letters' } & LetterOptions & Display)
  | ({ command: 'symbols' } & SymbolOptions & Display)
  | ({ command: 'deck' } & DeckOptions & Display)
  | ({ command: 'resume' } & Display)
  | { command: 'stats'; json: boolean }
  | { command: 'help' | 'version' | 'list-decks' };

export function parseOptions(args: string[]): Options {
  const { command, source, flags } = parseArguments(args);
  const display = { plain: 'plain' in flags, review: 'review' in flags };
  switch (command) {
    case 'letters':
      return { command, ...display, ...letterOptions(flags) };
    case 'symbols':
      return { command, ...display, ...gameOptions(flags, command), shape: ifGiven(flags.size, readShape) };
    case 'deck':
      if (source)
        return {
          command,
          ...display,
          ...gameOptions(flags, command),
          source,
          pairs: ifGiven(flags.pairs, readPairs),
        };
      if (Object.keys(flags).length === 0) return { command: 'list-decks' };
      throw usageError(
        'deck needs a name or a file before it can take options; by itself it lists the names',
      );
    case 'resume':
      return { command, ...display };
    case 'stats':
      return { command, json: 'json' in flags };
    case 'help':
    case 'version':
      return { command };
  }
}

function ifGiven<T>(text: string | undefined, read: (text: string) => T): T | undefined {
  return text === undefined ? undefined : read(text);
}

function gameOptions(flags: Flags, rules: Rules): GameOptions {
  return {
    players: ifGiven(flags.players, (text) => readPlayers(text, rules)),
    seed: flags.seed,
    cheatSheet: !('no-cheat-sheet' in flags),
  };
}

function letterOptions(flags: Flags): LetterOptions {
  const size = ifGiven(flags.size, readSize);
  const level = ifGiven(flags.level, readLevel) ?? (size && 2);
  if (size && level === 1) throw usageError('--size is for level 2; --level 1 is always 4x4');
  return {
    ...gameOptions(flags, 'level-1'),
    level,
    size,
    first: ifGiven(flags.deal, (text) => readFirstGame(text, level, size)),
    keepOrder: 'keep-order' in flags,
  };
}

function readPlayers(text: string, rules: Rules): Player[] {
  const { min, max } = seatsFor(rules);
  const count = isLetters(rules) ? undefined : readNumber(text);
  const names = text.split(',');
  const seats = count ?? names.length;
  if (seats < min || seats > max) {
    const allowed = isLetters(rules) ? 'names, such as ann,ben' : 'names, or their count';
    throw usageError(`--players takes ${min} to ${max} ${allowed}, not ${quoted(text)}`);
  }
  if (count) return numberedPlayers(count);

  const players: Player[] = [];
  for (const name of names) {
    const reading = readPlayer(name, players);
    if ('refusal' in reading) throw usageError(`--players ${quoted(name)}: ${reading.refusal}`);
    players.push(reading.value);
  }
  return players;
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

function readPairs(text: string): number {
  const pairs = readNumber(text);
  if (pairs !== undefined && pairs >= MIN_PAIRS) return pairs;
  throw usageError(`--pairs takes a number from ${MIN_PAIRS} up, not ${quoted(text)}`);
}

function readShape(text: string): Shape {
  const sides = narrow(text)
    .split(/[x\u00d7]/i)
    .map(readNumber);
  const shape = { columns: sides[0] ?? 0, rows: sides.at(-1) ?? 0 };
  if (sides.length <= 2 && isLegalShape(shape)) return shape;
  throw usageError(
    `--size takes N or CxR, with sides of 1 to ${MAX_SIDE} and ${MIN_CARDS} to ${MAX_CARDS} cards, ` +
      `not ${quoted(text)}`,
  );
}

function readFirstGame(text: string, level?: number, size?: number): LetterOptions['first'] {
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
  return { rules, deal };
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
