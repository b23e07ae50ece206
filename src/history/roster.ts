// The people who play here. A stored game is never rewritten: its players are looked up as it is read.

import {
  areAllBots,
  idOf,
  isSameName,
  isSolo,
  isTaken,
  nameKey,
  namelessPlayer,
  type Player,
} from '../game/players.ts';
import type { PlayedRound, Round } from '../game/round.ts';
import { isFaceUp, type Setup } from '../game/setup.ts';
import { VARIANTS } from '../game/variants.ts';
import { compact } from '../text/collections.ts';
import { type Avatar, avatarsAt, COLOURS, leastUsed, PORTRAITS } from './avatars.ts';
import type { Person, Preferences } from './preferences.ts';
import { oldestFirst, type Summary } from './summary.ts';

/** "Player 1" stands for anybody, so it is nobody's name. */
export const isNamedPerson = ({ name, bot }: Player): boolean => !bot && !/^PLAYER\d$/.test(nameKey(name));

function personWithId(id: string, { people }: Preferences): Person | undefined {
  return people.find((person) => person.id === id || person.otherIds?.includes(id));
}

export function personOf({ id, name, bot }: Player, preferences: Preferences): Person | undefined {
  if (bot) return undefined;
  const known = id === undefined ? undefined : personWithId(id, preferences);
  return known ?? preferences.people.find((person) => isSameName(person.name, name));
}

/** A newcomer's id follows from their name, so it is the same in every terminal before anything is stored. */
function newId(name: string, preferences: Preferences): string {
  let id = nameKey(name);
  while (personWithId(id, preferences)) id += '#';
  return id;
}

/** The player with their id, and under today's name. */
export function identified<P extends Player>(player: P, preferences: Preferences): P {
  const person = personOf(player, preferences);
  if (!person) return { ...player, id: isNamedPerson(player) ? newId(player.name, preferences) : undefined };
  return { ...player, id: person.id, name: person.name };
}

/** An older game has no ids. Its names lead to them, through the renames that were made in those days. */
function identifiedAt<P extends Player>(player: P, time: Date, preferences: Preferences): P {
  if (player.bot) return player;
  if (player.id) return identified(player, preferences);
  const name = (preferences.renames ?? []).reduce(
    (now, { from, to, until }) => (time.getTime() <= until && isSameName(now, from) ? to : now),
    player.name,
  );
  return identified({ ...player, name, id: nameKey(name) }, preferences);
}

/** If two at a table have become one person, all keep their old names, so that the seats can be told apart. */
function withNamesApart(old: readonly Player[], now: readonly Player[]): Player[] {
  const areApart = now.every(({ name }, seat) => !isTaken(name, now.slice(0, seat)));
  return now.map((player, seat) => (areApart ? player : { ...player, name: old[seat]?.name ?? player.name }));
}

/** The players with their ids. A name that was typed in another spelling keeps that at this table. */
export function seated(players: readonly Player[], preferences: Preferences): Player[] {
  const now = players.map((player) => {
    const known = identified(player, preferences);
    return isSameName(player.name, known.name) ? { ...known, name: player.name } : known;
  });
  return withNamesApart(players, now);
}

/** A begun game with its players as they are today. */
export function roundNow({ round, time }: PlayedRound, preferences: Preferences): Round {
  const now = (players: readonly Player[]): Player[] =>
    withNamesApart(
      players,
      players.map((player) => identifiedAt(player, time, preferences)),
    );
  return {
    ...round,
    players: now(round.players),
    setup: { ...round.setup, players: now(round.setup.players) },
  };
}

/** The games with today's names. A removed person's seat is marked, and a game of none but such people is left out. */
export function summariesNow(summaries: readonly Summary[], preferences: Preferences): Summary[] {
  return summaries.flatMap((summary) => {
    const seats = summary.seats.map((stored) => {
      const seat = identifiedAt(stored, summary.time, preferences);
      const person = personOf(seat, preferences);
      return person ? { ...seat, name: person.name, isRemoved: person.isRemoved } : seat;
    });
    return seats.some(({ bot, isRemoved }) => !bot && !isRemoved) ? { ...summary, seats } : [];
  });
}

/** Those who have played here and are not removed: the latest tables first, and then everyone else. */
export function knownPlayers(preferences: Preferences, games: readonly Summary[]): Player[] {
  const everyone = [
    ...preferences.setups.flatMap(({ players }) => players),
    ...preferences.people,
    ...oldestFirst(games)
      .reverse()
      .flatMap(({ seats }) => seats),
  ];
  const byId = new Map<string, Player>();
  for (const player of everyone.filter(isNamedPerson)) {
    const { id = '', name } = identified(player, preferences);
    if (!byId.has(id) && !personWithId(id, preferences)?.isRemoved) byId.set(id, { id, name });
  }
  return [...byId.values()];
}

