// The figures of `memory-game stats`. This is also the shape of its JSON, which scripts depend on.

import { BOT_LEVELS, type BotLevel } from '../bots/bot.ts';
import { parFor } from '../bots/solver.ts';
import { winnersAmong } from '../core/game.ts';
import { pairKey } from '../decks/deck.ts';
import type { PlayedPair } from '../game/missed.ts';
import { compareNames, idOf } from '../game/players.ts';
import { type DailyStats, dailyStats } from './daily.ts';
import { countsForRecords, type PersonalRecord, personalRecords } from './records.ts';
import {
  boardKey,
  boardName,
  oldestFirst,
  type RecordObstacle,
  type Seat,
  type Summary,
  withDecksIdentified,
} from './summary.ts';

const RECENT_GAMES = 10;
const MISSED_LISTED = 10;
const CARDS_KNOWN: readonly (RecordObstacle | undefined)[] = ['face-up', 'cheat-sheet', 'seed', 'deal'];

export interface WinRecord {
  wins: number;
  ties: number;
  losses: number;
}

export interface PersonStats {
  name: string;
  games: number;
  wins: number;
  ties: number;
  pairs: number;
  chances: number;
  chancesTaken: number;
  /** Oldest first, from 0 to 1. A game with no chance has no recall. */
  recentRecall: number[];
  againstBots: Record<BotLevel, WinRecord>;
}

export interface SoloBest {
  board: string;
  name: string;
  pairs: number;
  turns: number;
  par: number;
  time: string;
}

export interface Stats {
  players: PersonStats[];
  bestSolo: SoloBest[];
  soloLeftOut: number;
  records: PersonalRecord[];
  daily: DailyStats[];
  /** For each deck, the one played last first. */
  mostMissed: { deck: string; pairs: PlayedPair[] }[];
}

export function statsOf(games: readonly Summary[], today: string, nameOfBoard = boardName): Stats {
  const summaries = withDecksIdentified(oldestFirst(games));
  return {
    players: people(summaries),
    bestSolo: bestByBoard(summaries.filter(countsForRecords), nameOfBoard),
    soloLeftOut: summaries.filter(
      ({ seats, obstacle }) => seats.length === 1 && CARDS_KNOWN.includes(obstacle),
    ).length,
    records: personalRecords(summaries, nameOfBoard),
    daily: dailyStats(summaries, today),
    mostMissed: mostMissed(summaries),
  };
}

function people(summaries: readonly Summary[]): PersonStats[] {
  const byKey = new Map<string, PersonStats>();
  for (const { seats } of summaries) {
    const counted = new Set<PersonStats>();
    // Two names that have become one person may have sat at one game. It counts once, by the better seat.
    for (const seat of seats
      .filter(({ bot, isRemoved }) => !bot && !isRemoved)
      .sort((a, b) => b.pairs - a.pairs)) {
      const key = idOf(seat);
      const person = byKey.get(key) ?? newcomer();
      byKey.set(key, person);
      person.pairs += seat.pairs;
      person.chances += seat.chances;
      person.chancesTaken += seat.chancesTaken;
      if (!counted.has(person))
        addGame(
          person,
          seat,
          seats.filter((other) => other !== seat),
        );
      counted.add(person);
    }
  }
  return [...byKey.values()].sort((a, b) => b.wins - a.wins || compareNames(a.name, b.name));
}

function newcomer(): PersonStats {
  const tallies = BOT_LEVELS.map((level) => [level, { wins: 0, ties: 0, losses: 0 }]);
  const counts = { games: 0, wins: 0, ties: 0, pairs: 0, chances: 0, chancesTaken: 0 };
  return { name: '', ...counts, recentRecall: [], againstBots: Object.fromEntries(tallies) };
}

function addGame(person: PersonStats, own: Seat, others: readonly Seat[]): void {
  person.name = own.name;
  person.games++;

  if (own.chances > 0) {
    person.recentRecall = [...person.recentRecall, own.chancesTaken / own.chances].slice(-RECENT_GAMES);
  }
  const overall = placingAgainst(own, others);
  if (overall === 'wins' || overall === 'ties') person[overall]++;
  for (const level of BOT_LEVELS) {
    const againstLevel = placingAgainst(
      own,
      others.filter(({ bot }) => bot === level),
    );
    if (againstLevel) person.againstBots[level][againstLevel]++;
  }
}

/** A seat's result as if it had played these rivals alone. A solo game has none. */
function placingAgainst(own: Seat, rivals: readonly Seat[]): keyof WinRecord | undefined {
  if (rivals.length === 0) return undefined;
  const winners = winnersAmong([own, ...rivals].map(({ pairs }) => pairs));
  if (!winners.includes(0)) return 'losses';
  return winners.length > 1 ? 'ties' : 'wins';
}

/** Whoever first set a record keeps it until it is beaten. */
function bestByBoard(soloGames: readonly Summary[], nameOfBoard: (game: Summary) => string): SoloBest[] {
  const best = new Map<string, SoloBest>();
  for (const game of soloGames) {
    const { time, seats } = game;
    for (const { name, pairs, turns } of seats) {
      if (turns >= (best.get(boardKey(game))?.turns ?? Infinity)) continue;
      best.set(boardKey(game), {
        board: nameOfBoard(game),
        name,
        pairs,
        turns,
        par: parFor(pairs),
        time: time.toISOString(),
      });
    }
  }
  return [...best.values()].sort((a, b) => a.pairs - b.pairs || compareNames(a.board, b.board));
}

function mostMissed(summaries: readonly Summary[]): Stats['mostMissed'] {
  const byDeck = new Map<string, { deck: string; pairs: Map<string, PlayedPair> }>();
  for (const { deck, missed } of summaries.toReversed()) {
    if (!deck || missed.length === 0) continue;
    const entry = byDeck.get(deck.id ?? deck.name) ?? {
      deck: deck.name,
      pairs: new Map<string, PlayedPair>(),
    };
    byDeck.set(deck.id ?? deck.name, entry);
    for (const pair of missed) {
      // A game of format version 1 does not know which side is the front.
      const key = pairKey(pair);
      const before = entry.pairs.get(key);
      entry.pairs.set(key, before ? { ...before, misses: before.misses + pair.misses } : pair);
    }
  }
  return [...byDeck.values()].map(({ deck, pairs }) => ({
    deck,
    pairs: [...pairs.values()].sort((a, b) => b.misses - a.misses).slice(0, MISSED_LISTED),
  }));
}
