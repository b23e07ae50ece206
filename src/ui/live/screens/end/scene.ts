import type { Seating } from '../../../../game/seating.ts';
import type { Result } from '../../../../history/result.ts';
import type { Offer } from '../../../front-end.ts';
import { isKey, type SceneEvent, type Step } from '../events.ts';
import { type Guard, guardFrom, isGuarded } from '../presses.ts';
import { CONFETTI } from './celebration.ts';

export interface EndScene {
  readonly kind: 'end';
  readonly seating: Seating;
  readonly result: Result;
  readonly offers: readonly Offer[];
  /** How often Tab was pressed. The window decides how many pages there are. */
  readonly pageTurns: number;
  /** Whether the game had large cards, which earn it confetti. */
  readonly festive: boolean;
  readonly startedAt: number;
  /** The place of the selected offer. */
  readonly selected: number;
  readonly guard?: Guard;
}

export function endScene(
  seating: Seating,
  result: Result,
  offers: readonly Offer[],
  festive: boolean,
): EndScene {
  return { kind: 'end', seating, result, offers, pageTurns: 0, selected: 0, festive, startedAt: -Infinity };
}

export function updateEnd(scene: EndScene, event: SceneEvent): Step<EndScene> {
  if (event.kind === 'start') return { model: { ...scene, startedAt: event.at, guard: guardFrom(event.at) } };
  // What the stored games add to an earlier game's result may come too late.
  if (event.kind === 'result')
    return { model: event.result.view === scene.result.view ? { ...scene, result: event.result } : scene };
  if (event.kind !== 'key') return { model: scene };
  // The taps that took the last pair must not start another game, however long they go on.
  if (isGuarded(scene.guard, event)) return { model: { ...scene, guard: guardFrom(event.at) } };
  if (isKey(event, 'tab')) return { model: { ...scene, pageTurns: scene.pageTurns + 1 } };
  const offers = scene.offers;
  const step = isKey(event, 'right', 'down') ? 1 : isKey(event, 'left', 'up') ? -1 : 0;
  if (step) return { model: { ...scene, selected: (scene.selected + step + offers.length) % offers.length } };
  // A click on an offer arrives as a key of its name. Like any press, it may be the last pair's double.
  const clicked =
    event.at >= (scene.guard?.until ?? 0) ? offers.find((offer) => offer === event.name) : undefined;
  const next = isKey(event, 'enter') ? offers[scene.selected] : clicked;
  return { model: scene, reply: next && { kind: 'next', next } };
}

/** How long the confetti has been falling, while it still is. */
export function confettiTime({ festive, startedAt, pageTurns }: EndScene, now: number): number | undefined {
  return festive && pageTurns === 0 && now - startedAt < CONFETTI.lastsMs ? now - startedAt : undefined;
}

export function endWakesAt(scene: EndScene, now: number): (number | undefined)[] {
  return confettiTime(scene, now) === undefined ? [] : [now + CONFETTI.frameMs];
}
