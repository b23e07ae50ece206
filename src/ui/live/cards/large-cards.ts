import { range } from '../../../core/grid.ts';
import type { CellView } from '../../../core/view.ts';
import { faceIn } from '../../../game/seating.ts';
import { paintPixel } from '../../../terminal/block-drawing.ts';
import type { Area, CellBuffer } from '../../../terminal/cells.ts';
import type { Colour } from '../../../terminal/colour.ts';
import { margin } from '../blocks.ts';
import type { Theme } from '../theme.ts';
import { areaOf, type GridLayout, type LargeCard } from './layout.ts';
import { orderPicture, subjectOf } from './pictures.ts';
import { backSprite, faceSprite, hasTinyPips, narrowed, pictureSize } from './sprites.ts';
import { lookOf, type Tabletop } from './tabletop.ts';

/** The lights that run round a pair that has just been matched. */
const SPARKS = { colour: 220, spacing: 6, length: 2, distance: 12 };

export function drawLargeCards(
  buffer: CellBuffer,
  table: Tabletop,
  grid: GridLayout,
  card: LargeCard,
  theme: Theme,
): void {
  const { board, seating, cursor, fresh, turning, flourish } = table;
  const spriteOf = (cell: CellView, isFresh: boolean, isTurning = false): CellBuffer => {
    if (!('face' in cell)) return backSprite(card, theme.largeBack);
    return faceSprite(faceIn(seating, cell.face), card, theme, {
      owner: cell.state === 'claimed' && !isFresh ? cell.owner : undefined,
      isTurning,
    });
  };
  // Every picture is ordered now, in an order that says nothing of where it lies, so it is ready when it is turned up.
  for (const face of seating.faces) {
    const subject = subjectOf(face, theme);
    if (subject && !hasTinyPips(subject, card, theme)) orderPicture(subject, pictureSize(card, theme), theme);
  }

  board.cells.forEach((cell, index) => {
    const { x, y, width, height } = areaOf(grid, index);
    if (cell.state === 'nil') {
      buffer.write(x + margin(3, width), y + margin(1, height), 'NIL', theme.dim);
    } else if (index === table.glowing && !turning?.cells.includes(index)) {
      buffer.paste(x, y, backSprite(card, theme.largeGlow));
      drawRing(buffer, { x, y, width, height }, () => theme.glow.paper, theme);
    } else if (cell.state === 'down' && table.typedLine?.includes(index)) {
      buffer.paste(x, y, backSprite(card, theme.litBack));
    } else if (turning?.cells.includes(index)) {
      const side = turning.progress < 0.5 ? (turning.from.cells[index] ?? cell) : cell;
      buffer.paste(
        x,
        y,
        narrowed(spriteOf(side, true, true), Math.abs(Math.cos(Math.PI * turning.progress))),
      );
    } else {
      buffer.paste(x, y, spriteOf(cell, fresh.includes(index)));
      // A corner in its owner's colour shows whose it is.
      if (cell.state === 'claimed') buffer.write(x, y, '  ', { paper: theme.player(cell.owner).ink });
    }
  });

  if (cursor) drawRing(buffer, areaOf(grid, cursor.cell), () => theme.player(cursor.seat).ink, theme);
  for (const mark of table.marks ?? []) {
    const area = areaOf(grid, mark.cell);
    const look = lookOf(mark, table, theme);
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

/** `colourAt` is asked about each pixel in turn, all the way round. */
export function drawRing(
  buffer: CellBuffer,
  area: Area,
  colourAt: (place: number) => Colour | undefined,
  _theme: Theme,
): void {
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
