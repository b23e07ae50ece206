// What is said of a solo game and of the daily board.

import { clockText } from '../game/dates.ts';
import { type Effort, wholeSeconds } from '../game/records.ts';
import type { Result } from '../game/result.ts';
import { counted } from '../text/phrases.ts';
import { ENGLISH } from './words/english.ts';

export const PRACTICE = 'This is practice: only your first attempt of the day counts.';

/** `timeText` writes a number of seconds. */
export function standingLines(
  { standing, par = 0 }: Result,
  timeText: (seconds: number) => string = clockText,
): string[] {
  if (!standing) return [];
  const { turns, best, isRecord, obstacle } = standing;
  const effortText = (effort: Effort): string =>
    counted(effort.turns, 'turn') +
    (effort.elapsed === undefined ? '' : ` in ${timeText(wholeSeconds(effort.elapsed))}`);
  const gap = Math.abs(turns - par).toFixed(1);
  const against =
    gap === '0.0' ? 'exactly par' : `${gap} ${turns < par ? 'under' : 'over'} the par of ${par.toFixed(1)}`;
  const first = `${effortText(standing)}, ${against}.`;
  if (isRecord)
    return [
      first,
      best ? `A new record! Your best was ${effortText(best)}.` : 'That is your first record on this board.',
    ];
  return [
    first + (best ? ` Your best is ${effortText(best)}.` : ''),
    ...(obstacle ? [ENGLISH.noRecord[obstacle]] : []),
  ];
}

/** A line to paste, which gives nothing of the board away. */
export function dailyLine({ standing, par = 0 }: Result): string | undefined {
  if (!standing?.daily) return undefined;
  const { day, streak } = standing.daily;
  const last = streak === undefined ? 'practice' : `${counted(streak, 'day')} in a row`;
  return `Memory ${day}: ${standing.turns} turns (par ${par.toFixed(1)}), ${clockText(wholeSeconds(standing.elapsed ?? 0))}, ${last}`;
}
