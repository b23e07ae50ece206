// The two ways to draw large cards, each as one value. Text cards need none.

import { range } from '../../../core/grid.ts';
import type { Pixels } from '../../../pictures/subjects.ts';
import { paintPixel } from '../../../terminal/block-drawing.ts';
import { blockPicture, SAMPLES_IN_CELL } from '../../../terminal/block-pictures.ts';
import { type Area, BLANK, type CellBuffer, pixelPicture, type Size } from '../../../terminal/cells.ts';
import type { Colour } from '../../../terminal/colour.ts';
import { memoized } from '../../../text/memoized.ts';

/** Asked about each piece of a ring in turn, all the way round. */
type ColourAt = (place: number) => Colour | undefined;

export interface LargeStyle {
  /** Whether pictures are shown as they are drawn. Text is then set in real type too. */
  readonly hasRealPixels: boolean;
  /** The pixels that a picture is drawn with for each cell. */
  readonly samples: Size;
  /** How many half lines at a card's foot belong to the gap under it. */
  readonly gapRows: number;
  /** With fewer lines than these, nobody could make the thing out. */
  readonly fewestLines: Readonly<
    Record<'sign' | 'picture' | 'pips' | 'icon' | 'portrait' | 'sharpPhoto', number>
  >;
  /** In columns. */
  readonly narrowestIcon: number;
  /** A picture's greatest width, in columns for each of its lines. */
  readonly widestPicture: number;
  showPicture(pixels: Pixels, size: Size, isFaded: boolean, fullFont: boolean): CellBuffer;
  /** Clears what lies under a card, which belongs to the gap. */
  clearGap(sprite: CellBuffer): void;
  drawRing(buffer: CellBuffer, card: Area, colourAt: ColourAt): void;
  /** A line along a card's foot. */
  underline(buffer: CellBuffer, card: Area, colour: Colour | undefined): void;
}

const inBlocks = memoized(400, blockPicture);

export const BLOCKS: LargeStyle = {
  hasRealPixels: false,
  samples: SAMPLES_IN_CELL,
  gapRows: 1,
  fewestLines: { sign: 4, picture: 5, pips: 9, icon: 6, portrait: 5, sharpPhoto: 12 },
  narrowestIcon: 12,
  // A wide card of words would crop a photo to a strip.
  widestPicture: 2.8,
  showPicture: (pixels, _size, isFaded, fullFont) => inBlocks(pixels, isFaded, fullFont),
  clearGap(sprite) {
    for (const x of range(sprite.width)) paintPixel(sprite, x, 2 * sprite.height - 1, undefined);
  },
  drawRing(buffer, { x, y, width, height }, colourAt) {
    const [left, right] = [x - 1, x + width];
    const [top, bottom] = [2 * y - 1, 2 * (y + height) - 1];
    const [across, down] = [range(right - left), range(bottom - top)];
    const pieces = [
      ...across.map((step) => ({ x: left + step, y: top })),
      ...down.map((step) => ({ x: right, y: top + step })),
      ...across.map((step) => ({ x: right - step, y: bottom })),
      ...down.map((step) => ({ x: left, y: bottom - step })),
    ];
    for (const [place, piece] of pieces.entries()) paintPixel(buffer, piece.x, piece.y, colourAt(place));
  },
  underline(buffer, { x, y, width, height }, colour) {
    for (const column of range(width)) paintPixel(buffer, x + column, 2 * (y + height - 1), colour);
  },
};

/** A line along the bottom is this sign turned inside out. */
const THIN = { top: '▂', right: '▌', bottom: '▆', left: '▐' };

/** Real pixels fill whole cells, so a card leaves all of its last line to the gap, and lines are drawn there. */
export const pixelsIn = (cell: Size): LargeStyle => ({
  hasRealPixels: true,
  samples: cell,
  gapRows: 2,
  fewestLines: { sign: 3, picture: 3, pips: 0, icon: 3, portrait: 3, sharpPhoto: 0 },
  narrowestIcon: 5,
  widestPicture: Infinity,
  showPicture: pixelPicture,
  clearGap(sprite) {
    sprite.fill({ x: 0, y: sprite.height - 1, width: sprite.width, height: 1 }, BLANK);
  },
  drawRing(buffer, { x, y, width, height }, colourAt) {
    const [across, down] = [range(width), range(height - 1)];
    const pieces = [
      ...across.map((step) => ({ x: x + step, y: y - 1, text: THIN.top })),
      ...down.map((step) => ({ x: x + width, y: y + step, text: THIN.right })),
      ...across.map((step) => ({ x: x + width - 1 - step, y: y + height - 1, text: THIN.bottom })),
      ...down.map((step) => ({ x: x - 1, y: y + height - 2 - step, text: THIN.left })),
    ];
    for (const [place, { text, ...at }] of pieces.entries())
      buffer.put(at.x, at.y, { text, style: { ink: colourAt(place), inverse: text === THIN.bottom } });
  },
  underline(buffer, { x, y, width, height }, ink) {
    buffer.write(x + 1, y + height - 1, THIN.bottom.repeat(width - 2), { ink, inverse: true });
  },
});
