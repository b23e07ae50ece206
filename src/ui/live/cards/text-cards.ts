import { range } from '../../../core/grid.ts';
import type { CellView } from '../../../core/view.ts';
import { faceIn } from '../../../game/round-info.ts';
import { type Area, CellBuffer, type Style } from '../../../terminal/cells.ts';
import { memoized } from '../../../text/memoized.ts';
import { drawTable } from '../../table.ts';
import { margin } from '../blocks.ts';
import type { Theme } from '../theme.ts';
import { type BoardDrawing, lookOf, tintOf } from './board-drawing.ts';
import { areaOf, faceRoom, type GridLayout, type TextCard } from './layout.ts';
import { cardText } from './pictures.ts';

export function drawTextCards(
  buffer: CellBuffer,
  drawing: BoardDrawing,
  grid: GridLayout,
  card: TextCard,
  theme: Theme,
): void {
  const { board, cursor, fresh, info } = drawing;
  const isLit = (cell: CellView, index: number): boolean => cell.state === 'open' || fresh.includes(index);
  // With no rule between the rows, a board of papers would merge into stripes.
  const tints =
    card.form === 'compact' && board.cells.filter(isLit).length > 2 ? theme.bareTints : theme.tints;
  if (card.form === 'ruled') buffer.paste(grid.left - 1, grid.top - 1, rulesFor(grid, theme));
  board.cells.forEach((cell, index) => {
    const area = areaOf(grid, index);
    const text = 'face' in cell ? cardText(faceIn(info, cell.face), info, grid.numbersPhotos, theme) : '';
    const pointer =
      cursor && (cursor.cell === index || drawing.typedLine?.includes(index))
        ? theme.player(cursor.seat)
        : undefined;
    if (cell.state === 'nil') writeCentred(buffer, area, ['NIL'], theme.dim, card);
    else if (!('face' in cell)) drawBack(buffer, area, card, pointer, index === drawing.glowing, theme);
    else if (cell.state === 'claimed' && !isLit(cell, index))
      drawFace(buffer, area, card, { ...cell, face: text }, theme.player(cell.owner), theme);
    else drawFace(buffer, area, card, { ...cell, face: text }, tintOf(faceIn(info, cell.face), tints), theme);
  });
  for (const mark of drawing.marks ?? []) {
    const { x, y, width, height } = areaOf(grid, mark.cell);
    // The marks take the place of the brackets, or else of the rules.
    for (const edge of [x + card.inset - 1, x + width - card.inset])
      buffer.put(edge, y + margin(1, height), lookOf(mark, theme));
  }
  if (!cursor) return;
  const { x, y, width, height } = areaOf(grid, cursor.cell);
  const [left, right] = theme.glyphs.arrows;
  buffer.put(x - 1, y + margin(1, height), { text: left, style: theme.player(cursor.seat) });
  buffer.put(x + width, y + margin(1, height), { text: right, style: theme.player(cursor.seat) });
}

/** The grid with no cards in it. */
const rulesFor = memoized(4, ({ shape, card }: GridLayout, theme: Theme): CellBuffer => {
  const empty = range(shape.rows).map(() => range(shape.columns).map(() => ''));
  const lines = drawTable(empty, theme.glyphs.rules, {
    colWidths: range(shape.columns).fill(card.width),
    rowHeights: range(shape.rows).fill(card.height),
  });
  const rules = new CellBuffer({ width: lines[0]?.length ?? 0, height: lines.length });
  for (const [y, line] of lines.entries()) rules.write(0, y, line, theme.back);
  return rules;
});

function drawBack(
  buffer: CellBuffer,
  area: Area,
  { form }: TextCard,
  pointer: Style | undefined,
  isGlowing: boolean,
  theme: Theme,
): void {
  const { glyphs } = theme;
  const style = pointer ?? theme.back;
  const pattern = pointer ? glyphs.pointedBack : glyphs.back;
  buffer.fill(
    area,
    isGlowing
      ? { text: glyphs.glowingBack, style: theme.glow }
      : { text: form === 'compact' ? glyphs.compactBack : pattern, style },
  );
}

function drawFace(
  buffer: CellBuffer,
  area: Area,
  card: TextCard,
  cell: Extract<CellView, { face: string }>,
  style: Style,
  theme: Theme,
): void {
  const { form, inset } = card;
  const owner = cell.state === 'claimed' ? theme.player(cell.owner) : undefined;
  const room = faceRoom(card);
  const inside = { ...room, x: area.x + inset, y: area.y };
  const middle = area.y + margin(1, area.height);
  const [leftEdge, rightEdge] = [inside.x - 1, inside.x + inside.width];

  buffer.fill(area, { text: ' ', style });
  writeCentred(buffer, inside, card.wrapping.lines(cell.face, room.width), style, card);
  // Brackets mark an open card that has no paper.
  if (!owner && (theme.level === 0 || (style.paper === undefined && !style.inverse))) {
    buffer.put(leftEdge, middle, { text: '[', style: theme.back });
    buffer.put(rightEdge, middle, { text: ']', style: theme.back });
  }
  if (cell.state !== 'claimed') return;
  const mark = { text: theme.glyphs.marks[cell.owner] ?? '', style: theme.player(cell.owner) };
  if (form === 'compact') buffer.put(rightEdge, middle, mark);
  else buffer.put(area.x + margin(1, area.width), inside.y + inside.height, mark);
}

function writeCentred(
  buffer: CellBuffer,
  area: Area,
  lines: readonly string[],
  style: Style,
  card: TextCard,
): void {
  lines.forEach((line, index) => {
    const indent = margin(card.wrapping.measure(line), area.width);
    buffer.write(
      area.x + indent,
      area.y + margin(lines.length, area.height) + index,
      line,
      style,
      area.width - indent,
    );
  });
}