/** Who last played alone. If nobody has, or they were removed, it is the likeliest other person. */
export function lastToPlayAlone(preferences: Preferences): Player {
  const { lastAlone, setups } = preferences;
  const tables = [...setups.filter(isSolo), ...setups].flatMap(({ players }) => players);
  const person = compact([lastAlone, ...tables]).find(
    (player) => !player.bot && !personOf(player, preferences)?.isRemoved,
  );
  return identified(person ?? namelessPlayer([]), preferences);
}

/** Gives newcomers a picture and a colour. Someone who was removed comes back by playing. */
export function withPeople(preferences: Preferences, players: readonly Player[]): Preferences {
  const people = players.filter(isNamedPerson).sort((a, b) => (a.name < b.name ? -1 : 1));
  return withTablesUpdated(
    people.reduce((all, player) => withPerson(all, player, { isRemoved: undefined }), preferences),
  );
}

export function withPerson(preferences: Preferences, player: Player, change: Partial<Person>): Preferences {
  const { people } = preferences;
  const known = personOf(player, preferences);
  if (known) return { ...preferences, people: people.with(people.indexOf(known), { ...known, ...change }) };
  const present = people.filter(({ isRemoved }) => !isRemoved);
  const newcomer = {
    id: newId(player.name, preferences),
    name: player.name,
    picture: leastUsed(
      PORTRAITS.slice(0, COLOURS.length),
      present.map(({ picture }) => picture),
    ),
    colour: leastUsed(
      COLOURS,
      present.map(({ colour }) => colour),
    ),
  };
  return { ...preferences, people: [...people, { ...newcomer, ...change }] };
}

export function withRename(before: Preferences, player: Player, name: string): Preferences {
  return withTablesUpdated(withPerson(withTablesUpdated(before), player, { name }));
}

/** From now on, the games of `player` count for `other`. */
export function withMerge(before: Preferences, player: Player, other: Player): Preferences {
  const both = withPeople(before, [player, other]);
  const [gone, kept] = [player, other].map((each) => personOf(each, both)) as [Person, Person];
  const otherIds = [...(kept.otherIds ?? []), gone.id, ...(gone.otherIds ?? [])];
  const merged = withPerson({ ...both, people: both.people.filter((person) => person !== gone) }, kept, {
    otherIds,
  });
  return withTablesUpdated(merged);
}

export function withRemoved(before: Preferences, player: Player): Preferences {
  return withTablesUpdated(withPerson(before, player, { isRemoved: true }));
}

/** Brings the remembered set-ups up to date with the roster. One that is left with too few people is forgotten. */
function withTablesUpdated(preferences: Preferences): Preferences {
  const setups = preferences.setups.flatMap((past) => {
    const present = past.players
      .filter((player) => !personOf(player, preferences)?.isRemoved)
      .map((player) => identified(player, preferences));
    const players = present.filter(({ name }, seat) => !isTaken(name, present.slice(0, seat)));
    const isPlayable = players.length >= VARIANTS[past.rules].seats.min && !areAllBots(players);
    return players.length === past.players.length || isPlayable ? { ...past, players } : [];
  });
  return { ...preferences, setups };
}

/** Whether this entry of the preferences' `helped` stands for the player. */
function isHelpedEntry(entry: string, player: Player, preferences: Preferences): boolean {
  const id = personWithId(nameKey(entry), preferences)?.id ?? nameKey(entry);
  return !player.bot && id === idOf(identified(player, preferences));
}

export function isHelped(player: Player, preferences: Preferences): boolean {
  return preferences.helped.some((entry) => isHelpedEntry(entry, player, preferences));
}

export function withHelped(preferences: Preferences, player: Player, helped: boolean): Preferences {
  const others = preferences.helped.filter((entry) => !isHelpedEntry(entry, player, preferences));
  return { ...preferences, helped: helped ? [...others, idOf(identified(player, preferences))] : others };
}

/** A helping hand stands in for memory, and face up there is nothing to remember. */
export function withHelpingHands(setup: Setup, preferences: Preferences): Setup {
  const players = setup.players.map((player) => ({
    ...player,
    helped: (!isFaceUp(setup) && isHelped(player, preferences)) || undefined,
  }));
  return { ...setup, players };
}

/** Each player's picture and colour at this table, where the cards have these `faces`. */
export function avatarsOf(
  players: readonly Player[],
  preferences: Preferences,
  faces: readonly string[] = [],
): Avatar[] {
  const withNewcomers = withPeople(preferences, players);
  return avatarsAt(seated(players, withNewcomers), withNewcomers.people, faces);
}
