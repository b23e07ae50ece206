// The picture on a menu's card.

import type { Shape } from '../../../core/grid.ts';
import { type Face, hasEmoji, isPicture } from '../../../decks/faces.ts';
import type { Avatar } from '../../../history/avatars.ts';
import { CellBuffer, type Size } from '../../../terminal/cells.ts';
import { wrap } from '../../../text/wrap.ts';
import type { Icon } from '../../menus.ts';
import { centred, framed, inRows, margin, sideBySide, stack, textBlock } from '../blocks.ts';
import type { Theme } from '../theme.ts';
import { isShort, letteringScale } from './large-layout.ts';
import type { LargeCard } from './layout.ts';
import type { Scale } from './lettering.ts';
import { faceText, portraitOf } from './pictures.ts';
import { blankCard, faceSprite, pictureSize, pictureSprite, writtenSprite } from './sprites.ts';
import { BLOCKS } from './styles.ts';

const MOST_CARDS = 3;
const BADGES_WIDTH = 4;
const TALLEST_BADGE = 3;

/** Draws a menu's picture. It is as tall as the room, and like a card it leaves its last half line to the ring. */
export function drawIcon(icon: Icon, room: Size, theme: Theme): CellBuffer {
  if (icon.beside?.length) {
    const badges = drawBadges(icon.beside, room.height, theme);
    const rest = drawIcon(
      { ...icon, beside: undefined },
      { ...room, width: room.width - badges.width },
      theme,
    );
    return sideBySide([rest, badges], 0);
  }
  const single = { ...room, width: Math.min(room.width, Math.round(2.6 * room.height)) };
  if (icon.kind === 'grid') return drawGridIcon(icon.shape, cardOfSize([], single, theme), theme);

  const style = theme.large;
  const isDrawn = style && theme.pictures.canDraw && room.height >= style.fewestLines.icon;
  const fitting = isDrawn ? Math.floor((room.width + 1) / (style.narrowestIcon + 1)) : MOST_CARDS;
  const all = icon.kind === 'faces' ? icon.faces.length : icon.avatars.length;
  const count = Math.max(1, Math.min(all, MOST_CARDS, fitting));
  if (icon.kind === 'people' && count < all)
    return drawIcon(
      { kind: 'people', avatars: icon.avatars.slice(0, 1), beside: icon.avatars.slice(1) },
      room,
      theme,
    );
  if (!isDrawn) return writtenIcon(icon, room, theme);

  const width =
    count === 1 ? single.width : Math.min(2 * room.height, Math.floor((room.width + 1) / count) - 1);
  if (icon.kind === 'people') {
    const lines = Math.min(room.height + 1 - style.gapRows, Math.floor(width / 2));
    const people = sideBySide(
      icon.avatars.slice(0, count).map((avatar) => portraitOf(avatar, lines, theme)),
      1,
    );
    return centred(people, { width: people.width, height: room.height });
  }
  const faces = icon.faces.slice(0, count);
  const card = withoutThinLetters(cardOfSize(faces, { width, height: room.height }, theme));
  return sideBySide(
    faces.map((face) => faceSprite(face, card, theme, { owner: icon.isFaded ? 0 : undefined })),
    1,
  );
}

/** In blocks, a card of the board needs a column and half a line. A board with less room is written as its size. */
function drawGridIcon(shape: Shape, card: LargeCard, theme: Theme): CellBuffer {
  const { width, height } = pictureSize(card);
  if (!card.style.hasRealPixels && (shape.columns > width || shape.rows > 2 * height))
    return writtenSprite([[`${shape.columns}x${shape.rows}`]], card, theme.tints[0] ?? {});
  return pictureSprite({ kind: 'grid', ...shape }, card, theme) ?? blankCard(card, theme);
}

/** Each player's emoji on their own colour, one under another. The last line is left to the gap. */
function drawBadges(avatars: readonly Avatar[], height: number, theme: Theme): CellBuffer {
  const shown = avatars.slice(0, 2 * (height - 1));
  const columns = shown.length < height ? 1 : 2;
  const size = {
    width: BADGES_WIDTH / columns,
    height: Math.min(TALLEST_BADGE, Math.floor((height - 1) / Math.ceil(shown.length / columns))),
  };
  const badges = shown.map(({ picture, colour }) => {
    const style = { paper: theme.inkOf(colour) };
    const badge = new CellBuffer(size);
    badge.fill({ x: 0, y: 0, ...size }, { text: ' ', style });
    if (theme.emoji) badge.write(margin(2, size.width), margin(1, size.height), picture, style);
    return badge;
  });
  const rows = inRows(badges, columns).map((row) => sideBySide(row, 0));
  return centred(stack(rows, 0, 'left'), { width: BADGES_WIDTH, height });
}

/** In the terminal's own letters and emoji. */
function writtenIcon(icon: Exclude<Icon, { kind: 'grid' }>, room: Size, theme: Theme): CellBuffer {
  const all =
    icon.kind === 'people'
      ? icon.avatars.map(({ picture }) => picture)
      : icon.faces.map((face) => (face.kind === 'photo' ? '📷' : faceText(face, theme)));
  const showable = all.filter((text) => theme.emoji || !hasEmoji(text)).slice(0, MOST_CARDS);
  const size = { ...room, width: Math.min(room.width, Math.max(10, 2 * room.height + 2)) };
  const inside = { width: size.width - 2, height: size.height - 2 };
  const [line = ''] = wrap(showable.join(' ') || '?', inside.width);
  if (!theme.large)
    return framed(centred(textBlock([[{ text: line, style: theme.bold }]]), inside), theme.back, theme);
  return writtenSprite([line.split(' ')], cardOfSize([], size, theme), theme.tints[1] ?? {});
}

/** Letters with strokes of half a column look garbled on a menu's card, so such a face is written instead. */
function withoutThinLetters(card: LargeCard): LargeCard {
  const ifClear = (scale?: Scale): Scale | undefined => (scale && scale.across > 1 ? scale : undefined);
  return { ...card, scales: { sign: ifClear(card.scales?.sign), word: ifClear(card.scales?.word) } };
}

/** A card of this very size, with large letters for these faces if they fit. */
export function cardOfSize(faces: readonly Face[], size: Size, theme: Theme): LargeCard {
  const card = { form: 'large', ...size, gap: 1, style: theme.large ?? BLOCKS } as const;
  const scaleOf = (texts: readonly string[]): Scale | undefined => letteringScale(texts, size.width, card);
  const texts = faces.filter((face) => !isPicture(face)).map(({ text }) => text);
  const scales = {
    sign: scaleOf(texts.filter(isShort)),
    word: scaleOf(texts.filter((text) => !isShort(text))),
  };
  return { ...card, scales };
}
