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
import type { LargeStyle } from './styles.ts';

/** The smallest size at which a picture that has been seen before can be recognised. */
export const FEWEST_LINES_ONCE_SEEN = 3;
const FEWEST_LINES = { word: 3, pips: 4, largeSign: 5 };
const SHORT_SUM = /^[\d+\-×x÷*/=?.,:% ]{1,7}$/;

/** A board's faces, by what each would best be drawn as. */
interface Faces {
  readonly pictures: readonly Subject[];
  /** Single characters and short sums, which are hard to read unless they are large. */
  readonly signs: readonly string[];
  readonly words: readonly string[];
  readonly mayBreakWords?: boolean;
}

/** The largest cards in any of the rooms, if every face fits one. Only for the sake of photos is a word broken. */
export function fitLargeCards<Room extends Size>(
  shape: Shape,
  shown: readonly Face[],
  rooms: readonly Room[],
  theme: Theme,
  pictureLines?: number,
): Fit<Room> | undefined {
  const style = theme.large;
  if (!style) return undefined;
  const faces = sortFaces(shown, theme);
  if (faces.pictures.length > 0 && !theme.pictures.canDraw) return undefined;
  const fewestLines = Math.max(
    ...faces.pictures.map((subject) =>
      subject.kind === 'emoji' && subject.keys.length > 1
        ? FEWEST_LINES.pips
        : (pictureLines ?? style.fewestLines.picture),
    ),
    faces.words.length + faces.pictures.length > 0 ? FEWEST_LINES.word : style.fewestLines.sign,
  );

  const whole = largestCards(shape, faces, rooms, style, fewestLines);
  const hasPhotos = shown.some(({ kind }) => kind === 'photo');
  return whole || !hasPhotos
    ? whole
    : largestCards(shape, { ...faces, mayBreakWords: true }, rooms, style, fewestLines);
}

function largestCards<Room extends Size>(
  shape: Shape,
  faces: Faces,
  rooms: readonly Room[],
  style: LargeStyle,
  fewestLines: number,
): Fit<Room> | undefined {
  const linesIn = ({ height }: Size): number => Math.floor((height - 1) / shape.rows);
  for (let height = Math.max(...rooms.map(linesIn)); height >= fewestLines; height--) {
    for (const room of rooms.filter((room) => linesIn(room) >= height)) {
      for (const gap of [2, 1]) {
        const empty: LargeCard = { form: 'large', style, width: 0, height, gap };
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

/** The card that holds these faces, if one of this height and at most so many columns can. */
function cardFor(faces: Faces, empty: LargeCard, widest: number): LargeCard | undefined {
  const square = 2 * empty.height;
  if (widest < (faces.pictures.length > 0 ? square - 1 : 0.7 * square)) return undefined;
  return (empty.style.hasRealPixels ? cardInType : cardInBlocks)(faces, empty, widest);
}

function cardInType(
  { pictures, signs, words, mayBreakWords }: Faces,
  empty: LargeCard,
  widest: number,
): LargeCard | undefined {
  const written = writtenWidth([...signs, ...words], empty, widest, mayBreakWords);
  if (written === undefined) return undefined;
  const longestTexts = longestOf([...words, ...signs]);
  // Real type grows with its card, so words get a wide one.
  const width = widthFor([written, longestTexts.length > 0 ? 3 * empty.height : 0], pictures, empty, widest);
  // The large letters only stand in until the type is ready, so they must suit the card as it is.
  return { ...empty, width, longestTexts, scales: scalesFor({ signs, words }, width, empty) };
}

function cardInBlocks(
  { pictures, signs, words, mayBreakWords }: Faces,
  empty: LargeCard,
  widest: number,
): LargeCard | undefined {
  const areAllSigns = words.length + pictures.length === 0;
  // A large letter would touch the edges of a lower card and run into the gap, so there it is the terminal's own.
  if (areAllSigns && empty.height < FEWEST_LINES.largeSign)
    return signs.every(({ length }) => length === 1)
      ? { ...empty, width: widthFor([], [], empty, widest) }
      : undefined;
  const scales = scalesFor({ signs, words }, Math.min(widest, 4 * empty.height), empty);
  const { sign, word } = scales;
  if (areAllSigns && !sign) return undefined;
  const written = writtenWidth(
    [...(sign ? [] : signs), ...(word ? [] : words)],
    empty,
    widest,
    mayBreakWords,
  );
  if (written === undefined) return undefined;
  const lettered = [
    ...(sign ? signs.map((face) => letteringWidth(face, sign)) : []),
    ...(word ? words.map((face) => letteringWidth(face, word)) : []),
  ];
  return { ...empty, width: widthFor([written, ...lettered], pictures, empty, widest), scales };
}

/** Words are in large letters only if all of them can be, so that none stands out. */
function scalesFor(
  { signs, words }: Omit<Faces, 'pictures'>,
  columns: number,
  card: LargeCard,
): { sign?: Scale; word?: Scale } {
  return { sign: letteringScale(signs, columns, card), word: letteringScale(words, columns, card) };
}

/** The columns that these texts need in the terminal's own letters. Undefined, if one doesn't fit. */
function writtenWidth(
  texts: readonly string[],
  { height }: LargeCard,
  widest: number,
  mayBreakWords = false,
): number | undefined {
  const written = texts.map((text) =>
    (mayBreakWords || breaksAnywhere(text) ? wrap : wrapWords)(text, widest - 2),
  );
  const width = Math.max(0, ...written.flat().map(roomFor));
  return width > widest - 2 || written.some((lines) => lines.length >= height) ? undefined : width;
}

function widthFor(
  contents: readonly number[],
  pictures: readonly Subject[],
  { height }: LargeCard,
  widest: number,
): number {
  // Four pips lie in a row, with a column between them.
  const pips = pictures.some((subject) => subject.kind === 'emoji' && subject.keys.length > 5) ? 9 : 0;
  return Math.min(widest, Math.max(2 * height, 4 + Math.max(pips, ...contents)));
}

/** Letters differ in width, so a few are measured. */
const TEXTS_MEASURED = 3;

/** The few longest of these texts. None, if each is a single letter. */
function longestOf(texts: readonly string[]): string[] {
  return texts
    .filter((text) => lettersOf(text).length > 1)
    .sort((a, b) => roomFor(b) - roomFor(a))
    .slice(0, TEXTS_MEASURED);
}
