import type { PictureNames } from '../decks/built-in.ts';
import type { Pair } from '../decks/deck.ts';
import { type Face, faceOf, hasEmoji, repeatedPicture } from '../decks/faces.ts';
import { DeckFault } from '../decks/fault.ts';
import type { Abilities } from '../terminal/abilities.ts';
import { ENGLISH } from './words/english.ts';

/** Where there are no emoji, a built-in picture goes by its name. */
export function showableFace(face: Face, emoji: boolean, names?: PictureNames): string {
  const { picture = '', count = 0 } = (emoji ? undefined : repeatedPicture(face)) ?? {};
  const name = pictureName(picture, names);
  return name ? (count > 1 ? `${name} x${count}` : name) : face.text;
}

/** Why this terminal can't show these pairs, if it can't. With `byName`, a picture's name will do in any locale. */
export function whyUnshowable(
  pairs: readonly Pair[],
  { unicode, emoji, mayHaveEmoji }: Abilities,
  byName: boolean,
): DeckFault | undefined {
  const isLost = (face: string): boolean =>
    hasEmoji(face) && !((unicode || byName) && showableFace(faceOf(face), false) !== face);
  if (emoji || mayHaveEmoji || !pairs.some(({ front, back }) => isLost(front) || isLost(back)))
    return undefined;
  return new DeckFault((words) => (unicode ? words.noEmoji : words.noUnicode));
}

/** What a built-in picture is called. Any other face has no name. */
export function pictureName(face: string, names: PictureNames = ENGLISH.pictures): string | undefined {
  return Object.hasOwn(names, face) ? names[face] : undefined;
}
