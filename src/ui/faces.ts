import { PICTURE_NAMES } from '../decks/built-in.ts';
import type { Pair } from '../decks/deck.ts';
import { hasEmoji } from '../decks/faces.ts';
import { DeckFault } from '../decks/fault.ts';
import type { Abilities } from './terminal/abilities.ts';

/** Where there are no emoji, a built-in picture goes by its name. */
export function showableFace(face: string, emoji: boolean): string {
  return emoji ? face : (PICTURE_NAMES.get(face) ?? face);
}

/** Why this terminal can't show these pairs, if it can't. With `byName`, a picture's name will do in any locale. */
export function whyUnshowable(
  pairs: readonly Pair[],
  { unicode, emoji, mayHaveEmoji }: Abilities,
  byName: boolean,
): DeckFault | undefined {
  const isLost = (face: string): boolean =>
    hasEmoji(face) && !((unicode || byName) && PICTURE_NAMES.has(face));
  if (emoji || mayHaveEmoji || !pairs.some(({ front, back }) => isLost(front) || isLost(back)))
    return undefined;
  return new DeckFault((words) => (unicode ? words.noEmoji : words.noUnicode));
}
