// Figures that are written with signs, in words.
import type { Review } from '../../core/review.ts';
import type { Pair } from '../../decks/faces.ts';
import { counted } from '../../text/phrases.ts';
import { usualName } from './face-names.ts';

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

export function withPoints(text: string): string {
  return text.replace(/(?<=\d)\.(?=\d)/g, ' point ');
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
  return `${usualName(front)} goes with ${usualName(back)}, and was missed ${counted(misses, 'time')}.`;
}
