import type { Game } from '../core/game.ts';
import type { Review } from '../core/review.ts';
import type { View } from '../core/view.ts';
import type { Later } from '../game/later.ts';
import { type PlayedPair, playedPairs, turnsByPair } from '../game/missed.ts';
import type { Player } from '../game/players.ts';
import { parOf, type Round } from '../game/round.ts';
import type { WinsSoFar } from '../game/tally.ts';
import { type DailyResult, dailyStars, othersOn, type StarDay, streakWith, weekOfStars } from './daily.ts';
import type { Progress } from './learning/progress.ts';
import { beats, bestBefore, type SoloScore } from './records.ts';
import { type RecordObstacle, recordObstacle, type Summary, seatsOf } from './summary.ts';

/** How a person's solo game stands against their earlier ones. */
interface SoloResult extends SoloScore {
  readonly best?: SoloScore;
  readonly isRecord: boolean;
  readonly obstacle?: RecordObstacle;
  /** For the daily board. Practice has no streak. */
  readonly daily?: {
    readonly day: string;
    readonly streak?: number;
    readonly week: readonly StarDay[];
    readonly others: readonly DailyResult[];
  };
}

export interface Result extends WinsSoFar, Later<Result> {
  readonly view: View;
  readonly reviews: readonly Review[];
  /** With one seat, the turns to expect with a perfect memory. */
  readonly par?: number;
  readonly standing?: SoloResult;
  /** After today's daily board. */
  readonly minutesToNextBoard?: number;
  /** For a game of words or sums. */
  readonly pairs: readonly PlayedPair[];
  /** How far each person at the table has now got with that list. */
  readonly progress?: readonly Progress[];
}

export function resultOf(round: Round, game: Game, tally: WinsSoFar): Result {
  return {
    view: game.view(),
    ...tally,
    reviews: seatsOf(round, game),
    par: round.players.length === 1 ? parOf(round) : undefined,

    pairs: playedPairs(round, turnsByPair(round, game.history())),
  };
}

export function soloResultOf(round: Round, earlier: readonly Summary[]): SoloResult {
  const {
    setup: { day },
    practice,
    players: [player],
    flips,
    elapsed,
  } = round;
  const effort = { turns: flips.length / 2, elapsed };
  const best = bestBefore(round, earlier);
  const obstacle = recordObstacle(round);
  const daily =
    day && player
      ? {
          day,
          streak: practice ? undefined : streakWith(player, day, earlier),
          week: weekWith(round, player, day, earlier),
          others: othersOn(day, player, earlier),
        }
      : undefined;
  return { ...effort, best, isRecord: !obstacle && (!best || beats(effort, best)), obstacle, daily };
}

/** This game is not among the `earlier` ones, so its own stars are added. */
function weekWith(
  { practice, flips }: Round,
  player: Player,
  day: string,
  earlier: readonly Summary[],
): StarDay[] {
  const week = weekOfStars(player, day, earlier);
  return practice ? week : week.with(-1, { day, stars: dailyStars(flips.length / 2) });
}
