// The result and the review, in sentences.
import type { Result } from '../../game/result.ts';
import type { Seating } from '../../game/seating.ts';
import { counted } from '../../text/phrases.ts';
import { dailyLine, standingLines } from '../solo-words.ts';
import { nameAt, winnerNames } from '../words.ts';
import { missSentence, recallSentence, timeInWords, withPoints } from './figures.ts';

export function resultSentences(seating: Seating, result: Result): string[] {
  const { scores, winners } = result.view;
  const names = winnerNames(seating, result.view);
  const most = counted(Math.max(...scores), 'pair');
  if (scores.length === 1)
    return [`${names[0]} found all the pairs.`, ...standingLines(result, timeInWords).map(withPoints)];

  const others = scores.flatMap((score, seat) =>
    winners.includes(seat) ? [] : `${nameAt(seating, seat)} has ${counted(score, 'pair')}.`,
  );
  const tally = result.wins.map((wins, seat) => `${nameAt(seating, seat)} has ${counted(wins, 'win')}`);
  const isFirstGame = result.wins.every((wins, seat) => wins === (winners.includes(seat) ? 1 : 0));
  return [
    names.length > 1 ? `${names.join(' and ')} tie, with ${most} each.` : `${names[0]} wins, with ${most}.`,
    ...others,
    ...(isFirstGame ? [] : [`So far, ${tally.join(', and ')}.`]),
  ];
}

export function reviewSentences(seating: Seating, { reviews, pairs }: Result): string[] {
  const players = reviews.flatMap((review, seat) => {
    const name = nameAt(seating, seat);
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
