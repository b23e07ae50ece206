import { positionOf, range, type Shape } from '../../../core/grid.ts';
import type { RoundInfo } from '../../../game/round-info.ts';
import { CellBuffer, type Size } from '../../../terminal/cells.ts';
import { margin } from '../blocks.ts';
import type { Theme } from '../theme.ts';
import type { BoardDrawing } from './board-drawing.ts';
import { drawLargeCards } from './large-cards.ts';
import { fitLargeCards } from './large-layout.ts';
import { areaOf, blockRowsOf, type Fit, fitTextCards, type GridLayout } from './layout.ts';
import { cardText } from './pictures.ts';
import { drawTextCards } from './text-cards.ts';

/** The best cards that fit any of the rooms. */
export function fitGrid<Room extends Size>(
  shape: Shape,
  info: RoundInfo,
  rooms: readonly Room[],
  theme: Theme,
  pictureLines?: number,
): Fit<Room> | undefined {
  const large = fitLargeCards(shape, info.faces, rooms, theme, pictureLines);
  const asText = (numbersPhotos: boolean): Fit<Room> | undefined => {
    const fit = fitTextCards(
      shape,
      info.faces.map((face) => cardText(face, info, numbersPhotos, theme)),
      rooms,
    );
    return fit && { ...fit, grid: { ...fit.grid, numbersPhotos } };
  };
  return (
    large ?? asText(false) ?? (info.faces.some(({ kind }) => kind === 'photo') ? asText(true) : undefined)
  );
}

/** The cards, with their row and column numbers and the cursor. A click on a card gives its cell. */
export function drawGrid(drawing: BoardDrawing, grid: GridLayout, theme: Theme): CellBuffer {
  const buffer = new CellBuffer(grid);
  const { card } = grid;
  if (card.form === 'large') drawLargeCards(buffer, drawing, grid, card, theme);
  else drawTextCards(buffer, drawing, grid, card, theme);
  drawNumbers(buffer, drawing, grid, theme);
  for (const cell of drawing.board.cells.keys()) buffer.addTarget(areaOf(grid, cell), cell);
  return buffer;
}

function drawNumbers(
  buffer: CellBuffer,
  { board, cursor }: BoardDrawing,
  grid: GridLayout,
  theme: Theme,
): void {
  const pointer = cursor && positionOf(board, cursor.cell);
  const seat = cursor?.seat ?? 0;
  const pointed = { ...theme.player(seat), bold: true };
  // Over the first row, a large card's ring runs through the number.
  const onTop = grid.card.form === 'large' && pointer?.row === 1 ? theme.badge(seat) : pointed;
  for (const column of range(board.columns)) {
    const { x, width } = areaOf(grid, column);
    const label = String(column + 1);
    buffer.write(
      x + margin(label.length, width),
      0,
      label,
      pointer?.column === column + 1 ? onTop : theme.dim,
    );
  }
  for (const row of range(board.rows)) {
    const { y, height } = areaOf(grid, row * board.columns);
    const label = String(row + 1);
    buffer.write(
      grid.left - 2 - label.length,
      y + margin(1, grid.card.form === 'large' ? Math.ceil(blockRowsOf(grid.card) / 2) : height),
      label,
      pointer?.row === row + 1 ? pointed : theme.dim,
    );
  }
}
