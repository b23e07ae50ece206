import type { Seating } from '../../../game/seating.ts';
import type { Style } from '../../terminal/cells.ts';

/** Within a group, each has a tint of its own. Small and capital letters differ in any case. */
const LOOK_ALIKES = [".,'`:;", 'O0oQ', 'I1l|!i', '-_~=', '([{<', ')]}>', '/\\', 'S5s$', 'B8b&', 'Z2z', '^"*'];

/** It follows from the face alone, so it is the same on twins, and says nothing of a word's mate. */
export function tintOf(face: string, { backs }: Seating, tints: readonly Style[]): Style {
  return tints[tintNumber(face, backs) % tints.length] ?? {};
}

function tintNumber(face: string, backs: readonly string[]): number {
  if (backs.length > 0) return backs.includes(face) ? 1 : 0;
  if (face.length > 1) return 0;
  return LOOK_ALIKES.find((group) => group.includes(face))?.indexOf(face) ?? face.charCodeAt(0);
}
