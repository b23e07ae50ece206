// A Space in front of a typed position. It is meant as no key at all, but by itself it flips the cursor's card.

import { toAscii } from '../../../../text/keyboards.ts';
import type { Words } from '../../../words/english.ts';
import type { Input } from '../events.ts';
import { DOUBLE_MS } from '../presses.ts';
import { startsPosition } from './controls.ts';
import type { PlayScene, Slip } from './scene.ts';

/** After a pause this long, what is typed is a new position. */
const REST_OF_POSITION_MS = 2000;

export const slipAfter = (press: Input): Slip | undefined =>
  press.kind === 'key' && press.name === ' ' ? { until: press.at + DOUBLE_MS } : undefined;

/** The scene after a key that belongs to such a slip, and so flips nothing. Undefined, for any other input. */
export function afterSlip(scene: PlayScene, input: Input, words: Words): PlayScene | undefined {
  if (input.kind !== 'key' || scene.typed !== '') return undefined;
  const slip = scene.slip && input.at < scene.slip.until ? scene.slip : undefined;
  // If the position has arrived with its Space, the Space can still be passed over.
  if (!slip?.hasBegun && startsPosition({ ...input, name: toAscii(input.nextCharacter ?? '') })) return scene;
  if (!slip) return undefined;
  if (slip.hasBegun && input.name === 'enter') return { ...scene, slip: undefined };
  if (!(slip.hasBegun ? input.isCharacter : startsPosition(input))) return undefined;
  return {
    ...scene,
    slip: { until: input.at + REST_OF_POSITION_MS, hasBegun: true },
    news: { text: words.play.spaceCameFirst, tone: 'bad' },
  };
}
