import { hasControls, isAscii, visible } from '../text/safe.ts';
import { widthOf } from '../text/width.ts';

/** Wider sides are dealt only from a list that is mostly made of them. */
export const USUAL_FACE_WIDTH = 40;
export const MAX_FACE_WIDTH = 100;
/** Accents take no columns, so the width alone sets no limit. */
const MAX_FACE_LENGTH = 400;

export function faceFault(face: string): string | undefined {
  if (hasControls(face)) return 'has a control character';
  if (face.length > MAX_FACE_LENGTH || widthOf(face) > MAX_FACE_WIDTH)
    return `is over ${MAX_FACE_WIDTH} columns wide`;
  return faceKey(face) === '' ? 'is empty' : undefined;
}

/** Equal for faces that a player would take for a match. */
export function faceKey(face: string): string {
  return (isAscii(face) ? face : visible(face).normalize()).trim().toLowerCase();
}

export function hasEmoji(face: string): boolean {
  return !isAscii(face) && /\p{Emoji_Presentation}|\ufe0f/u.test(face);
}
