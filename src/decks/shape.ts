// The shape is part of the deal for a seed, so it has its own fixed arithmetic, and stays as it is if the
// live board's looks change. A test checks that the live board can draw every shape chosen here.
import { isLegalShape, MAX_SIDE, range, type Shape } from '../core/grid.ts';
import { widthOf } from '../text/width.ts';
import { type Pair, sidesOf } from './deck.ts';
import { USUAL_FACE_WIDTH } from './faces.ts';

/** What an 80x24 window has left for cards, after the numbers, the captions and eight long names. */
const ROOM = { width: 76, height: 16 };
/** The columns round a face: one for a rule, and two for its brackets. */
const CARD_MARGIN = 3;
const SENTENCE_SLACK = 6;
/** In a fair rectangle, the long side is at most this many times the short one. */
const FAIR_RATIO = 2.5;

/** What that window has for cards that are pictures, with the scores beside them. */
const ROOM_FOR_PHOTOS = { width: 60, height: 20 };
/** The fewest lines of such a card: in blocks, and in real pixels. */
const PHOTO_LINES = [5, 3];

/** The most that any of a deck's faces measures. */
export interface FaceSize {
  readonly widest: number;
  readonly longestWord: number;
  /** Columns that a line may lose because a wide character or a word is not split. */
  readonly slack: number;
  readonly hasPhotos?: boolean;
}

/** A face that is among the `photos` counts as a picture, however long its name is. */
export function faceSizeOf(pairs: readonly Pair[], photos?: ReadonlyMap<string, string>): FaceSize {
  const faceSize = photos ? { ...PICTURE_SIZE, hasPhotos: true } : { widest: 0, longestWord: 0, slack: 0 };
  for (const face of sidesOf(pairs)) {
    if (photos?.has(face)) continue;
    const width = widthOf(face);
    faceSize.widest = Math.max(faceSize.widest, width);
    if (width > faceSize.longestWord) {
      faceSize.longestWord = Math.max(faceSize.longestWord, ...face.split(' ').map(widthOf));
    }
    if (/[^ -~]/.test(face)) faceSize.slack = 2;
  }
  // Sentences are wrapped between words, which leaves the ends of lines empty.
  return faceSize.widest > USUAL_FACE_WIDTH ? { ...faceSize, slack: SENTENCE_SLACK } : faceSize;
}

export const PICTURE_SIZE: FaceSize = { widest: 2, longestWord: 2, slack: 0 };

/** The best shape for this many pairs, or undefined if they don't fit. It is chosen to suit faces that `lookLike` this. */
export function shapeFor(
  faceSize: FaceSize,
  pairs: number,
  lookLike: FaceSize = faceSize,
): Shape | undefined {
  const candidates = range(MAX_SIDE)
    .map((index) => ({ columns: index + 1, rows: Math.ceil((2 * pairs) / (index + 1)) }))
    .filter((shape) => isLegalShape(shape) && shape.columns <= 2 * pairs)
    .filter((shape) => linesNeeded(faceSize, shape) <= Math.max(1, Math.floor(ROOM.height / shape.rows) - 1));
  const rank = (shape: Shape): number[] => [...photoFlaws(faceSize, shape), ...flaws(lookLike, shape, pairs)];
  return candidates.sort((a, b) => firstDifference(rank(a), rank(b)))[0];
}

function faceWidth({ columns }: Shape): number {
  return Math.floor(ROOM.width / columns) - CARD_MARGIN;
}

function linesNeeded({ widest, slack }: FaceSize, shape: Shape): number {
  return widest <= faceWidth(shape) ? 1 : Math.ceil(widest / Math.max(0, faceWidth(shape) - slack));
}

/** What would turn photos into text: each style of large cards that this shape is too full for, and names with no room. */
function photoFlaws({ hasPhotos, widest }: FaceSize, { columns, rows }: Shape): number[] {
  if (!hasPhotos) return [];
  const width = Math.floor(ROOM_FOR_PHOTOS.width / columns) - 1;
  const lines = Math.min(Math.floor(ROOM_FOR_PHOTOS.height / rows), Math.ceil(width / 2));
  const roomForName = (width - CARD_MARGIN) * (lines - 1);
  return [PHOTO_LINES.filter((fewest) => lines < fewest).length, Math.max(0, widest - roomForName)];
}

/** The worst kind of flaw comes first. */
function flaws(faceSize: FaceSize, shape: Shape, pairs: number): number[] {
  const { columns, rows } = shape;
  const nils = columns * rows - 2 * pairs;
  const unfair = Math.max(columns, rows) > FAIR_RATIO * Math.min(columns, rows);
  const splitsWords = faceSize.longestWord > faceWidth(shape);
  const flags = [unfair || nils > 0, splitsWords, unfair].map(Number);
  return [...flags, nils, linesNeeded(faceSize, shape), Math.abs(columns - rows), rows];
}

function firstDifference(a: number[], b: number[]): number {
  return a.map((value, index) => value - (b[index] ?? 0)).find((difference) => difference !== 0) ?? 0;
}
