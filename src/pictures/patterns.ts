// Drawings that are made of plain shapes: a card's back, and a board of backs.

import { cardCount, range, type Shape } from '../core/grid.ts';
import { type Library, pixelsFrom, svgOf } from './canvas.ts';
import type { PictureOrder, Pixels, Subject } from './subjects.ts';

export async function drawGrid(
  sharp: Library,
  { columns, rows }: Shape,
  order: PictureOrder,
): Promise<Pixels> {
  const { width, height, isForPixels } = order;
  // Block characters can show an edge only where it lies on their own grid, which is four samples wide.
  const snap = (value: number): number => (isForPixels ? value : 4 * Math.floor(value / 4));
  const border = isForPixels ? 0.15 * height : 0;
  const largest = Math.min((width - border) / Math.max(columns, 3), (height - border) / Math.max(rows, 3));
  const pitch = snap(largest) || largest;
  const gap = isForPixels ? pitch / 6 : pitch > 4 ? 4 : 0;
  const [left, top] = [snap((width - columns * pitch + gap) / 2), snap((height - rows * pitch + gap) / 2)];
  const cards = range(cardCount({ columns, rows })).map((cell) => {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    // With no room for a gap, the cards are told apart as on a chessboard.
    const fill = gap === 0 && (column + row) % 2 === 1 ? '#9f98e8' : '#3a3484';
    return `<rect x="${left + column * pitch}" y="${top + row * pitch}" width="${pitch - gap}" height="${pitch - gap}" rx="${isForPixels ? gap : 0}" fill="${fill}"/>`;
  });
  return { ...(await pixelsFrom(svgOf(sharp, order, cards.join('')))), paper: [255, 255, 175] };
}

/** Diamonds within diamonds, inside a frame. */
export async function drawBack(
  sharp: Library,
  { ink, paper }: Subject & { kind: 'back' },
  order: PictureOrder,
): Promise<Pixels> {
  const { width, height } = order;
  const side = Math.min(width, height);
  const [edge, step] = [0.09 * side, side / (side < 60 ? 5 : 7)];
  const frame = `x="${edge}" y="${edge}" width="${width - 2 * edge}" height="${height - 2 * edge}" rx="${edge / 2}"`;
  const diamonds = range((width + height) / 2 / step).map((ring) => {
    const reach = (ring + 0.5) * step;
    return `<path d="M${width / 2 - reach} ${height / 2} l${reach} ${-reach} l${reach} ${reach} l${-reach} ${reach}z"/>`;
  });
  const content = `<clipPath id="inside"><rect ${frame}/></clipPath>
    <g fill="none" stroke="rgb(${ink})" stroke-width="${Math.max(1, side / 36)}"><rect ${frame}/><g clip-path="url(#inside)">${diamonds.join('')}</g></g>`;
  return { ...(await pixelsFrom(svgOf(sharp, order, content))), paper };
}
