// The lists that have been played here. An edit gives a list a new id, but leaves it the same list.

import { type DeckLabel, type Pair, readingKey } from '../../decks/deck.ts';
import { compareNames, idOf, type Player } from '../../game/players.ts';
import { oldestFirst, type Summary, withDecksIdentified } from '../summary.ts';

interface PlayedList {
  readonly deck: DeckLabel;
  readonly people: readonly Player[];
  /** The ids of those who have taken a lesson on it. */
  readonly pupils: ReadonlySet<string>;
  /** Those that have been on a board. */
  readonly pairs: readonly Pair[];
}

/**
 * Gives each game of a file the label of that list's latest game. Two games are of one list if they had the same
 * pairs, or if they read the same part of the same file.
 */
export function withEditsJoined(games: readonly Summary[]): Summary[] {
  const latest = new Map<string, DeckLabel>();
  return oldestFirst(games)
    .reverse()
    .map((game) => {
      if (!game.deck?.file) return game;
      const { id = '', file } = game.deck;
      const place = readingKey(file);
      const deck = latest.get(id) ?? latest.get(place) ?? game.deck;
      latest.set(id, deck);
      if (!latest.has(place)) latest.set(place, deck);
      return { ...game, deck };
    })
    .reverse();
}

/** The one that was played last comes first. */
export function playedLists(games: readonly Summary[]): PlayedList[] {
  const lists = new Map<
    string,
    { deck: DeckLabel; people: Map<string, Player>; pupils: Set<string>; pairs: Map<string, Pair> }
  >();
  for (const { deck, seats, evidence, isLesson } of withDecksIdentified(withEditsJoined(games)).reverse()) {
    if (!deck || evidence.length === 0) continue;
    const key = `${deck.id ?? deck.name} ${deck.language}`;
    const list = lists.get(key) ?? { deck, people: new Map(), pupils: new Set(), pairs: new Map() };
    lists.set(key, list);
    for (const seat of seats)
      if (!seat.bot && !seat.isRemoved && !list.people.has(idOf(seat))) list.people.set(idOf(seat), seat);
    for (const seat of isLesson ? seats : []) list.pupils.add(idOf(seat));
    for (const pair of evidence) list.pairs.set(pair.key, pair);
  }
  return [...lists.values()].map(({ deck, people, pupils, pairs }) => ({
    deck,
    pupils,
    people: [...people.values()].sort((a, b) => compareNames(a.name, b.name)),
    pairs: [...pairs.values()],
  }));
}
