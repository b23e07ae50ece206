// The sentences that the front ends share.

import type { Rules } from '../core/rules.ts';
import { openFaces, type Refusal, type View } from '../core/view.ts';
import { clockText } from '../game/dates.ts';
import { compareNames } from '../game/players.ts';
import { type RoundInfo, winnerNames } from '../game/round-info.ts';
import { VARIANTS } from '../game/variants.ts';
import type { HardPair } from '../history/learning/progress.ts';
import { type SoloScore, wholeSeconds } from '../history/records.ts';
import type { Result } from '../history/result.ts';
import { compact } from '../text/collections.ts';
import { counted } from '../text/phrases.ts';
import { ENGLISH, type Words } from './words/english.ts';

export function refusalText(reason: Refusal | 'form', rules: Rules, words: Words = ENGLISH): string {
  const [first, second] = VARIANTS[rules].axes;
  return words.refusals[reason](words.axes[first], words.axes[second]);
}

/** Names the two single letters, if the game ended on them. */
export function singlesText(view: View, words: Words = ENGLISH): string | undefined {
  const faces = view.over ? openFaces(view) : [];
  return faces.length > 0 ? words.end.singles(faces) : undefined;
}

/** The wins of this run, most first. A solo game has none. */
export function tallyText(
  { players }: RoundInfo,
  { wins }: Result,
  words: Words = ENGLISH,
): string | undefined {
  if (players.length === 1) return undefined;
  const tally = players
    .map(({ name }, seat) => ({ name, count: wins[seat] ?? 0 }))
    .sort((a, b) => b.count - a.count || compareNames(a.name, b.name))
    .map(({ name, count }) => words.labelled(name, count));
  return words.end.winsSoFar(tally.join(', '));
}

export function winnersText(info: RoundInfo, view: View, { end }: Words = ENGLISH): string {
  const names = winnerNames(info, view);
  const list = names.join(', ');
  if (VARIANTS[info.rules].dialogue === 'letters') return end.winnersWith(Math.max(...view.scores), list);
  return names.length > 1 ? end.tied(list) : end.winnerIs(list);
}

export function effortText({ turns, elapsed }: SoloScore, words: Words, timeText = clockText): string {
  return elapsed === undefined
    ? words.turns(turns)
    : words.solo.inTime(words.turns(turns), timeText(wholeSeconds(elapsed)));
}

/** `timeText` writes a number of seconds. */
export function standingLines(
  { standing, par = 0 }: Result,
  words: Words,
  timeText: (seconds: number) => string = clockText,
): string[] {
  if (!standing) return [];
  const { best, isRecord, obstacle } = standing;
  const { solo } = words;
  const first = solo.effortAndPar(effortText(standing, words, timeText), words.decimal(par));
  if (isRecord) return [first, best ? solo.newRecord(effortText(best, words, timeText)) : solo.firstRecord];
  return [
    best ? `${first} ${solo.yourBest(effortText(best, words, timeText))}` : first,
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

/** Such as `wrong in 1 game and 2 lessons`. */
export function wrongText({ wrong, wrongInLessons }: HardPair, { learning }: Words): string {
  const games = wrong - wrongInLessons;
  return learning.wrongIn(
    compact([games > 0 && learning.games(games), wrongInLessons > 0 && learning.lessons(wrongInLessons)]),
  );
}
