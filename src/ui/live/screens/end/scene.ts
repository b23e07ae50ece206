import type { Result, Seating } from '../../../../game/ui.ts';
import { isKey, type SceneEvent, type Step } from '../events.ts';
import { type Guard, guardFrom, isGuarded } from '../presses.ts';

export interface EndScene {
  readonly kind: 'end';
  readonly seating: Seating;
  readonly result: Result;
  /** How often Tab was pressed. The window decides how many pages there are. */
  readonly pageTurns: number;
  readonly guard?: Guard;
}

export function endScene(seating: Seating, result: Result): EndScene {
  return { kind: 'end', seating, result, pageTurns: 0 };
}

export function updateEnd(scene: EndScene, event: SceneEvent): Step<EndScene> {
  if (event.kind === 'start') return { model: { ...scene, guard: guardFrom(event.at) } };
  if (event.kind !== 'key' || isGuarded(scene.guard, event)) return { model: scene };
  if (isKey(event, 'tab')) return { model: { ...scene, pageTurns: scene.pageTurns + 1 } };
  return { model: scene, reply: isKey(event, 'enter') ? { kind: 'next', next: 'again' } : undefined };
}
