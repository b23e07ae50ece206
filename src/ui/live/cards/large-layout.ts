// How large the paper cards can be. A card is an odd number of half lines tall. The half line under it is the
// gap, and holds the cursor's ring.

import type { Shape } from '../../../core/grid.ts';
import type { Face } from '../../../decks/faces.ts';
import type { Subject } from '../../../pictures/subjects.ts';
import type { Size } from '../../../terminal/cells.ts';
import { roomFor } from '../../../text/width.ts';
import { lettersOf, wrap, wrapWords } from '../../../text/wrap.ts';
import type { Theme } from '../theme.ts';
import { blockRowsOf, type Fit, gridOf, type LargeCard } from './layout.ts';
import { canLetter, letteringWidth, type Scale, scaleFor } from './lettering.ts';
import { subjectOf } from './pictures.ts';

/** The smallest size at which a picture that has been seen before can be recognised. */
export const FEWEST_LINES_ONCE_SEEN = 3;
const FEWEST_LINES = { word: 3, pips: 4, picture: 5, pictureInPixels: 3, lettering: 5 };
const SHORT_SUM = /^[\d+\-×x÷*/=?.,:% ]{1,7}$/;

/** A board's faces, by what each would best be drawn as. */
interface Faces {
  readonly pictures: readonly Subject[];
  /** Single characters and short sums, which are hard to read unless they are large. */
  readonly signs: readonly string[];
  readonly words: readonly string[];
}

/** The largest cards in any of the rooms, if every face fits one with its words whole. */
export function fitLargeCards<Room extends Size>(
  shape: Shape,
  shown: readonly Face[],
  rooms: readonly Room[],
  theme: Theme,
  pictureLines: number = theme.cell ? FEWEST_LINES.pictureInPixels : FEWEST_LINES.picture,
): Fit<Room> | undefined {
  const faces = sortFaces(shown, theme);
  if (faces.pictures.length > 0 && !theme.pictures.canDraw) return undefined;
  const fewestLines = Math.max(
    ...faces.pictures.map((subject) =>
      subject.kind === 'emoji' && subject.keys.length > 1 ? FEWEST_LINES.pips : pictureLines,
    ),
    theme.cell || faces.words.length + faces.pictures.length > 0 ? FEWEST_LINES.word : FEWEST_LINES.lettering,
  );

  const linesIn = ({ height }: Size): number => Math.floor((height - 1) / shape.rows);
  for (let lines = Math.max(...rooms.map(linesIn)); lines >= fewestLines; lines--) {
    for (const room of rooms.filter((room) => linesIn(room) >= lines)) {
      for (const gap of [2, 1]) {
        const empty: LargeCard = {
          form: 'large',
          width: 0,
          height: lines,
          gap,
          isInPixels: theme.cell !== undefined,
        };
        const widest = Math.floor((room.width - gridOf(shape, empty).width) / shape.columns);
        const card = cardFor(faces, empty, widest);
        if (card) return { grid: gridOf(shape, card), room };
      }
    }
  }
  return undefined;
}

function sortFaces(faces: readonly Face[], theme: Theme): Faces {
  const texts = faces.filter((face) => !subjectOf(face, theme)).map(({ text }) => text);
  return {
    pictures: faces.flatMap((face) => subjectOf(face, theme) ?? []),
    signs: texts.filter(isShort),
    words: texts.filter((face) => !isShort(face)),
  };
}

/** Chinese and Japanese have no spaces, so any place is as good as one. */
const breaksAnywhere = (text: string): boolean => /^[\u3000-\u9fff\uff00-\uffef]+$/.test(text);

export const isShort = (face: string): boolean =>
  (face.length === 1 || SHORT_SUM.test(face)) && canLetter(face);

/** The large letters that fit all these texts on a card of this height and so many columns, if any do. */
export function letteringScale(
  texts: readonly string[],
  columns: number,
  card: LargeCard,
): Scale | undefined {
  const pixels = blockRowsOf(card);
  return texts.length > 0 && texts.every(canLetter)
    ? scaleFor(texts, columns - 2, pixels - 2 * Math.floor(pixels / 9), pixels)
    : undefined;
}

function cardFor({ pictures, signs, words }: Faces, empty: LargeCard, widest: number): LargeCard | undefined {
  const square = 2 * empty.height;
  if (widest < (pictures.length > 0 ? square - 1 : 0.7 * square)) return undefined;
  const scaleOf = (texts: readonly string[], columns: number): Scale | undefined =>
    letteringScale(texts, columns, empty);
  // Words are in large letters only if all of them can be, so that none stands out.
  const scales = {
    sign: scaleOf(signs, Math.min(widest, 2 * square)),
    word: scaleOf(words, Math.min(widest, 2 * square)),
  };
  if (!empty.isInPixels && !scales.sign && words.length + pictures.length === 0) return undefined;

  const written = [
    ...(scales.sign && !empty.isInPixels ? [] : signs),
    ...(scales.word && !empty.isInPixels ? [] : words),
  ].map((face) => (breaksAnywhere(face) ? wrap : wrapWords)(face, widest - 2));
  if (
    written.some((lines) => lines.length >= empty.height || lines.some((line) => roomFor(line) > widest - 2))
  )
    return undefined;
  const widths = [
    // Real type grows with its card, so words get a wide one.
    empty.isInPixels && [...words, ...signs].some((text) => lettersOf(text).length > 1)
      ? 3 * empty.height
      : 0,
    ...written.flat().map(roomFor),
    ...signs.map((face) => (scales.sign && !empty.isInPixels ? letteringWidth(face, scales.sign) : 0)),
    ...words.map((face) => (scales.word && !empty.isInPixels ? letteringWidth(face, scales.word) : 0)),
    // Four pips lie in a row, with a column between them.
    ...pictures.map((subject) => (subject.kind === 'emoji' && subject.keys.length > 5 ? 9 : 0)),
  ];
  const width = Math.min(widest, Math.max(square, 4 + Math.max(...widths)));
  // In pixels, the large letters only stand in until the type is ready, so they must suit the card as it is.
  return {
    ...empty,
    width,
    longestTexts: longestOf([...words, ...signs]),
    scales: empty.isInPixels ? { sign: scaleOf(signs, width), word: scaleOf(words, width) } : scales,
  };
}

/** Letters differ in width, so a few are measured. */
const TEXTS_MEASURED = 3;

/** None, if each is a single letter. */
export function longestOf(texts: readonly string[]): string[] {
  return texts
    .filter((text) => lettersOf(text).length > 1)
    .sort((a, b) => roomFor(b) - roomFor(a))
    .slice(0, TEXTS_MEASURED);
}
