// How large the cards can be, and where each one lies. Only arithmetic: nothing is drawn here.
import { cellAt, type Shape } from '../../core/grid.ts';
import { widthOf } from '../text.ts';
import { fitsIn, wrapAnywhere, wrapWords } from './wrap.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** From the best-looking to the smallest: a box for each card, rules between cards, or a line to a row. */
const STYLES = ['boxed', 'ruled', 'compact'] as const;
export type Style = (typeof STYLES)[number];

/** Its size includes the row and column numbers. A column on each side of every card holds the cursor. */
export interface GridLayout extends Size {
  readonly shape: Shape;
  readonly style: Style;
  readonly card: Size;
  /** Where the first card starts. */
  readonly left: number;
  readonly top: number;
  /** Lines from the top of one row to the top of the next. */
  readonly pitch: number;
}

const TALLEST_BOX = 9;

/** The best layout in any of the rooms, with that room. Among equals, an earlier room wins. */
export function fitGrid<Room extends Size>(
  shape: Shape,
  faces: readonly string[],
  rooms: readonly Room[],
): { grid: GridLayout; room: Room } | undefined {
  for (const wrapFace of [wrapWords, wrapAnywhere]) {
    for (const style of STYLES) {
      for (const room of rooms) {
        const card = fitCard(style, largestCard(shape, style, room), faces, wrapFace);
        if (card) return { grid: measure(shape, style, card), room };
      }
    }
  }
  return undefined;
}

/** The space inside a card's box or brackets. */
export function faceRoom(style: Style, card: Size): Size {
  return { width: card.width - 2, height: style === 'boxed' ? card.height - 2 : card.height };
}

/** The cell under a point, which is counted from the grid's own top left corner. */
export function cellUnder(
  { shape, card, left, top, pitch }: GridLayout,
  x: number,
  y: number,
): number | undefined {
  const stride = card.width + 1;
  const onCard = (x - left) % stride < card.width && (y - top) % pitch < card.height;
  const position = { column: Math.floor((x - left) / stride) + 1, row: Math.floor((y - top) / pitch) + 1 };
  return onCard ? cellAt(shape, position) : undefined;
}

function measure(shape: Shape, style: Style, card: Size): GridLayout {
  const rule = style === 'ruled' ? 1 : 0;
  const left = String(shape.rows).length + 2;
  const top = 1 + rule;
  const pitch = card.height + rule;
  const width = left + shape.columns * (card.width + 1);
  return { shape, style, card, left, top, pitch, width, height: top + shape.rows * pitch };
}

function largestCard(shape: Shape, style: Style, room: Size): Size {
  const empty = measure(shape, style, { width: 0, height: 0 });
  const height = Math.floor((room.height - empty.height) / shape.rows);
  return {
    width: Math.floor((room.width - empty.width) / shape.columns),
    height: style === 'compact' ? Math.min(height, 1) : height,
  };
}

/** One size for all cards, so that a card's back gives nothing away. */
function fitCard(
  style: Style,
  largest: Size,
  faces: readonly string[],
  wrapFace: typeof wrapWords,
): Size | undefined {
  const room = faceRoom(style, largest);
  if (room.width < (style === 'boxed' ? 3 : 1) || room.height < 1) return undefined;
  if (!faces.every((face) => fitsIn(wrapFace(face, room.width), room.width, room.height))) return undefined;

  const wrapped = faces.map((face) => wrapFace(face, room.width));
  const textWidth = Math.max(...wrapped.flat().map(widthOf));
  const textHeight = Math.max(...wrapped.map((lines) => lines.length));
  // A character is about twice as tall as it is wide, so these bounds keep a box card-shaped.
  const height =
    style === 'boxed'
      ? grow(textHeight + 2, Math.min(largest.height, largest.width, TALLEST_BOX))
      : textHeight;
  const width = grow(textWidth + 2, Math.min(largest.width, Math.max(2 * height + 1, textWidth + 4)));
  return { width, height };
}

/** Grows in steps of two, which keeps the face centred. */
function grow(size: number, limit: number): number {
  return size + 2 * Math.max(0, Math.floor((limit - size) / 2));
}
