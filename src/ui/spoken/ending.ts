// The result and the review, in sentences.

import type { Review } from '../../core/review.ts';
import type { Pair } from '../../decks/deck.ts';
import { nameAt, type RoundInfo, winnerNames } from '../../game/round-info.ts';
import type { Result } from '../../history/result.ts';
import { counted } from '../../text/phrases.ts';
import { dailyLine, standingLines } from '../sentences.ts';
import { pairInWords } from './face-names.ts';
import { SPOKEN } from './spoken-words.ts';

export function resultSentences(info: RoundInfo, result: Result): string[] {
  const { scores, winners } = result.view;
  const names = winnerNames(info, result.view);
  const most = counted(Math.max(...scores), 'pair');
  if (scores.length === 1)
    return [`${names[0]} found all the pairs.`, ...standingLines(result, SPOKEN, timeInWords)];

  const others = scores.flatMap((score, seat) =>
    winners.includes(seat) ? [] : `${nameAt(info, seat)} has ${counted(score, 'pair')}.`,
  );
  const tally = result.wins.map((wins, seat) => `${nameAt(info, seat)} has ${counted(wins, 'win')}`);

  return [
    names.length > 1 ? `${names.join(' and ')} tie, with ${most} each.` : `${names[0]} wins, with ${most}.`,
    ...others,
    ...(result.gamesSoFar === 1 ? [] : [`So far, ${tally.join(', and ')}.`]),
  ];
}

export function reviewSentences(info: RoundInfo, { reviews, pairs }: Result): string[] {
  const players = reviews.flatMap((review, seat) => {
    const name = nameAt(info, seat);
    const taken = `${name} took ${counted(review.pairs, 'pair')} in ${counted(review.turns, 'turn')}`;
    return [
      review.pairs === 0
        ? `${taken}.`
        : `${taken}, with ${review.lucky} by luck, and at best ${review.longestRun} in a row.`,
      ...recallSentence(name, review),
    ];
  });
  return [...players, ...pairs.filter(({ misses }) => misses > 0).map(missSentence)];
}

/** The line to paste is the same in every front end, so what it says comes first in words. */
export function dailySentences(result: Result): string[] {
  const line = dailyLine(result);
  const streak = result.standing?.daily?.streak;
  if (!line) return [];
  return [`${streak ? `That makes ${counted(streak, 'day')} in a row. ` : ''}Here is a line to paste.`, line];
}

// Figures that are written with signs, in words.

// biome-ignore format: one line
const MONTHS = ['January', 'February', 'March', 'April', 'May', 'June', 'July', 'August', 'September', 'October', 'November', 'December'];

export function timeInWords(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const rest = counted(seconds % 60, 'second');
  return minutes === 0 ? rest : `${counted(minutes, 'minute')} and ${rest}`;
}

/** Such as `December 25`. */
export function dayInWords(day: string): string {
  const [, month = 1, date] = day.split('-').map(Number);
  return `${MONTHS[month - 1]} ${date}`;
}

export function recallSentence(
  name: string,
  { chances, chancesTaken }: Pick<Review, 'chances' | 'chancesTaken'>,
): string[] {
  return chances === 0
    ? []
    : [`${name} took ${chancesTaken} of ${counted(chances, 'chance')} at a pair already seen.`];
}

export function missSentence({ front, back, misses }: Pair & { misses: number }): string {
  return `${pairInWords({ front, back })}, and was missed ${counted(misses, 'time')}.`;
}
