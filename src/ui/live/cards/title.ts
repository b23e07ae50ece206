import { faceOf } from '../../../decks/faces.ts';
import type { CellBuffer } from '../../../terminal/cells.ts';
import { framed, sideBySide, textBlock } from '../blocks.ts';
import type { Theme } from '../theme.ts';
import { cardOfSize } from './icons.ts';
import { backSprite, faceSprite } from './sprites.ts';

const WORD = [...'MEMORY'];
const CARD = { width: 9, height: 5 };

/** The game's name on a row of cards. Large ones have one more, still face down. */
export function titleCards(width: number, theme: Theme): CellBuffer {
  if (theme.large && width > 2 + 7 * (CARD.width + 1)) {
    const faces = WORD.map((letter) => faceOf(letter));
    const card = cardOfSize(faces, CARD, theme);
    return sideBySide(
      [...faces.map((face) => faceSprite(face, card, theme)), backSprite(card, theme.largeBack, theme)],
      1,
    );
  }
  const cards = WORD.map((letter, place) => {
    const style = { ...theme.player(place), bold: true };
    return framed(textBlock([[{ text: ` ${letter} `, style }]]), style, theme);
  });
  return sideBySide(cards, 1);
}
