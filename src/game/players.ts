import { BOT_LEVELS, type BotLevel } from '../bots/levels.ts';
import { range } from '../core/grid.ts';
import { memoized } from '../text/memoized.ts';
import { capitalised } from '../text/phrases.ts';
import { hasControls, visible } from '../text/safe.ts';
import { widthOf } from '../text/width.ts';
import type { Answer } from './answers.ts';

export interface Player {
  readonly name: string;
  readonly bot?: BotLevel;
  /** Whether this person gets the helping hand. */
  readonly helped?: boolean;
}

const MAX_NAME_WIDTH = 20;
const ONLY_A_PERSON = 'This game is for one person. Enter a name';
export const RUN_TOGETHER = 'That is more than one player. Enter each by itself';
export const BOT_NAMES = BOT_LEVELS.map((level) => `bot:${level}`).join(', ');

export function numberedPlayers(count: number): Player[] {
  return range(count).map((seat) => ({ name: `Player ${seat + 1}` }));
}

/** Reads a typed name for someone who joins those already `seated`. */
export function readPlayer(text: string, seated: readonly Player[]): Answer<Player> {
  // PowerShell turns an unquoted `ann,bot:easy` into `ann bot:easy`.
  if (/\S\s+bot:|^bot:\S+\s+\S/i.test(text.trim())) return { refusal: RUN_TOGETHER };
  const level = /^bot\s*:\s*(.*)$/i.exec(text.trim())?.[1];
  if (level !== undefined) return readBot(level, seated);
  const name = capitalised(text.trim());
  const refusal = nameFault(name, seated);
  return refusal ? { refusal } : { value: { name } };
}

/** Reads the name of someone who plays alone, which a bot can't. */
export function readPerson(text: string): Answer<Player> {
  const answer = readPlayer(text, []);
  return 'value' in answer && answer.value.bot ? { refusal: ONLY_A_PERSON } : answer;
}

/** A refusal comes with the name that it is about. */
export function readPlayers(
  names: readonly string[],
): { value: Player[] } | { refusal: string; name: string } {
  const players: Player[] = [];
  for (const name of names) {
    const answer = readPlayer(name, players);
    if ('refusal' in answer) return { ...answer, name };
    players.push(answer.value);
  }
  return { value: players };
}

function readBot(level: string, seated: readonly Player[]): Answer<Player> {
  const bot = BOT_LEVELS.find((known) => known === level.toLowerCase());
  return bot ? { value: botPlayer(bot, seated) } : { refusal: `Unknown bot. Choose from ${BOT_NAMES}` };
}

export function botPlayer(bot: BotLevel, seated: readonly Player[]): Player {
  const base = `${capitalised(bot)} Bot`;
  let name = base;
  for (let number = 2; isTaken(name, seated); number++) name = `${base} ${number}`;
  return { name, bot };
}

export function areAllBots(players: readonly Player[]): boolean {
  return players.every(({ bot }) => bot);
}

export function helpedNames(players: readonly Player[]): string[] {
  return players.flatMap(({ name, helped }) => (helped ? name : []));
}

export function nameFault(name: string, seated: readonly Player[]): string | undefined {
  if (hasControls(name)) return 'A name cannot contain control characters. Choose another name';
  if (nameKey(name) === '') return 'A name needs a visible character. Choose another name';
  if (widthOf(name) > MAX_NAME_WIDTH) {
    return `A name can be at most ${MAX_NAME_WIDTH} columns wide. Choose a shorter name`;
  }
  return isTaken(name, seated) ? 'Repeated name. Choose another name' : undefined;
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
