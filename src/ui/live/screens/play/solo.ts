// A solo game's turns, par, best and clock.

import { clockText } from '../../../../game/dates.ts';
import { type Effort, wholeSeconds } from '../../../../game/records.ts';
import type { Seating } from '../../../../game/seating.ts';

export interface SoloProgress {
  readonly turns: number;
  readonly best?: Effort;
  /** When the clock showed nought, by the play clock. It is unset before the first flip. */
  readonly zeroAt?: number;
}

export function soloFigures(
  { solo }: Seating,
  { turns, best, zeroAt }: SoloProgress,
  now: number,
): [name: string, figure: string][] {
  if (!solo) return [];
  const time = clockText(zeroAt === undefined ? 0 : wholeSeconds(Math.max(0, now - zeroAt)));
  return [
    ['Turns', String(turns)],
    ['Par', solo.par.toFixed(1)],
    ['Best', best ? String(best.turns) : '-'],
    ['Time', solo.elapsed === undefined ? '-' : time],
  ];
}

export function nextSecondAt({ zeroAt }: SoloProgress, now: number): number | undefined {
  return zeroAt === undefined ? undefined : zeroAt + 1000 * (wholeSeconds(now - zeroAt) + 1);
}
