// The one thing that keeps a press from counting twice, on every screen. It tells a press that was meant from the
// second half of a doubled one, and from a key that is held down.

import { does } from './bindings.ts';
import type { Input, Mute, Tick } from './events.ts';

export const DOUBLE_MS = 400;
/** Nobody taps faster than this, and no held key repeats slower. */
const REPEAT_MS = 110;
/** The longest that a held key waits before its first repeat. */
const FIRST_REPEAT_MS = 700;

export interface Presses {
  readonly last?: { readonly name: string; readonly at: number };
  /** A press that may be a held key's first repeat. It waits to see how many follow at once. */
  readonly doubt?: { readonly press: Input; readonly followers: number };
  /** `only` names the presses that are muted, if not all are. */
  readonly muted?: Mute & { readonly until: number; readonly only?: readonly string[] };
}

const isClick = (input: Input): boolean => input.kind === 'click' || input.isClicked === true;

/** Enter, Space or a click. */
export const isPress = (input: Input): boolean => isClick(input) || does(input, 'flip');

function pressName(press: Input): string {
  if (press.kind === 'click') return `click ${press.cell}`;
  return press.isClicked ? `click ${press.name}` : press.name;
}

/** For a press that changes what is on the screen. The second half of a double click would land on something else. */
export const muteAfter = (press: Input): Mute => ({ presses: isClick(press) ? 'all' : 'same' });

/** One player's tapping must not go on into the next player's turn. A child may tap slowly. */
export const MUTE_TAPS: Mute = { presses: 'taps', milliseconds: 1500, isRenewed: true };

export function withMute(presses: Presses, mute: Mute, at: number): Presses {
  const last = presses.last?.name ?? '';
  const only = { same: [last], taps: [last, 'enter', ' '], all: undefined }[mute.presses];
  return { ...presses, muted: { ...mute, only, until: at + (mute.milliseconds ?? DOUBLE_MS) } };
}

/** For a press that counts whatever came before it. */
export const withLast = (press: Input): Presses => ({ last: { name: pressName(press), at: press.at } });

export function doubtEndsAt({ last, doubt }: Presses): number | undefined {
  return doubt && last && last.at + REPEAT_MS;
}

/**
 * The inputs that count, now that this event has come. A press is held back while it may be the start of a held key's
 * repeats. If this event shows that it was not, it is returned too, ahead of the event.
 */
export function withoutRepeats(before: Presses, event: Input | Tick): { presses: Presses; inputs: Input[] } {
  const isOther = event.kind !== 'tick' && pressName(event) !== before.last?.name;
  const settled =
    before.doubt && (isOther || event.at >= (doubtEndsAt(before) ?? 0)) ? [before.doubt.press] : [];
  const presses = settled.length > 0 ? { ...before, doubt: undefined } : before;
  if (event.kind === 'tick') return { presses, inputs: settled };
  if (!isPress(event)) return { presses: { muted: presses.muted }, inputs: [...settled, event] };

  const gap = isOther ? Infinity : event.at - (presses.last?.at ?? -Infinity);
  const next = { ...presses, ...withLast(event) };
  if (gap < REPEAT_MS) {
    // One follower makes a doubled press, and two a held key.
    const doubt = presses.doubt?.followers === 0 ? { ...presses.doubt, followers: 1 } : undefined;
    return { presses: { ...next, doubt }, inputs: settled };
  }
  if (gap < FIRST_REPEAT_MS && !isClick(event))
    return { presses: { ...next, doubt: { press: event, followers: 0 } }, inputs: settled };
  return { presses: next, inputs: [...settled, event] };
}

/** Whether an input gets past the mute. Moving or typing is deliberate, and so is the press that follows it. */
export function pastMute(presses: Presses, input: Input): { presses: Presses; counts: boolean } {
  const { muted } = presses;
  if (!isPress(input)) return { presses: { ...presses, muted: undefined }, counts: true };
  const isMuted = muted && input.at < muted.until && (muted.only?.includes(pressName(input)) ?? true);
  if (!isMuted) return { presses, counts: true };
  const until = muted.isRenewed ? input.at + (muted.milliseconds ?? DOUBLE_MS) : muted.until;
  return { presses: { ...presses, muted: { ...muted, until } }, counts: false };
}
