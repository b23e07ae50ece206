// Each side of a large card, as cells.

import { memoized } from '../../../text/memoized.ts';
import { CellBuffer, type Style } from '../../terminal/cells.ts';
import { paintPixel, twoTone } from '../../terminal/pixels.ts';
import { margin } from '../blocks.ts';
import type { LargeCard } from './layout.ts';
import { lettering, letteringWidth } from './lettering.ts';
import { PICTURE_SIZES, type PictureFiles, picture } from './pictures.ts';

/** Enough for every card of the largest board, open and taken. */
const REMEMBERED = 400;

const pixelsOf = ({ height }: LargeCard): number => 2 * height - 1;

/** Clears the lowest pixels, which belong to the gap. */
function withGap(sprite: CellBuffer): CellBuffer {
  for (let x = 0; x < sprite.width; x++) paintPixel(sprite, x, 2 * sprite.height - 1, undefined);
  return sprite;
}

/** Diamonds within diamonds, inside a plain edge. */
export const backSprite = memoized(4, (card: LargeCard, style: Style): CellBuffer => {
  const [width, pixels] = [2 * card.width, pixelsOf(card)];
  const band = card.height < 10 ? 3 : 4;
  return withGap(
    twoTone(card, style, (x, y) => {
      if (x < 2 || x >= width - 2 || y < 1 || y >= pixels - 1) return false;
      const fromMiddle = Math.abs(x - (width - 1) / 2) / 2 + Math.abs(y - (pixels - 1) / 2);
      return fromMiddle % band < 1;
    }),
  );
});

/** A back that shines: a star of four points. */
export const glowSprite = memoized(4, (card: LargeCard, style: Style): CellBuffer => {
  const [across, down] = [card.width - 0.5, (pixelsOf(card) - 1) / 2];
  return withGap(
    twoTone(
      card,
      style,
      (x, y) => (Math.abs(x - across) / across) ** 0.7 + (Math.abs(y - down) / down) ** 0.7 < 1,
    ),
  );
});

export const letteredSprite = memoized(
  REMEMBERED,
  (face: string, card: LargeCard, style: Style): CellBuffer => {
    const { across, down } = card.scale ?? { across: 2, down: 1 };
    // A short face need not be as narrow as the longest.
    const wide = { across: 2 * down, down };
    const scale = letteringWidth(face, wide) <= card.width - 2 ? wide : { across, down };
    return withGap(lettering(face, scale, card, pixelsOf(card), style));
  },
);

export const pictureSprite = memoized(
  REMEMBERED,
  (face: string, card: LargeCard, isTaken: boolean, files: PictureFiles): CellBuffer => {
    const lines = PICTURE_SIZES.findLast((size) => size <= card.height) ?? 0;
    const { cells, paper } = picture(face, lines, files(lines) ?? new Uint8Array(), isTaken);
    const sprite = new CellBuffer(card);
    if (!isTaken && lines < card.height)
      sprite.fill({ x: 0, y: 0, ...card }, { text: ' ', style: { paper } });
    sprite.paste(card.height - lines, margin(lines, card.height), cells);
    return withGap(sprite);
  },
);

/** A sprite seen at an angle, as it turns over. `share` is how much of its width shows. */
export function narrowed(sprite: CellBuffer, share: number): CellBuffer {
  const seen = new CellBuffer(sprite);
  const width = Math.max(1, Math.round(sprite.width * share));
  const left = margin(width, sprite.width);
  for (let x = 0; x < width; x++) {
    const from = Math.floor(((x + 0.5) * sprite.width) / width);
    for (let y = 0; y < sprite.height; y++) seen.put(left + x, y, sprite.at(from, y));
  }
  return seen;
}
