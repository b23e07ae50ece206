// The form of the command line: which words and flags exist, and where. `options.ts` reads their values.

import { parseArgs } from 'node:util';
import { shellWord } from '../app/shell.ts';
import { isDeckName } from '../decks/built-in.ts';
import { type Stop, usageError } from '../game/stop.ts';
import { LIST_FILE } from '../lists/formats/formats.ts';
import { quoted } from '../text/safe.ts';

const FLAGS = {
  players: { type: 'string' },
  level: { type: 'string' },
  size: { type: 'string' },
  pairs: { type: 'string' },
  columns: { type: 'string' },
  separator: { type: 'string' },
  sheet: { type: 'string' },
  encoding: { type: 'string' },
  header: { type: 'boolean' },
  'no-header': { type: 'boolean' },
  seed: { type: 'string' },
  deal: { type: 'string' },
  'keep-order': { type: 'boolean' },
  'no-cheat-sheet': { type: 'boolean' },
  plain: { type: 'boolean' },
  spoken: { type: 'boolean' },
  review: { type: 'boolean' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

type Flag = keyof typeof FLAGS;
/** A flag that takes no value has the empty string. */
export type Flags = Partial<Record<Flag, string>>;

const FRONT_END_FLAGS = ['plain', 'spoken', 'review'] as const;
const GAME_FLAGS = ['players', 'seed', 'keep-order', 'no-cheat-sheet', ...FRONT_END_FLAGS] as const;
const FILE_FLAGS = ['columns', 'separator', 'header', 'no-header', 'sheet', 'encoding'] as const;
const COMMANDS = {
  letters: ['level', 'size', 'deal', ...GAME_FLAGS],
  symbols: ['size', ...GAME_FLAGS],
  deck: ['pairs', ...GAME_FLAGS, ...FILE_FLAGS],
  learn: ['players', 'plain', 'spoken', ...FILE_FLAGS],
  daily: ['players', ...FRONT_END_FLAGS],
  resume: FRONT_END_FLAGS,
  stats: ['json', 'spoken'],
} as const satisfies Record<string, readonly Flag[]>;

const RIVALS = [
  ['plain', 'spoken'],
  ['json', 'spoken'],
  ['header', 'no-header'],
] as const;

type Command = keyof typeof COMMANDS;

export interface Arguments {
  readonly command: Command | 'help' | 'version';
  /** The name or file after `deck` or `learn`. */
  readonly source?: string;
  readonly flags: Flags;
}

export function parseArguments(args: string[]): Arguments {
  // Not strict, because Node's own messages run to several lines and don't say what is allowed.
  const { values, positionals, tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  if (values.help) return { command: 'help', flags: {} };
  if (values.version) return { command: 'version', flags: {} };

  const [word, ...rest] = positionals;
  const named = namedCommands().find((name) => name === word);
  const command = named ?? 'letters';

  const flags: Flags = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const flag = allowedFlag(command, token.name, token.rawName);
    const value = flagValue(flag, token.value, token.inlineValue);
    if ((flags[flag] ?? value) !== value) throw usageError(`--${flag} is given twice; give it one value`);
    flags[flag] = value;
  }

  for (const [one, other] of RIVALS)
    if (one in flags && other in flags)
      throw usageError(`--${one} and --${other} contradict each other; give one`);

  if (word !== undefined && !named) throw unknownCommand(word, flags);
  const source = command === 'deck' || command === 'learn' ? rest.shift() : undefined;
  const [extra] = rest;
  if (extra !== undefined) throw usageError(`unexpected ${quoted(extra)}; ${whatItTakes(command)}`);
  return { command, source, flags };
}

function unknownCommand(word: string, flags: Flags): Stop {
  const unknown = `unknown command ${quoted(word)}`;
  const isFile = LIST_FILE.test(word);
  if (!isFile && !isDeckName(word.toLowerCase()))
    return usageError(`${unknown}; use ${namedCommands().join(', ')}, or none for letters`);
  const deck = isFile ? shellWord(word) : word.toLowerCase();
  const advice = deck
    ? `use: deck ${deck}${'spoken' in flags ? ' --spoken' : ''}`
    : 'put the word deck before it';
  return usageError(`${unknown}; to play that deck, ${advice}`);
}

function namedCommands(): Command[] {
  return (Object.keys(COMMANDS) as Command[]).filter((name) => name !== 'letters');
}

function allowedFlag(command: Command, name: string, typed: string): Flag {
  const flag = COMMANDS[command].find((allowed) => allowed === name);
  if (flag) return flag;
  const fault = Object.hasOwn(FLAGS, name)
    ? `--${name} doesn't belong here`
    : `unknown option ${quoted(typed)}`;
  throw usageError(`${fault}; ${whatItTakes(command)}`);
}

function flagValue(flag: Flag, value: string | undefined, inline: boolean | undefined): string {
  if (FLAGS[flag].type === 'boolean') {
    if (value !== undefined) throw usageError(`--${flag} takes no value`);
    return '';
  }
  if (!value || (!inline && value.startsWith('--') && !(flag === 'separator' && /^-+>?$/.test(value))))
    throw usageError(`--${flag} needs a value; see --help`);
  return value;
}

function whatItTakes(command: Command): string {
  const subject = command === 'letters' ? 'the letters game' : command;
  return `${subject} takes ${COMMANDS[command].map((flag) => `--${flag}`).join(', ')}`;
}
