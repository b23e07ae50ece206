import { PICTURE_NAMES } from '../decks/built-in.ts';

/** Where there are no emoji, a built-in picture goes by its name. */
export function showableFace(face: string, emoji: boolean): string {
  return emoji ? face : (PICTURE_NAMES.get(face) ?? face);
}
