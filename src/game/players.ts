import { BOT_LEVELS, type BotLevel } from '../bots/bot.ts';
import { range } from '../core/grid.ts';
import { memoized } from '../text/memoized.ts';
import { capitalised } from '../text/phrases.ts';
import { hasControls, visible } from '../text/safe.ts';
import { widthOf } from '../text/width.ts';

export interface Player {
  readonly name: string;
  /** Who this is, whatever they are called later. It is looked up when they are seated. A bot has none. */
  readonly id?: string;
  readonly bot?: BotLevel;
  /** Whether this person gets the helping hand. */
  readonly helped?: boolean;
}

const MAX_NAME_WIDTH = 20;

export const BOT_NAMES = BOT_LEVELS.map((level) => `bot:${level}`).join(', ');

export function numberedPlayers(count: number): Player[] {
  return range(count).map((seat) => ({ name: `Player ${seat + 1}` }));
}

/** Someone who joins those already `seated`, and gives no name. */
export function namelessPlayer(seated: readonly Player[]): Player {
  const all = numberedPlayers(seated.length + 1);
  return all.findLast(({ name }) => !isTaken(name, seated)) as Player;
}

/** The number of a player whom `numberedPlayers` named. */
export function playerNumber({ name, bot }: Player): number | undefined {
  return !bot && /^Player \d$/.test(name) ? Number(name.at(-1)) : undefined;
}

export type NameFault =
  'controls' | 'invisible' | 'wide' | 'taken' | 'runTogether' | 'unknownBot' | 'onlyAPerson';

type TypedPlayer = { readonly value: Player } | { readonly fault: NameFault };

/** Reads a typed name for someone who joins those already `seated`. */
export function readPlayer(text: string, seated: readonly Player[]): TypedPlayer {
  // PowerShell turns an unquoted `ann,bot:easy` into `ann bot:easy`.
  if (/\S\s+bot:|^bot:\S+\s+\S/i.test(text.trim())) return { fault: 'runTogether' };
  const level = /^bot\s*:\s*(.*)$/i.exec(text.trim())?.[1];
  if (level !== undefined) {
    const bot = BOT_LEVELS.find((known) => known === level.toLowerCase());
    return bot ? { value: botPlayer(bot, seated) } : { fault: 'unknownBot' };
  }
  const name = capitalised(text.trim());
  const fault = nameFault(name, seated);
  return fault ? { fault } : { value: { name } };
}

/** Reads the name of someone who plays alone, which a bot can't. */
export function readPerson(text: string): TypedPlayer {
  const typed = readPlayer(text, []);
  return 'value' in typed && typed.value.bot ? { fault: 'onlyAPerson' } : typed;
}

/** The names on a line, which may have the commas of any script between them. */
export const namesIn = (line: string): string[] =>
  line.split(/[,،，、]/).filter((name) => name.trim() !== '');

/** A fault comes with the name that it is about. */
export function readPlayers(
  names: readonly string[],
  seated: readonly Player[] = [],
): { value: Player[] } | { fault: NameFault; name: string } {
  const players: Player[] = [];
  for (const name of names) {
    const typed = readPlayer(name, [...seated, ...players]);
    if ('fault' in typed) return { ...typed, name };
    players.push(typed.value);
  }
  return { value: players };
}

/** A bot is stored under its English name, whatever the screen calls it. */
export function botPlayer(bot: BotLevel, seated: readonly Player[]): Player {
  const base = `${capitalised(bot)} Bot`;
  let name = base;
  for (let number = 2; isTaken(name, seated); number++) name = `${base} ${number}`;
  return { name, bot };
}

export function areAllBots(players: readonly Player[]): boolean {
  return players.every(({ bot }) => bot);
}

export function isSolo({ players }: { readonly players: readonly Player[] }): boolean {
  return players.length === 1 && !players[0]?.bot;
}

/** Equal for two seats of one person. Bots and the numbered players are known by their names alone. */
export const idOf = ({ id, name }: Player): string => id ?? nameKey(name);

export function helpedNames(players: readonly Player[]): string[] {
  return players.flatMap(({ name, helped }) => (helped ? name : []));
}

export function nameFault(name: string, seated: readonly Player[]): NameFault | undefined {
  if (hasControls(name)) return 'controls';
  if (nameKey(name) === '') return 'invisible';
  if (widthOf(name) > MAX_NAME_WIDTH) return 'wide';
  return isTaken(name, seated) ? 'taken' : undefined;
}

/** Equal for names that differ only in case, spacing or Unicode form. */
export const nameKey = memoized(64, (name: string): string => {
  // Going through capitals folds ß with ss, and ς with σ.
  const folded = visible(name).normalize('NFKD').toLowerCase().toUpperCase();
  return folded.normalize('NFKD').replace(/\s/g, '');
});

export const isSameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b);

/** Dictionary order, the same in every locale. */
export function compareNames(a: string, b: string): number {
  return a.localeCompare(b, 'en', { numeric: true });
}

export function isTaken(name: string, seated: readonly Player[]): boolean {
  return seated.some((player) => isSameName(player.name, name));
}
