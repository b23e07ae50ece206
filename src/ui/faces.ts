import type { PictureNames } from '../decks/built-in.ts';
import type { Pair } from '../decks/deck.ts';
import { hasEmoji } from '../decks/faces.ts';
import { DeckFault } from '../decks/fault.ts';
import type { Abilities } from '../terminal/abilities.ts';
import { isAscii } from '../text/safe.ts';
import { lettersOf } from '../text/wrap.ts';
import { pictureName } from './words/names.ts';

/** Where there are no emoji, a built-in picture goes by its name. */
export function showableFace(face: string, emoji: boolean, names?: PictureNames): string {
  if (emoji) return face;
  const { picture, count } = countedPicture(face) ?? {};
  const name = pictureName(picture ?? face, names);
  return name ? (count ? `${name} x${count}` : name) : face;
}

/** The emoji of a face that is made of several. */
export const pipsOf = (face: string): string[] => lettersOf(face.replaceAll(' ', ''));

/** A face that is one picture several times over. */
export function countedPicture(face: string): { picture: string; count: number } | undefined {
  const [picture = '', ...others] = isAscii(face) ? [] : pipsOf(face);
  const isRepeated = hasEmoji(picture) && others.length > 0 && others.every((other) => other === picture);
  return isRepeated ? { picture, count: others.length + 1 } : undefined;
}

/** Why this terminal can't show these pairs, if it can't. With `byName`, a picture's name will do in any locale. */
export function whyUnshowable(
  pairs: readonly Pair[],
  { unicode, emoji, mayHaveEmoji }: Abilities,
  byName: boolean,
): DeckFault | undefined {
  const isLost = (face: string): boolean =>
    hasEmoji(face) && !((unicode || byName) && showableFace(face, false) !== face);
  if (emoji || mayHaveEmoji || !pairs.some(({ front, back }) => isLost(front) || isLost(back)))
    return undefined;
  return new DeckFault((words) => (unicode ? words.noEmoji : words.noUnicode));
}
