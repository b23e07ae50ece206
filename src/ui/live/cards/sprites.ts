// Each side of a large card, as cells.

import type { Face } from '../../../decks/faces.ts';
import { inPipRows, type Subject } from '../../../pictures/subjects.ts';
import { paintPixel, twoTone } from '../../../terminal/block-drawing.ts';
import { CellBuffer, paperUnder, type Size, type Style } from '../../../terminal/cells.ts';
import { memoized } from '../../../text/memoized.ts';
import { roomFor } from '../../../text/width.ts';
import { wrap } from '../../../text/wrap.ts';
import { showableFace } from '../../faces.ts';
import { margin } from '../blocks.ts';
import type { Theme } from '../theme.ts';
import { isShort } from './large-layout.ts';
import type { LargeCard } from './layout.ts';
import { lettering, letteringWidth, type Scale } from './lettering.ts';
import { orderPicture, pictureCells, subjectOf } from './pictures.ts';
import { tintOf } from './tabletop.ts';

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

export const letteredSprite = memoized(
  REMEMBERED,
  (face: string, card: LargeCard, scale: Scale, style: Style): CellBuffer => {
    // A short face need not be as narrow as the longest.
    const wide = { across: 2 * scale.down, down: scale.down };
    const own = isShort(face) && letteringWidth(face, wide) <= card.width - 2 ? wide : scale;
    return withGap(lettering(face, own, card, pixelsOf(card), style));
  },
);

/** Rows of ordinary text in the middle of a card. Each row is of pieces with a space between them. */
function writtenSprite(rows: readonly (readonly string[])[], card: LargeCard, style: Style): CellBuffer {
  const sprite = new CellBuffer(card);
  if (style.paper !== undefined)
    sprite.fill({ x: 0, y: 0, ...card }, { text: ' ', style: { paper: style.paper } });
  const top = Math.min(Math.round((card.height - 0.6 - rows.length) / 2), card.height - 1 - rows.length);
  rows.slice(0, card.height - 1).forEach((pieces, line) => {
    let x = margin(
      pieces.reduce((width, piece) => width + roomFor(piece) + 1, -1),
      card.width,
    );
    for (const piece of pieces) x = 1 + sprite.write(x, Math.max(0, top) + line, piece, style);
  });
  return withGap(sprite);
}

/** The face side of a card, in its best form. A card that is `turning` is drawn without what can't be narrowed. */
export function faceSprite(
  face: Face,
  card: LargeCard,
  theme: Theme,
  state: { owner?: number; isTurning?: boolean } = {},
): CellBuffer {
  const { owner, isTurning } = state;
  const style = owner === undefined ? tintOf(face, theme.tints) : theme.taken(owner);
  const written = (rows: string[][]): CellBuffer => writtenSprite(isTurning ? [] : rows, card, style);
  const subject = subjectOf(face, theme);
  if (!subject) {
    const scale = isShort(face.text) ? card.scales?.sign : card.scales?.word;
    return scale
      ? letteredSprite(face.text, card, scale, style)
      : written(wrap(face.text, card.width - 2).map((line) => [line]));
  }
  if (face.kind === 'emoji' && hasTinyPips(subject, card, theme)) return written(inPipRows(face.pips));

  const name = (): CellBuffer =>
    written(wrap(showableFace(face, false, theme.words.pictures), card.width - 1).map((line) => [line]));
  return pictureSprite(subject, card, theme, owner !== undefined, name) ?? written([]);
}

export const blankCard = (card: LargeCard, theme: Theme): CellBuffer =>
  writtenSprite([], card, theme.tints[0] ?? {});

/** Undefined, until the picture has been drawn. `instead` is for one that can't be. */
export function pictureSprite(
  subject: Subject,
  card: LargeCard,
  theme: Theme,
  isFaded = false,
  instead?: () => CellBuffer,
): CellBuffer | undefined {
  const size = pictureSize(card, theme);
  const drawn = orderPicture(subject, size, theme);
  if (typeof drawn !== 'object') return drawn && instead?.();
  const sprite = writtenSprite([], card, {
    paper: isFaded && !theme.cell ? undefined : paperUnder(drawn, isFaded),
  });
  sprite.paste(margin(size.width, card.width), 0, pictureCells(drawn, size, isFaded, theme));
  return sprite;
}

/**
 * A wide card of words would crop a photo to a strip, so a picture takes only its middle. Real pixels fill whole
 * cells, and leave the last line to the ring and the owner's mark.
 */
export function pictureSize(card: LargeCard, { cell }: Theme): Size {
  return {
    width: Math.min(card.width, Math.round(2.8 * card.height)),
    height: card.height - (cell ? 1 : 0.5),
  };
}

/** Pips that would be a few blocks each are clearer as the terminal's own emoji. */
export function hasTinyPips(subject: Subject, card: LargeCard, theme: Theme): boolean {
  return subject.kind === 'emoji' && subject.keys.length > 1 && theme.emoji && !theme.cell && card.height < 9;
}

/** A sprite seen at an angle, as it turns over. `share` is how much of its width shows. Real pixels leave only their paper. */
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
