// Tells a press that was meant from the second half of a doubled one, and from a key held down.
import { type Input, isPress, type Tick } from './events.ts';

const DOUBLE_MS = 400;
/** Nobody taps faster than this, and no held key repeats slower. */
const REPEAT_MS = 110;
/** The longest that a held key waits before its first repeat. */
const FIRST_REPEAT_MS = 700;

export function pressName(press: Input): string {
  return press.kind === 'key' ? press.name : `click ${press.cell}`;
}

/** A moment in which presses are taken for doubles: all of them, or `only` one kind. */
export interface Guard {
  readonly until: number;
  readonly only?: string;
}

export function guardFrom(at: number, only?: string): Guard {
  return { until: at + DOUBLE_MS, only };
}

export function isGuarded(guard: Guard | undefined, input: Input): boolean {
  return (
    guard !== undefined &&
    isPress(input) &&
    input.at < guard.until &&
    (guard.only ?? pressName(input)) === pressName(input)
  );
}

export interface Repeats {
  readonly last?: { readonly name: string; readonly at: number };
  /** A press that may be a held key's first repeat. It waits to see how many follow at once. */
  readonly doubt?: { readonly press: Input; readonly followers: number };
}

export function doubtEndsAt({ last, doubt }: Repeats): number | undefined {
  return doubt && last && last.at + REPEAT_MS;
}

/** The press in doubt, if this event shows that it was meant. It comes before the event. */
export function settledBy(repeats: Repeats, event: Input | Tick): Input | undefined {
  const isOtherInput = event.kind !== 'tick' && pressName(event) !== repeats.last?.name;
  return isOtherInput || event.at >= (doubtEndsAt(repeats) ?? 0) ? repeats.doubt?.press : undefined;
}

/** Whether an input counts now. One that doesn't is a repeat, or is kept in doubt. */
export function withoutRepeats(
  { last, doubt }: Repeats,
  input: Input,
): { repeats: Repeats; counts: boolean } {
  if (!isPress(input)) return { repeats: {}, counts: true };
  const now = { name: pressName(input), at: input.at };
  const gap = last?.name === now.name ? now.at - last.at : Infinity;
  if (gap < REPEAT_MS) {
    // One follower makes a doubled press, and two a held key.
    return {
      repeats: { last: now, doubt: doubt?.followers === 0 ? { ...doubt, followers: 1 } : undefined },
      counts: false,
    };
  }
  if (gap < FIRST_REPEAT_MS && input.kind === 'key') {
    return { repeats: { last: now, doubt: { press: input, followers: 0 } }, counts: false };
  }
  return { repeats: { last: now }, counts: true };
}

/** Presses that follow each other closely, with no other key between them. One person is tapping. */
export interface Taps {
  /** Enter and Space count as one kind of press. A click is another for each card. */
  readonly kind: string;
  readonly lastAt: number;
  readonly count: number;
  /** What the run has done that ends someone's turn. After that it may flip no card. */
  readonly did?: 'hurry-a-bot' | 'end-a-turn';
}

/** Tapping may be slow. But one press by itself that turns a miss back is probably the next player's own. */
const TAP_GAP_MS = { usual: 1500, afterTurningBack: FIRST_REPEAT_MS };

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
