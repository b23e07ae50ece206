// What is said of a solo game and of the daily board.

import { clockText } from '../game/dates.ts';
import { type Effort, wholeSeconds } from '../history/records.ts';
import type { Result } from '../history/result.ts';
import { counted } from '../text/phrases.ts';
import type { Words } from './words/english.ts';

/** `timeText` writes a number of seconds. */
export function standingLines(
  { standing, par = 0 }: Result,
  words: Words,
  timeText: (seconds: number) => string = clockText,
): string[] {
  if (!standing) return [];
  const { turns, best, isRecord, obstacle } = standing;
  const { solo } = words;
  const effortText = ({ turns, elapsed }: Effort): string =>
    elapsed === undefined
      ? words.turns(turns)
      : solo.inTime(words.turns(turns), timeText(wholeSeconds(elapsed)));
  const gap = Math.abs(turns - par);
  const against = gap < 0.05 ? solo.atPar : turns < par ? solo.underPar : solo.overPar;
  const first = against(effortText(standing), words.decimal(gap), words.decimal(par));
  if (isRecord) return [first, best ? solo.newRecord(effortText(best)) : solo.firstRecord];
  return [
    best ? `${first} ${solo.yourBest(effortText(best))}` : first,
    ...(obstacle ? [words.noRecord[obstacle]] : []),
  ];
}

/** A line to paste, which gives nothing of the board away. */
export function dailyLine({ standing, par = 0 }: Result): string | undefined {
  if (!standing?.daily) return undefined;
  const { day, streak } = standing.daily;
  const last = streak === undefined ? 'practice' : `${counted(streak, 'day')} in a row`;
  return `Memory ${day}: ${standing.turns} turns (par ${par.toFixed(1)}), ${clockText(wholeSeconds(standing.elapsed ?? 0))}, ${last}`;
}
