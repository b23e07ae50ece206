// One player's tapping must not go on into the next player's turn.

import type { Input } from '../events.ts';
import { isPress, pressName } from '../presses.ts';

/** Presses that follow each other closely, with no other key between them. One person is tapping. */
export interface Taps {
  /** Enter and Space count as one kind of press. A click is another for each card. */
  readonly kind: string;
  readonly lastAt: number;
  readonly count: number;
  /** What the run has done that ends someone's turn. After that it may flip no card. */
  readonly did?: 'hurry-a-bot' | 'end-a-turn';
}

/** A child may tap slowly. After a single press that turned a miss back, a pause means that the next player has the keys. */
const TAP_GAP_MS = { usual: 1500, afterTurningBack: 700 };

export function isTapping(taps: Taps | undefined, at: number): taps is Taps {
  const onlyTurnedBack = taps?.count === 1 && taps.did === 'end-a-turn';
  return (
    taps !== undefined && at - taps.lastAt < (onlyTurnedBack ? TAP_GAP_MS.afterTurningBack : TAP_GAP_MS.usual)
  );
}

/** The run of taps that this input begins or goes on with. Any other key ends a run. */
export function tapsWith(taps: Taps | undefined, input: Input): Taps | undefined {
  if (!isPress(input)) return undefined;
  const kind = input.kind === 'key' ? 'key' : pressName(input);
  return isTapping(taps, input.at) && taps.kind === kind
    ? { ...taps, lastAt: input.at, count: taps.count + 1 }
    : { kind, lastAt: input.at, count: 1 };
}
