import { emojiKey, type Subject } from '../../../pictures/subjects.ts';
import { CellBuffer } from '../../../terminal/cells.ts';
import { channelsOf } from '../../../terminal/colour.ts';
import { NOTHING } from '../blocks.ts';
import type { Theme } from '../theme.ts';
import { orderPicture, pictureCells } from './pictures.ts';

/** With fewer lines, nobody would know the picture. */
const fewestPortraitLines = ({ cell }: Theme): number => (cell ? 3 : 4);

/** A player's picture on a disc of their colour. It is blank until it has been drawn, so nothing moves then. */
export function portrait(seat: number, lines: number, theme: Theme): CellBuffer {
  const avatar = theme.avatars[seat];
  if (!avatar || !theme.large || !theme.pictures.canDraw || lines < fewestPortraitLines(theme))
    return NOTHING;
  const size = { width: 2 * lines, height: lines };
  const [red = 0, green = 0, blue = 0] = channelsOf(theme.player(seat).ink ?? 0);
  const subject: Subject = {
    kind: 'portrait',
    key: emojiKey(avatar.picture),
    disc: [red, green, blue],
    hue: avatar.hue,
  };
  const drawn = orderPicture(subject, size, theme);
  return typeof drawn === 'object' ? pictureCells(drawn, size, false, theme) : new CellBuffer(size);
}

/** A player's picture as one character, where it goes with large cards. */
export function smallPortrait(seat: number, theme: Theme): string {
  const picture = theme.large && theme.emoji ? theme.avatars[seat]?.picture : undefined;
  return picture ? `${picture} ` : '';
}
