// What each person knows. It is worked out from the stored games whenever it is wanted.

import { type Pair, pairKey } from '../../decks/deck.ts';
import { idOf, type Player } from '../../game/players.ts';
import { oldestFirst, type Summary } from '../summary.ts';
import type { Verdict } from './evidence.ts';
import { type Attempt, dueAfter } from './schedule.ts';

/** One person's past with one pair, in whichever lists it was met. */
interface Past {
  /** Oldest first. */
  readonly attempts: Attempt[];
  lastPlayed: Date;
}

export interface PairRecord {
  readonly lastPlayed: Date;
  readonly lastVerdict?: Verdict;
  readonly isDue: boolean;
  readonly right: number;
  readonly wrong: number;
}

export class Learner {
  readonly name: string;
  readonly #now: Date;
  readonly #pasts = new Map<string, Past>();

  constructor(player: Player, games: readonly Summary[], now: Date) {
    this.name = player.name;
    this.#now = now;
    for (const { seats, evidence, time } of oldestFirst(games.filter((game) => game.evidence.length > 0))) {
      // Two names that have become one person may both have sat here.
      const own = [...seats.keys()].filter(
        (seat) => !seats[seat]?.bot && idOf(seats[seat] as Player) === idOf(player),
      );
      for (const { key, verdicts } of own.length > 0 ? evidence : []) {
        const past = this.#pasts.get(key) ?? { attempts: [], lastPlayed: time };
        const verdict = own.map((seat) => verdicts[seat]).find(Boolean);
        if (verdict) past.attempts.push({ verdict, time });
        past.lastPlayed = time;
        this.#pasts.set(key, past);
      }
    }
  }

  /** Undefined, if this person has never seen the pair. */
  recordOf(pair: Pair): PairRecord | undefined {
    const past = this.#pasts.get(pairKey(pair));
    if (!past) return undefined;
    const { attempts, lastPlayed } = past;
    const due = dueAfter(attempts);
    const right = attempts.filter(({ verdict }) => verdict === 'right').length;
    // After the clock has been set back, today's games must not hide behind those with later dates.
    const last = attempts.findLast(({ time }) => time <= this.#now) ?? attempts.at(-1);
    return {
      lastPlayed,
      lastVerdict: last?.verdict,
      isDue: due !== undefined && due <= this.#now,
      right,
      wrong: attempts.length - right,
    };
  }
}

export function learnersAt(players: readonly Player[], games: readonly Summary[], now: Date): Learner[] {
  return players.filter(({ bot }) => !bot).map((player) => new Learner(player, games, now));
}

// How far people have got with their lists. This is also the shape of `learning` in the JSON of `stats`.

const HARDEST_LISTED = 5;

export interface Progress {
  readonly name: string;
  /** How many the list has. */
  readonly pairs: number;
  readonly seen: number;
  /** Last got right, and not yet due. */
  readonly known: number;
  readonly due: number;
  /** Those that were got wrong in the most games. */
  readonly hardest: readonly (Pair & Pick<PairRecord, 'wrong' | 'right'>)[];
}

export interface ListProgress {
  readonly deck: string;
  readonly language?: string;
  readonly people: readonly Progress[];
}

export function progressOf(learner: Learner, pairs: readonly Pair[]): Progress {
  const seen = pairs.flatMap((pair) => {
    const record = learner.recordOf(pair);
    return record ? { ...pair, ...record } : [];
  });
  return {
    name: learner.name,
    pairs: pairs.length,
    seen: seen.length,
    known: seen.filter(({ lastVerdict, isDue }) => lastVerdict === 'right' && !isDue).length,
    due: seen.filter(({ isDue }) => isDue).length,
    hardest: seen
      .filter(({ wrong }) => wrong > 0)
      .sort((a, b) => b.wrong - a.wrong || a.right - b.right)
      .slice(0, HARDEST_LISTED)
      .map(({ front, back, wrong, right }) => ({ front, back, wrong, right })),
  };
}
