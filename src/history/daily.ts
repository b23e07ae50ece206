// The daily board's streaks and results. A day is a local date, such as 2026-12-25.

import { parFor } from '../bots/solver.ts';
import { DAILY_SHAPE } from '../core/dealing.ts';
import { cardCount } from '../core/grid.ts';
import { daysAfter } from '../game/dates.ts';
import { compareNames, idOf, type Player } from '../game/players.ts';
import { beats, type SoloScore, starsFor, wholeSeconds } from './records.ts';
import { oldestFirst, type Summary } from './summary.ts';

const RECENT_DAYS = 7;

export interface DailyStats {
  name: string;
  /** Days in a row, up to today or yesterday. */
  streak: number;
  /** Latest first. */
  recent: { day: string; turns: number; seconds: number }[];
}

/** Each person's games that count, by day. */
function firstAttempts(oldestFirst: readonly Summary[]): Map<string, Map<string, Summary>> {
  const byPerson = new Map<string, Map<string, Summary>>();
  for (const game of oldestFirst) {
    const [player] = game.seats;
    if (!game.day || game.practice || !player) continue;
    const key = idOf(player);
    const days = byPerson.get(key) ?? new Map<string, Summary>();
    if (!days.has(game.day)) byPerson.set(key, days.set(game.day, game));
  }
  return byPerson;
}

function daysInARow(days: ReadonlyMap<string, unknown>, last: string): number {
  let count = 0;
  for (let day = last; days.has(day); day = daysAfter(day, -1)) count++;
  return count;
}

/** The streak that this person has on finishing this day's board. */
export function streakWith(player: Player, day: string, earlier: readonly Summary[]): number {
  return 1 + daysInARow(firstAttempts(earlier).get(idOf(player)) ?? new Map(), daysAfter(day, -1));
}

export interface DailyResult extends SoloScore {
  readonly player: Player;
}

/** Everyone else's first attempt at this day's board, the best first. */
export function othersOn(day: string, player: Player, games: readonly Summary[]): DailyResult[] {
  const results = [...firstAttempts(oldestFirst(games)).values()].flatMap((days) => {
    const { seats: [seat] = [], elapsed } = days.get(day) ?? {};
    const isOther = seat && !seat.isRemoved && idOf(seat) !== idOf(player);
    return isOther ? { player: seat, turns: seat.turns, elapsed } : [];
  });
  return results.sort((a, b) => Number(beats(b, a)) - Number(beats(a, b)));
}

export function dailyStats(oldestFirst: readonly Summary[], today: string): DailyStats[] {
  return [...firstAttempts(oldestFirst).values()]
    .map((days) => {
      const latest = [...days].sort(([a], [b]) => (a < b ? 1 : -1)).slice(0, RECENT_DAYS);
      return {
        name: latest[0]?.[1].seats[0]?.name ?? '',
        streak: daysInARow(days, today) || daysInARow(days, daysAfter(today, -1)),
        recent: latest.map(([day, { seats, elapsed = 0 }]) => ({
          day,
          turns: seats[0]?.turns ?? 0,
          seconds: wholeSeconds(elapsed),
        })),
      };
    })
    .sort((a, b) => b.streak - a.streak || compareNames(a.name, b.name));
}

export const dailyStars = (turns: number): number => starsFor(turns, parFor(cardCount(DAILY_SHAPE) / 2));

/** The stars of a day's board. A day with no finished board has none. */
export interface StarDay {
  readonly day: string;
  readonly stars: number;
}

/** The seven days up to `last`, oldest first. */
export function weekOfStars(player: Player, last: string, games: readonly Summary[]): StarDay[] {
  const attempts = firstAttempts(oldestFirst(games)).get(idOf(player));
  const week: StarDay[] = [];
  for (let day = last; week.length < RECENT_DAYS; day = daysAfter(day, -1)) {
    const turns = attempts?.get(day)?.seats[0]?.turns;
    week.unshift({ day, stars: turns === undefined ? 0 : dailyStars(turns) });
  }
  return week;
}
