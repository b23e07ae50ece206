// What each person knows. It is worked out from the stored games whenever it is wanted.

import { type Pair, pairKey, type Side } from '../../decks/deck.ts';
import { learnerDayOf } from '../../game/dates.ts';
import { idOf, type Player } from '../../game/players.ts';
import { oldestFirst, type Summary } from '../summary.ts';
import type { Sighting, Verdict } from './evidence.ts';
import { dueAfter, isKnownAfter } from './schedule.ts';

/** One person's past with one pair, in whichever lists it was met. */
interface Past {
  /** Other players' turns are among them, without their verdicts. */
  readonly sightings: (Omit<Sighting, 'seat'> & { readonly isInLesson: boolean })[];
  /** The first verdict of each game that gave one, oldest first. */
  readonly games: { readonly verdict: Verdict; readonly time: Date; readonly isLesson: boolean }[];
  lastPlayed: Date;
}

export interface PairRecord {
  /** These five count one answer for each game or lesson. They choose an ordinary game's pairs, and tell which are hardest. */
  readonly lastPlayed: Date;
  readonly lastVerdict?: Verdict;
  readonly right: number;
  readonly wrong: number;
  readonly wrongInLessons: number;
  /** The rest count one answer for each day, and decide the lessons. */
  readonly due: string;
  readonly isDue: boolean;
  readonly isKnown: boolean;
  readonly sideToAsk: Side;
  /** What happened to it today, if it was seen today. */
  readonly today?: {
    readonly wasDue: boolean;
    readonly wasKnown: boolean;
    /** Whether a lesson showed it for the first time. */
    readonly wasIntroduced: boolean;
    /** Whether it was got wrong, and has not been put right since. */
    readonly isOwed: boolean;
  };
}

export class Learner {
  readonly player: Player;
  readonly today: string;
  readonly #now: Date;
  readonly #pasts = new Map<string, Past>();

  constructor(player: Player, games: readonly Summary[], now: Date) {
    this.player = player;
    this.today = learnerDayOf(now);
    this.#now = now;
    for (const game of oldestFirst(games.filter(({ evidence }) => evidence.length > 0))) this.#takeIn(game);
  }

  /** Undefined, if this person has never seen the pair. */
  recordOf(pair: Pair): PairRecord | undefined {
    const past = this.#pasts.get(pairKey(pair));
    if (!past) return undefined;
    const { games, lastPlayed } = past;
    const right = games.filter(({ verdict }) => verdict === 'right').length;
    // After the clock has been set back, today's games must not hide behind those with later dates.
    const last = games.findLast(({ time }) => time <= this.#now) ?? games.at(-1);
    return {
      lastPlayed,
      lastVerdict: last?.verdict,
      right,
      wrong: games.length - right,
      wrongInLessons: games.filter(({ verdict, isLesson }) => isLesson && verdict === 'wrong').length,
      ...this.#byDays(past),
    };
  }

  /** On how many days a lesson has asked about any of these pairs. */
  lessonDays(pairs: readonly Pair[]): number {
    const sightings = pairs.flatMap((pair) => this.#pasts.get(pairKey(pair))?.sightings ?? []);
    return new Set(sightings.flatMap(({ isInLesson, day }) => (isInLesson ? day : []))).size;
  }

  #takeIn({ seats, evidence, time, isLesson }: Summary): void {
    // Two names that have become one person may both have sat here.
    const isOwn = seats.map((seat) => !seat.bot && idOf(seat) === idOf(this.player));
    for (const { key, sightings } of isOwn.includes(true) ? evidence : []) {
      const past = this.#pasts.get(key) ?? { sightings: [], games: [], lastPlayed: time };
      for (const { seat, verdict, ...rest } of sightings)
        past.sightings.push({ ...rest, verdict: isOwn[seat] ? verdict : undefined, isInLesson: isLesson });
      const verdict = sightings.find((sighting) => isOwn[sighting.seat] && sighting.verdict)?.verdict;
      if (verdict) past.games.push({ verdict, time, isLesson });
      past.lastPlayed = time;
      this.#pasts.set(key, past);
    }
  }

  #byDays(past: Past): Pick<PairRecord, 'due' | 'isDue' | 'isKnown' | 'sideToAsk' | 'today'> {
    const { today } = this;
    // What a wrong clock has dated in the future is left out, so that it hides nothing.
    const sightings = past.sightings
      .filter(({ day }) => day <= today)
      .sort((a, b) => a.time.getTime() - b.time.getTime());
    const verdicts = new Map<string, Verdict | undefined>();
    for (const { day, verdict, counts } of sightings)
      verdicts.set(day, verdicts.get(day) ?? (counts ? verdict : undefined));
    const days = [...verdicts.keys()].sort().map((day) => ({ day, verdict: verdicts.get(day) }));
    const due = dueAfter(days) ?? today;
    const standing = {
      due,
      isDue: due <= today,
      isKnown: isKnownAfter(days),
      sideToAsk: sideToAskAfter(sightings.filter(({ day }) => day < today)),
    };
    if (!verdicts.has(today)) return standing;

    const before = days.slice(0, -1);
    const dueBefore = dueAfter(before);
    const last = sightings.findLast(({ day, verdict }) => day === today && verdict);
    return {
      ...standing,
      today: {
        wasDue: dueBefore !== undefined && dueBefore <= today,
        wasKnown: isKnownAfter(before),
        wasIntroduced: before.length === 0 && sightings[0]?.isInLesson === true,
        isOwed: last?.verdict === 'wrong',
      },
    };
  }
}

/** On its first two days a pair is asked from its front. After those, the lessons take its back and its front in turn. */
function sideToAskAfter(sightings: Past['sightings']): Side {
  const [, secondDay] = new Set(sightings.map(({ day }) => day));
  if (secondDay === undefined) return 'front';
  const laterLessons = sightings.filter(({ day, isInLesson }) => isInLesson && day > secondDay);
  return new Set(laterLessons.map(({ day }) => day)).size % 2 === 0 ? 'back' : 'front';
}

export function learnersAt(players: readonly Player[], games: readonly Summary[], now: Date): Learner[] {
  return players.filter(({ bot }) => !bot).map((player) => new Learner(player, games, now));
}
