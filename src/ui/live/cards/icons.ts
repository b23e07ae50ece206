// The picture on a menu's card.

import { type Face, isPicture } from '../../../decks/faces.ts';
import type { CellBuffer, Size } from '../../../terminal/cells.ts';
import type { Icon } from '../../menus.ts';
import { centred, sideBySide } from '../blocks.ts';
import type { Theme } from '../theme.ts';
import { isShort, letteringScale } from './large-layout.ts';
import type { LargeCard } from './layout.ts';
import type { Scale } from './lettering.ts';
import { portraitOf } from './pictures.ts';
import { blankCard, faceSprite, pictureSprite } from './sprites.ts';

/** On a narrower card, nobody would recognise the picture. */
const narrowestCard = ({ cell }: Theme): number => (cell ? 5 : 8);
const MOST_CARDS = 3;

/** It is as tall as the room, and like a card it leaves its last half line to the ring. */
export function drawIcon(icon: Icon, room: Size, theme: Theme): CellBuffer {
  const single = { ...room, width: Math.min(room.width, Math.round(2.6 * room.height)) };
  if (icon.kind === 'grid')
    return (
      pictureSprite({ kind: 'grid', ...icon.shape }, cardOfSize([], single, theme), theme) ??
      blankCard(cardOfSize([], single, theme), theme)
    );

  const all = icon.kind === 'faces' ? icon.faces.length : icon.avatars.length;
  const count = Math.max(
    1,
    Math.min(all, MOST_CARDS, Math.floor((room.width + 1) / (narrowestCard(theme) + 1))),
  );
  const width =
    count === 1 ? single.width : Math.min(2 * room.height, Math.floor((room.width + 1) / count) - 1);
  if (icon.kind === 'people') {
    const lines = Math.min(room.height - (theme.cell ? 1 : 0), Math.floor(width / 2));
    const people = sideBySide(
      icon.avatars.slice(0, count).map((avatar) => portraitOf(avatar, lines, theme)),
      1,
    );
    return centred(people, { width: people.width, height: room.height });
  }
  const faces = icon.faces.slice(0, count);
  const card = cardOfSize(faces, { width, height: room.height }, theme);
  return sideBySide(
    faces.map((face) => faceSprite(face, card, theme, { owner: icon.isFaded ? 0 : undefined })),
    1,
  );
}

/** A card of this very size, with large letters for these faces if they fit. */
export function cardOfSize(faces: readonly Face[], size: Size, theme: Theme): LargeCard {
  const card = { form: 'large', ...size, gap: 1, isInPixels: theme.cell !== undefined } as const;
  const scaleOf = (texts: readonly string[]): Scale | undefined => letteringScale(texts, size.width, card);
  const texts = faces.filter((face) => !isPicture(face)).map(({ text }) => text);
  const scales = {
    sign: scaleOf(texts.filter(isShort)),
    word: scaleOf(texts.filter((text) => !isShort(text))),
  };
  return { ...card, scales };
}
