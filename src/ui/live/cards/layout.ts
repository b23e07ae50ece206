// How large the cards can be, and where each one lies. Only arithmetic: nothing is drawn here.

import { positionOf, type Shape } from '../../../core/grid.ts';
import type { Area, Size } from '../../../terminal/cells.ts';
import { roomFor, widthOf } from '../../../text/width.ts';
import { wrap, wrapAnywhere, wrapWords } from '../../../text/wrap.ts';
import type { Scale } from './lettering.ts';
import type { LargeStyle } from './styles.ts';

/** Text cards lie in a ruled grid. Only where that can't fit, each row is one line with no rule under it. */
const TEXT_FORMS = ['ruled', 'compact'] as const;

/** A way to break a face into lines, and the measure that it goes by. */
interface Wrapping {
  readonly lines: (face: string, width: number) => string[];
  readonly measure: (line: string) => number;
}

/** Any form of card is given up before a word is broken. */
const WRAPPINGS: readonly Wrapping[] = [
  { lines: wrapWords, measure: roomFor },
  { lines: wrap, measure: roomFor },
  { lines: wrapAnywhere, measure: widthOf },
];

export interface TextCard extends Size {
  readonly form: (typeof TEXT_FORMS)[number];
  /** The columns on each side of a face, for its brackets. */
  readonly inset: number;
  readonly wrapping: Wrapping;
}

export interface LargeCard extends Size {
  readonly form: 'large';
  /** The columns between two cards. */
  readonly gap: number;
  readonly style: LargeStyle;
  /** In real type, these decide the one size that all the words of a board have. */
  readonly longestTexts?: readonly string[];
  /** The size of the large letters for signs and for words. Without one, those faces are written as ordinary text. */
  readonly scales?: { readonly sign?: Scale; readonly word?: Scale };
}

/** Its size includes the row and column numbers. A column on each side of every card holds the cursor. */
export interface GridLayout extends Size {
  readonly shape: Shape;
  /** One design for all, so that a card's back gives nothing away. */
  readonly card: TextCard | LargeCard;
  /** Whether photos go by numbers, because text cards have no room for their names. */
  readonly numbersPhotos?: boolean;
  /** Where the first card starts. */
  readonly left: number;
  readonly top: number;
  /** From one card's start to the next one's, across and down. */
  readonly stride: number;
  readonly pitch: number;
}

export interface Fit<Room> {
  readonly grid: GridLayout;
  readonly room: Room;
}

const TALLEST_CARD = 7;
/** Room for the word NIL. */
const NARROWEST_CARD = 3;

/** The best layout of text cards in any of the rooms. Among equals, an earlier room wins. */
export function fitTextCards<Room extends Size>(
  shape: Shape,
  faces: readonly string[],
  rooms: readonly Room[],
): Fit<Room> | undefined {
  for (const wrapping of WRAPPINGS) {
    for (const inset of [1, 0]) {
      for (const form of TEXT_FORMS) {
        for (const room of rooms) {
          const card = fitCard(
            largestCard(shape, { form, inset, wrapping, width: 0, height: 0 }, room),
            faces,
          );
          if (card) return { grid: gridOf(shape, card), room };
        }
      }
    }
  }
  return undefined;
}

export function areaOf({ shape, card, left, top, stride, pitch }: GridLayout, cell: number): Area {
  const { row, column } = positionOf(shape, cell);
  return {
    x: left + (column - 1) * stride,
    y: top + (row - 1) * pitch,
    width: card.width,
    height: card.height,
  };
}

/** The space inside a card's brackets. */
export function faceRoom({ inset, width, height }: TextCard): Size {
  return { width: width - 2 * inset, height };
}

export function gridOf(shape: Shape, card: TextCard | LargeCard): GridLayout {
  const rule = card.form === 'ruled' ? 1 : 0;
  const left = String(shape.rows).length + 2;
  const gap = card.form === 'large' ? card.gap : 1;
  const top = 1 + rule;
  const [stride, pitch] = [card.width + gap, card.height + rule];
  return {
    shape,
    card,
    left,
    top,
    stride,
    pitch,
    width: left + shape.columns * stride - gap + 1,
    height: top + shape.rows * pitch,
  };
}

function largestCard(shape: Shape, empty: TextCard, room: Size): TextCard {
  const frame = gridOf(shape, empty);
  return {
    ...empty,
    width: Math.floor((room.width - frame.width) / shape.columns),
    height: Math.floor((room.height - frame.height) / shape.rows),
  };
}

function fitCard(largest: TextCard, faces: readonly string[]): TextCard | undefined {
  const { form, inset, wrapping } = largest;
  const room = faceRoom(largest);
  if (largest.width < NARROWEST_CARD) return undefined;

  let [textWidth, textHeight] = [0, 0];
  for (const face of faces) {
    const lines = wrapping.lines(face, room.width);
    textWidth = Math.max(textWidth, ...lines.map(wrapping.measure));
    textHeight = Math.max(textHeight, lines.length);
    if (textWidth > room.width || textHeight > room.height) return undefined;
  }
  // With no rule between the rows, only a card of one line stands apart from the next.
  if (form === 'compact' && textHeight > 1) return undefined;
  // A character is about twice as tall as it is wide, so these bounds keep a card in the shape of one.
  const tallest = Math.min(largest.height, Math.floor(largest.width / 2), TALLEST_CARD);
  const height = form === 'ruled' ? grow(textHeight, tallest) : textHeight;
  const width = grow(textWidth + 2 * inset, Math.min(largest.width, Math.max(2 * height + 3, textWidth + 4)));
  return { ...largest, width: Math.max(width, NARROWEST_CARD), height };
}

/** Grows in steps of two, which keeps the face centred. */
function grow(size: number, limit: number): number {
  return size + 2 * Math.max(0, Math.floor((limit - size) / 2));
}

/** The half lines that a card covers. */
export const blockRowsOf = ({ height, style }: LargeCard): number => 2 * height - style.gapRows;
