import type { RoundInfo } from '../../../../game/round-info.ts';
import type { Result } from '../../../../history/result.ts';
import type { Offer } from '../../../front-end.ts';
import { directionOf, does } from '../bindings.ts';
import type { SceneEvent, Step } from '../events.ts';
import { FIRST_PAGE, type Pager, turned } from '../pager.ts';
import { muteAfter } from '../presses.ts';
import { CONFETTI } from './celebration.ts';

export interface EndScene {
  readonly kind: 'end';
  readonly info: RoundInfo;
  readonly result: Result;
  readonly offers: readonly Offer[];
  readonly pager: Pager;
  /** Whether the game had large cards, which earn it confetti. */
  readonly festive: boolean;
  readonly startedAt: number;
  /** The place of the selected offer. */
  readonly selected: number;
  /** When a digit was last typed, while the position that it belongs to has not ended. */
  readonly digitAt?: number;
}

export function endScene(
  info: RoundInfo,
  result: Result,
  offers: readonly Offer[],
  festive: boolean,
): EndScene {
  return { kind: 'end', info, result, offers, pager: FIRST_PAGE, selected: 0, festive, startedAt: -Infinity };
}

/** A child may hit a digit and never press Enter, so after this long Space works again. */
const POSITION_MS = 10_000;

export function updateEnd(scene: EndScene, event: SceneEvent): Step<EndScene> {
  if (event.kind === 'start') {
    // The taps that took the last pair must not start another game, however long they go on.
    return { model: { ...scene, startedAt: event.at }, mute: { presses: 'all', isRenewed: true } };
  }
  if (event.kind !== 'key') return { model: scene };
  // Someone may type one more position before they see that the game is over.
  if (/^\d$/.test(event.name)) return { model: { ...scene, digitAt: event.at } };
  const isInPosition = !event.isClicked && event.at < (scene.digitAt ?? -Infinity) + POSITION_MS;
  if (isInPosition && event.name === ' ') return { model: scene };
  if (isInPosition && event.name === 'enter')
    return { model: { ...scene, digitAt: undefined }, mute: muteAfter(event) };
  if (does(event, 'turnPage')) return { model: { ...scene, pager: turned(scene.pager) } };
  if (does(event, 'decline')) return { model: scene, reply: { kind: 'quit' } };
  const { offers } = scene;
  const { rows = 0, columns = 0 } = (does(event, 'select') && directionOf(event)) || {};
  const selected = (scene.selected + rows + columns + offers.length) % offers.length;
  // A click on an offer arrives as a key that is named after it.
  const next = does(event, 'choose')
    ? offers[selected]
    : offers.find((offer) => event.isClicked && `offer-${offer}` === event.name);
  return {
    model: { ...scene, selected, digitAt: selected === scene.selected ? scene.digitAt : undefined },
    ...(next && { reply: { kind: 'next', next }, mute: muteAfter(event) }),
  };
}

/** How long the confetti has been falling, while it still is. */
export function confettiTime({ festive, startedAt, pager }: EndScene, now: number): number | undefined {
  return festive && pager === FIRST_PAGE && now - startedAt < CONFETTI.lastsMs ? now - startedAt : undefined;
}

export function endWakesAt(scene: EndScene, now: number): (number | undefined)[] {
  return confettiTime(scene, now) === undefined ? [] : [now + CONFETTI.frameMs];
}
