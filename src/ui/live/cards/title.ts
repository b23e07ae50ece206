import { faceOf } from '../../../decks/faces.ts';
import type { CellBuffer } from '../../../terminal/cells.ts';
import { sideBySide, textBlock } from '../blocks.ts';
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
  const { rules } = theme.glyphs;
  const cards = WORD.map((letter, place) => {
    const rows = [
      `${rules['top-left']}${rules.top?.repeat(3)}${rules['top-right']}`,
      `${rules.left} ${letter} ${rules.right}`,
      `${rules['bottom-left']}${rules.bottom?.repeat(3)}${rules['bottom-right']}`,
    ];
    return textBlock(rows.map((text) => [{ text, style: { ...theme.player(place), bold: true } }]));
  });
  return sideBySide(cards, 1);
}
