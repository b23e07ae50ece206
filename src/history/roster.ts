// The people who play here. Stored games are never rewritten: names are brought up to date as they are read.

import { areAllBots, isSameName, isTaken, nameKey, type Player, playerNumber } from '../game/players.ts';
import type { PlayedRound, Round } from '../game/round.ts';
import { VARIANTS } from '../game/variants.ts';
import { COLOURS, leastUsed, type Person, PORTRAITS } from './avatars.ts';
import type { Preferences, Rename } from './preferences.ts';
import { oldestFirst, type Summary } from './summary.ts';

export const isNamedPerson = (player: Player): boolean => !player.bot && playerNumber(player) === undefined;

export function personCalled(name: string, { people = [] }: Preferences): Person | undefined {
  return people.find((person) => isSameName(person.name, name));
}

/** Gives newcomers a picture and a colour. Someone who was removed comes back by playing. */
export function withPeople(preferences: Preferences, players: readonly Player[]): Preferences {
  const names = players.filter(isNamedPerson).map(({ name }) => name);
  return names.sort().reduce((all, name) => withPerson(all, name, { isRemoved: undefined }), preferences);
}

export function withPerson(preferences: Preferences, name: string, change: Partial<Person>): Preferences {
  const { people = [] } = preferences;
  const known = personCalled(name, preferences);
  if (known) return { ...preferences, people: people.with(people.indexOf(known), { ...known, ...change }) };
  const present = people.filter(({ isRemoved }) => !isRemoved);
  const picture = leastUsed(
    PORTRAITS.slice(0, COLOURS.length),
    present.map((person) => person.picture),
  );
  const colour = leastUsed(
    COLOURS,
    present.map((person) => person.colour),
  );
  return { ...preferences, people: [...people, { name, picture, colour, ...change }] };
}

/** If someone has the new name already, the two become that person. */
export function withRename(before: Preferences, rename: Rename): Preferences {
  const { from, to } = rename;
  const isOld = (name: string): boolean => isSameName(name, from);
  const joined = isSameName(from, to) ? undefined : personCalled(to, before);
  const { people = [] } = joined
    ? withPerson(before, to, { isRemoved: undefined })
    : withPerson(before, from, { name: to });
  return {
    ...withTables(before, (player) => (isOld(player.name) ? { ...player, name: to } : player)),
    people: joined ? people.filter(({ name }) => !isOld(name)) : people,
    helped: [...new Set(before.helped.map((name) => (isOld(name) ? to : name)))],
    renames: [...(before.renames ?? []), rename],
  };
}

export function withRemoved(before: Preferences, name: string): Preferences {
  const without = withTables(before, (player) => (isSameName(player.name, name) ? undefined : player));
  return withPerson(without, name, { isRemoved: true });
}

/** Changes the people in the remembered set-ups. A set-up that is left with too few is forgotten. */
function withTables(preferences: Preferences, change: (person: Player) => Player | undefined): Preferences {
  const setups = preferences.setups.flatMap((past) => {
    const changed = past.players.flatMap((player) => (player.bot ? player : (change(player) ?? [])));
    const players = changed.filter(({ name }, seat) => !isTaken(name, changed.slice(0, seat)));
    const isPlayable = players.length >= VARIANTS[past.rules].seats.min;
    return players.length === past.players.length || (isPlayable && !areAllBots(players))
      ? { ...past, players }
      : [];
  });
  return { ...preferences, setups };
}

/** What someone who played at this time is called now. */
function nameNow({ name, bot }: Player, time: Date, { renames = [] }: Preferences): string {
  const follow = (now: string, { from, to, until }: Rename): string =>
    time.getTime() <= until && isSameName(now, from) ? to : now;
  return bot ? name : renames.reduce(follow, name);
}

/** A begun game with today's names. Where two of its players have become one, both keep their old names. */
export function roundNow({ round, time }: PlayedRound, preferences: Preferences): Round {
  const players = round.players.map((player) => ({ ...player, name: nameNow(player, time, preferences) }));
  if (players.some(({ name }, seat) => isTaken(name, players.slice(0, seat)))) return round;
  const renamed = (old: string): string =>
    players[round.players.findIndex(({ name }) => name === old)]?.name ?? old;
  const begunWith = round.begunWith && { ...round.begunWith, players: round.begunWith.players.map(renamed) };
  return { ...round, players, begunWith };
}

/** The games with today's names. A removed person's seat is marked, and a game of none but such people is left out. */
export function summariesNow(summaries: readonly Summary[], preferences: Preferences): Summary[] {
  const removed = (preferences.people ?? []).filter(({ isRemoved }) => isRemoved);
  if (removed.length === 0 && !preferences.renames) return [...summaries];
  return summaries.flatMap((summary) => {
    const seats = summary.seats.map((seat) => {
      const name = nameNow(seat, summary.time, preferences);
      return { ...seat, name, isRemoved: !seat.bot && isTaken(name, removed) };
    });
    return seats.some(({ bot, isRemoved }) => !bot && !isRemoved) ? { ...summary, seats } : [];
  });
}

/** Those who have played here and are not removed: the latest tables first, and then everyone else. */
export function knownNames(preferences: Preferences, games: readonly Summary[]): string[] {
  const everyone = [
    ...preferences.setups.flatMap(({ players }) => players),
    ...(preferences.people ?? []),
    ...oldestFirst(games)
      .reverse()
      .flatMap(({ seats }) => seats),
  ];
  const byKey = new Map<string, string>();
  for (const { name } of everyone.filter(isNamedPerson))
    if (!byKey.has(nameKey(name))) byKey.set(nameKey(name), name);
  return [...byKey.values()].filter((name) => !personCalled(name, preferences)?.isRemoved);
}
