// Each side of a large card, as cells.

import type { Face } from '../../../decks/faces.ts';
import { inPipRows, type Pixels, type Subject } from '../../../pictures/subjects.ts';
import { twoTone } from '../../../terminal/block-drawing.ts';
import { CellBuffer, paperOf, type Size, type Style } from '../../../terminal/cells.ts';
import { memoized } from '../../../text/memoized.ts';
import { roomFor } from '../../../text/width.ts';
import { wrap } from '../../../text/wrap.ts';
import { showableFace } from '../../faces.ts';
import { margin } from '../blocks.ts';
import type { Theme } from '../theme.ts';
import { tintOf } from './board-drawing.ts';
import { isShort } from './large-layout.ts';
import { blockRowsOf, type LargeCard } from './layout.ts';
import { lettering, letteringWidth, type Scale } from './lettering.ts';
import { inkAndPaper, orderPicture, pictureCells, subjectOf, typeSubject } from './pictures.ts';

/** Enough for every card of the largest board, open and taken. */
const REMEMBERED = 400;

function withGap(sprite: CellBuffer, card: LargeCard): CellBuffer {
  card.style.clearGap(sprite);
  return sprite;
}

/** Diamonds within diamonds, inside a plain edge. */
const blockBack = memoized(8, (card: LargeCard, style: Style): CellBuffer => {
  const [width, pixels] = [2 * card.width, blockRowsOf(card)];
  const band = card.height < 10 ? 3 : 4;
  return withGap(
    twoTone(card, style, (x, y) => {
      if (x < 2 || x >= width - 2 || y < 1 || y >= pixels - 1) return false;
      const fromMiddle = Math.abs(x - (width - 1) / 2) / 2 + Math.abs(y - (pixels - 1) / 2);
      return fromMiddle % band < 1;
    }),
    card,
  );
});

/** A card that is `turning` is drawn without what can't be narrowed. */
export function backSprite(card: LargeCard, style: Style, theme: Theme, isTurning = false): CellBuffer {
  const isSharp = card.style.hasRealPixels && !isTurning;
  return (
    (isSharp && pictureSprite({ kind: 'back', ...inkAndPaper(style) }, card, theme)) || blockBack(card, style)
  );
}

export const letteredSprite = memoized(
  REMEMBERED,
  (face: string, card: LargeCard, scale: Scale, style: Style): CellBuffer => {
    // A short face may have wider letters than the longest one.
    const wide = { across: 2 * scale.down, down: scale.down };
    const own = isShort(face) && letteringWidth(face, wide) <= card.width - 2 ? wide : scale;
    return withGap(lettering(face, own, card, blockRowsOf(card), style), card);
  },
);

/** Rows of ordinary text in the middle of a card. Each row is of pieces with a space between them. */
export function writtenSprite(
  rows: readonly (readonly string[])[],
  card: LargeCard,
  style: Style,
): CellBuffer {
  const sprite = new CellBuffer(card);
  if (style.paper !== undefined)
    sprite.fill({ x: 0, y: 0, ...card }, { text: ' ', style: { paper: style.paper } });
  const top = Math.min(Math.round((card.height - 0.6 - rows.length) / 2), card.height - 1 - rows.length);
  rows.slice(0, card.height - 1).forEach((pieces, line) => {
    let x = margin(
      pieces.reduce((width, piece) => width + roomFor(piece) + 1, -1),
      card.width,
    );
    for (const piece of pieces) x = 1 + sprite.write(x, Math.max(0, top) + line, piece, style);
  });
  return withGap(sprite, card);
}

/** What the painter is asked for, if anything, to show this face on this card. */
export function cardSubject(face: Face, card: LargeCard, theme: Theme): Subject | undefined {
  const subject = subjectOf(face, theme);
  if (subject) return hasTinyPips(subject, card, theme) ? undefined : subject;
  return typeSubject(face.text, tintOf(face, theme.tints), theme, card.longestTexts);
}

/** The face side of a card, in its best form. A card that is `turning` is drawn without what can't be narrowed. */
export function faceSprite(
  face: Face,
  card: LargeCard,
  theme: Theme,
  state: { owner?: number; isTurning?: boolean } = {},
): CellBuffer {
  const { owner, isTurning } = state;
  const style = owner === undefined ? tintOf(face, theme.tints) : theme.taken(owner);
  const written = (rows: string[][]): CellBuffer => writtenSprite(isTurning ? [] : rows, card, style);
  const lines = (text: string, width: number): CellBuffer => written(wrap(text, width).map((line) => [line]));
  const subject = cardSubject(face, card, theme);
  const drawn = subject && orderPicture(subject, pictureSize(card), theme);
  if (typeof drawn === 'object')
    return isTurning && card.style.hasRealPixels
      ? writtenSprite([], card, { paper: paperOf(drawn) })
      : onCard(drawn, card, owner !== undefined, theme);

  if (subject && subject.kind !== 'text')
    return drawn ? lines(showableFace(face, false, theme.words.pictures), card.width - 1) : written([]);
  if (face.kind === 'emoji' && subjectOf(face, theme)) return written(inPipRows(face.pips));
  const scale = isShort(face.text) ? card.scales?.sign : card.scales?.word;
  return scale ? letteredSprite(face.text, card, scale, style) : lines(face.text, card.width - 2);
}

export const blankCard = (card: LargeCard, theme: Theme): CellBuffer =>
  writtenSprite([], card, theme.tints[0] ?? {});

/** A card with a picture on it. Undefined, until the picture has been drawn. */
export function pictureSprite(subject: Subject, card: LargeCard, theme: Theme): CellBuffer | undefined {
  const drawn = orderPicture(subject, pictureSize(card), theme);
  return typeof drawn === 'object' ? onCard(drawn, card, false, theme) : undefined;
}

function onCard(drawn: Pixels, card: LargeCard, isFaded: boolean, theme: Theme): CellBuffer {
  const size = pictureSize(card);
  const sprite = writtenSprite([], card, {
    paper: isFaded || card.style.hasRealPixels ? undefined : paperOf(drawn),
  });
  sprite.paste(margin(size.width, card.width), 0, pictureCells(drawn, size, isFaded, theme));
  return sprite;
}

export function pictureSize(card: LargeCard): Size {
  return {
    width: Math.min(card.width, Math.round(card.style.widestPicture * card.height)),
    height: blockRowsOf(card) / 2,
  };
}

/** Pips that would be a few blocks each are clearer as the terminal's own emoji. */
function hasTinyPips(subject: Subject, card: LargeCard, theme: Theme): boolean {
  return (
    subject.kind === 'emoji' &&
    subject.keys.length > 1 &&
    theme.emoji &&
    card.height < card.style.fewestLines.pips
  );
}

/** A sprite seen at an angle, as it turns over. `share` is how much of its width shows. */
export function narrowed(sprite: CellBuffer, share: number): CellBuffer {
  const seen = new CellBuffer(sprite);
  const width = Math.max(1, Math.round(sprite.width * share));
  const left = margin(width, sprite.width);
  for (let x = 0; x < width; x++) {
    const from = Math.floor(((x + 0.5) * sprite.width) / width);
    for (let y = 0; y < sprite.height; y++) seen.put(left + x, y, sprite.at(from, y));
  }
  return seen;
}
