// Everyone's picture and colour.

import type { BotLevel } from '../bots/bot.ts';
import type { Player } from '../game/players.ts';

/** None of them is on a built-in card. The first ones, which are given out unasked, suit anybody. */
// biome-ignore format: one line
export const PORTRAITS = ['🤠', '👻', '👽', '😎', '🤡', '🥷', '🧙', '🦸', '🧚', '👸', '👧', '👦', '👩', '👨', '👵', '👴'] as const;
export const COLOURS = ['blue', 'gold', 'pink', 'green', 'orange', 'purple', 'teal', 'brown'] as const;
export type Portrait = (typeof PORTRAITS)[number];
export type ColourName = (typeof COLOURS)[number];

const BOT_PICTURES: Record<BotLevel, string> = { easy: '🐣', medium: '🤖', hard: '👾', expert: '🧠' };
/** A bot takes the colour of its own picture last, because the picture would vanish in it. */
const BOT_COLOURS: Partial<Record<BotLevel, ColourName>> = { easy: 'gold', hard: 'purple', expert: 'pink' };
/** Degrees between the hues of two bots of one level. Eight of them then all differ. */
const BOT_HUE_STEP = 135;

export interface Avatar {
  readonly picture: string;
  readonly colour: ColourName;
  readonly hue: number;
}

/** Someone's own picture and colour. */
export interface Appearance {
  readonly id: string;
  readonly picture: Portrait;
  readonly colour: ColourName;
}

/** The choice that is least used, and the earliest among equals. */
export function leastUsed<T>(choices: readonly T[], used: readonly unknown[]): T {
  const uses = choices.map((choice) => used.filter((each) => each === choice).length);
  return choices[uses.indexOf(Math.min(...uses))] as T;
}

/**
 * One for each seat, whatever the order of the seats. Where two people have the same picture or colour, whoever
 * has played here longer keeps it, and the other borrows one. So does someone whose picture is among the `faces`.
 * A bot gives way to every person.
 */
export function avatarsAt(
  players: readonly Player[],
  people: readonly Appearance[],
  faces: readonly string[],
): Avatar[] {
  const known = people.filter((person) => players.some((player) => player.id === person.id));
  const personAt = ({ id }: Player): Appearance | undefined => known.find((person) => person.id === id);
  const rank = (player: Player): number => {
    const person = personAt(player);
    return person ? known.indexOf(person) : known.length + (player.bot ? 1 : 0);
  };
  // Someone with no name must not look like a person who is not at this table.
  const knownPictures = people.map(({ picture }) => picture);
  const knownColours = known.map(({ colour }) => colour);
  const avatars = new Map<Player, Avatar>();
  const byName = (a: Player, b: Player): number => (a.name < b.name ? -1 : 1);
  for (const player of players.toSorted((a, b) => rank(a) - rank(b) || byName(a, b))) {
    const given = [...avatars.values()];
    const choose = <T>(choices: readonly T[], own: T | undefined, taken: unknown[], others: unknown[]): T =>
      own !== undefined && !taken.includes(own) ? own : leastUsed(choices, [...taken, ...taken, ...others]);
    const person = personAt(player);
    const pictures = [...faces, ...given.map(({ picture }) => picture)];
    const picture = player.bot
      ? BOT_PICTURES[player.bot]
      : choose(PORTRAITS, person?.picture, pictures, knownPictures);
    const colours = given.map(({ colour }) => colour);
    const twins = given.filter((other) => other.picture === picture).length;
    avatars.set(player, {
      picture,
      colour: choose(COLOURS, person?.colour, colours, player.bot ? [BOT_COLOURS[player.bot]] : knownColours),
      hue: player.bot ? BOT_HUE_STEP * twins : 0,
    });
  }
  return players.map((player) => avatars.get(player) as Avatar);
}
