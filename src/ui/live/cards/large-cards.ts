import type { CellView } from '../../../core/view.ts';
import { faceIn } from '../../../game/round-info.ts';
import type { CellBuffer } from '../../../terminal/cells.ts';
import { margin } from '../blocks.ts';
import type { Theme } from '../theme.ts';
import { type BoardDrawing, lookOf, POINTING_UP } from './board-drawing.ts';
import { areaOf, type GridLayout, type LargeCard } from './layout.ts';
import { orderPicture } from './pictures.ts';
import { backSprite, cardSubject, faceSprite, narrowed, pictureSize } from './sprites.ts';

/** The lights that run round a pair that has just been matched. */
const SPARKS = { colour: 220, spacing: 6, length: 2, distance: 12 };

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
    if (subject) orderPicture(subject, pictureSize(card), theme);
  }

  board.cells.forEach((cell, index) => {
    const { x, y, width, height } = areaOf(grid, index);
    if (cell.state === 'nil') {
      buffer.write(x + margin(3, width), y + margin(1, height), 'NIL', theme.dim);
    } else if (index === drawing.glowing && !turning?.cells.includes(index)) {
      buffer.paste(x, y, backSprite(card, theme.largeGlow, theme));
      card.style.drawRing(buffer, { x, y, width, height }, () => theme.glow.paper);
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
        card.style.underline(buffer, { x, y, width, height }, theme.player(cell.owner).ink);
    }
  });

  if (cursor) card.style.drawRing(buffer, areaOf(grid, cursor.cell), () => theme.player(cursor.seat).ink);
  for (const mark of drawing.marks ?? []) {
    const area = areaOf(grid, mark.cell);
    const look = lookOf(mark, theme);
    card.style.drawRing(buffer, area, () => look.style.ink);
    for (const x of [area.x - 1, area.x + area.width]) buffer.put(x, area.y + margin(1, area.height), look);
  }
  for (const cell of theme.emoji && !turning ? (drawing.waiting ?? []) : []) {
    const { x, y, width, height } = areaOf(grid, cell);
    buffer.write(x + margin(2, width), y + height - 1, POINTING_UP);
  }
  if (flourish === undefined) return;
  const shift = Math.floor(flourish * SPARKS.distance);
  for (const cell of fresh) {
    card.style.drawRing(buffer, areaOf(grid, cell), (place) =>
      (place + shift) % SPARKS.spacing < SPARKS.length ? SPARKS.colour : theme.player(cursor?.seat ?? 0).ink,
    );
  }
}
