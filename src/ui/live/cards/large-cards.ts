import { range } from '../../../core/grid.ts';
import type { CellView } from '../../../core/view.ts';
import { faceIn } from '../../../game/round-info.ts';
import { paintPixel } from '../../../terminal/block-drawing.ts';
import type { Area, CellBuffer } from '../../../terminal/cells.ts';
import type { Colour } from '../../../terminal/colour.ts';
import { margin } from '../blocks.ts';
import type { Theme } from '../theme.ts';
import { type BoardDrawing, lookOf } from './board-drawing.ts';
import { areaOf, type GridLayout, type LargeCard } from './layout.ts';
import { orderPicture } from './pictures.ts';
import { backSprite, cardSubject, faceSprite, narrowed, pictureSize } from './sprites.ts';

/** The lights that run round a pair that has just been matched. */
const SPARKS = { colour: 220, spacing: 6, length: 2, distance: 12 };

/** A line along the bottom is this sign turned inside out. */
const THIN = { top: '▂', right: '▌', bottom: '▆', left: '▐' };

export function drawLargeCards(
  buffer: CellBuffer,
  drawing: BoardDrawing,
  grid: GridLayout,
  card: LargeCard,
  theme: Theme,
): void {
  const { board, info, cursor, fresh, turning, flourish } = drawing;
  const spriteOf = (cell: CellView, isFresh: boolean, isTurning = false): CellBuffer => {
    if (!('face' in cell)) return backSprite(card, theme.largeBack, theme, isTurning);
    return faceSprite(faceIn(info, cell.face), card, theme, {
      owner: cell.state === 'claimed' && !isFresh ? cell.owner : undefined,
      isTurning,
    });
  };
  // The hidden faces are ordered now, so that each is ready when it is turned up. Later orders are drawn first.
  const shown = board.cells.flatMap((cell) => ('face' in cell ? cell.face : []));
  for (const face of info.faces.filter(({ text }) => !shown.includes(text))) {
    const subject = cardSubject(face, card, theme);
    if (subject) orderPicture(subject, pictureSize(card, theme), theme);
  }

  board.cells.forEach((cell, index) => {
    const { x, y, width, height } = areaOf(grid, index);
    if (cell.state === 'nil') {
      buffer.write(x + margin(3, width), y + margin(1, height), 'NIL', theme.dim);
    } else if (index === drawing.glowing && !turning?.cells.includes(index)) {
      buffer.paste(x, y, backSprite(card, theme.largeGlow, theme));
      drawRing(buffer, { x, y, width, height }, () => theme.glow.paper, theme);
    } else if (cell.state === 'down' && drawing.typedLine?.includes(index)) {
      buffer.paste(x, y, backSprite(card, theme.litBack, theme));
    } else if (turning?.cells.includes(index)) {
      const side = turning.progress < 0.5 ? (turning.from.cells[index] ?? cell) : cell;
      buffer.paste(
        x,
        y,
        narrowed(spriteOf(side, true, true), Math.abs(Math.cos(Math.PI * turning.progress))),
      );
    } else {
      buffer.paste(x, y, spriteOf(cell, fresh.includes(index)));
      if (cell.state === 'claimed')
        underline(buffer, { x, y, width, height }, theme.player(cell.owner).ink, theme);
    }
  });

  if (cursor) drawRing(buffer, areaOf(grid, cursor.cell), () => theme.player(cursor.seat).ink, theme);
  for (const mark of drawing.marks ?? []) {
    const area = areaOf(grid, mark.cell);
    const look = lookOf(mark, theme);
    drawRing(buffer, area, () => look.style.ink, theme);
    for (const x of [area.x - 1, area.x + area.width]) buffer.put(x, area.y + margin(1, area.height), look);
  }
  if (flourish === undefined) return;
  const shift = Math.floor(flourish * SPARKS.distance);
  for (const cell of fresh) {
    drawRing(
      buffer,
      areaOf(grid, cell),
      (place) =>
        (place + shift) % SPARKS.spacing < SPARKS.length
          ? SPARKS.colour
          : theme.player(cursor?.seat ?? 0).ink,
      theme,
    );
  }
}

/** A taken card has a line of its owner's colour along its foot. */
function underline(
  buffer: CellBuffer,
  { x, y, width, height }: Area,
  ink: Colour | undefined,
  theme: Theme,
): void {
  if (theme.cell) buffer.write(x + 1, y + height - 1, THIN.bottom.repeat(width - 2), { ink, inverse: true });
  else for (const column of range(width)) paintPixel(buffer, x + column, 2 * (y + height - 1), ink);
}

/** `colourAt` is asked about each pixel in turn, all the way round. */
export function drawRing(
  buffer: CellBuffer,
  area: Area,
  colourAt: (place: number) => Colour | undefined,
  theme: Theme,
): void {
  if (theme.cell) {
    drawThinRing(buffer, area, colourAt);
    return;
  }
  const [left, right] = [area.x - 1, area.x + area.width];
  const [top, bottom] = [2 * area.y - 1, 2 * (area.y + area.height) - 1];
  const [across, down] = [range(right - left), range(bottom - top)];
  [
    ...across.map((step) => ({ x: left + step, y: top })),
    ...down.map((step) => ({ x: right, y: top + step })),
    ...across.map((step) => ({ x: right - step, y: bottom })),
    ...down.map((step) => ({ x: left, y: bottom - step })),
  ].forEach(({ x, y }, place) => {
    paintPixel(buffer, x, y, colourAt(place));
  });
}

/** In real pixels a card's last line is empty, so the ring is drawn close above it. */
function drawThinRing(
  buffer: CellBuffer,
  { x, y, width, height }: Area,
  colourAt: (place: number) => Colour | undefined,
): void {
  const [across, down] = [range(width), range(height - 1)];
  [
    ...across.map((step) => ({ x: x + step, y: y - 1, text: THIN.top })),
    ...down.map((step) => ({ x: x + width, y: y + step, text: THIN.right })),
    ...across.map((step) => ({ x: x + width - 1 - step, y: y + height - 1, text: THIN.bottom })),
    ...down.map((step) => ({ x: x - 1, y: y + height - 2 - step, text: THIN.left })),
  ].forEach(({ x, y, text }, place) => {
    buffer.put(x, y, { text, style: { ink: colourAt(place), inverse: text === THIN.bottom } });
  });
}
