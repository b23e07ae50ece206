import { hasControls, isAscii, visible } from '../text/safe.ts';
import { widthOf } from '../text/width.ts';

/** Two faces that match. A picture is paired with itself. */
export interface Pair {
  readonly front: string;
  readonly back: string;
}

export interface Deck {
  readonly name: string;
  readonly pairs: readonly Pair[];
}

export const MIN_PAIRS = 2;
const MAX_FACE_WIDTH = 40;
/** Accents take no columns, so the width alone sets no limit. */
const MAX_FACE_LENGTH = 400;

export function facesOf(pairs: readonly Pair[]): string[] {
  return pairs.flatMap(({ front, back }) => [front, back]);
}

export function faceFault(face: string): string | undefined {
  if (hasControls(face)) return 'has a control character';
  if (face.length > MAX_FACE_LENGTH || widthOf(face) > MAX_FACE_WIDTH)
    return `is over ${MAX_FACE_WIDTH} columns wide`;
  return faceKey(face) === '' ? 'is empty' : undefined;
}

/** Equal for faces that a player would take for a match. */
export function faceKey(face: string): string {
  return visible(face).trim().normalize().toLowerCase();
}

export function hasEmoji(face: string): boolean {
  return !isAscii(face) && /\p{Emoji_Presentation}|\ufe0f/u.test(face);
}
