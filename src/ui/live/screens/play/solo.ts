// A solo game's turns, par, best and clock.

import { clockText } from '../../../../game/dates.ts';
import type { RoundInfo } from '../../../../game/round-info.ts';
import { wholeSeconds } from '../../../../history/records.ts';
import type { Theme } from '../../theme.ts';

export interface SoloProgress {
  readonly turns: number;
  /** When the clock showed nought, by the play clock. It is unset before the first flip. */
  readonly zeroAt?: number;
}

export function soloFigures(
  { solo }: RoundInfo,
  { turns, zeroAt }: SoloProgress,
  now: number,
  { words, showsClock }: Theme,
): [name: 'turns' | 'par' | 'best' | 'time', figure: string][] {
  if (!solo) return [];
  const time = clockText(zeroAt === undefined ? 0 : wholeSeconds(Math.max(0, now - zeroAt)));
  const figures: ReturnType<typeof soloFigures> = [
    ['turns', String(turns)],
    ['par', words.decimal(solo.par)],
    ['best', String(solo.bestTurns ?? '-')],
    ['time', solo.elapsed === undefined ? '-' : time],
  ];
  return showsClock ? figures : figures.slice(0, -1);
}

export function nextSecondAt({ zeroAt }: SoloProgress, now: number): number | undefined {
  return zeroAt === undefined ? undefined : zeroAt + 1000 * (wholeSeconds(now - zeroAt) + 1);
}
