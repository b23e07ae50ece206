import type { CellBuffer } from '../../../terminal/cells.ts';
import { sideBySide, textBlock } from '../blocks.ts';
import type { Theme } from '../theme.ts';
import { backSprite, letteredSprite } from './sprites.ts';

const WORD = [...'MEMORY'];
const CARD = { form: 'large', width: 9, height: 5, gap: 1 } as const;
const SCALE = { across: 2, down: 1 };
const BACK = { ...CARD, width: 10 };

/** The game's name on a row of cards. Large ones have one more, still face down. */
export function titleCards(width: number, theme: Theme): CellBuffer {
  if (theme.large && width > 2 + 7 * (CARD.width + 1)) {
    const letters = WORD.map((letter, place) =>
      letteredSprite(letter, CARD, SCALE, theme.tints[(place + 1) % theme.tints.length] ?? {}),
    );
    return sideBySide([...letters, backSprite(BACK, theme.largeBack)], 1);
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
