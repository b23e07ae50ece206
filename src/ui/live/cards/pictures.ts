// Which faces are pictures, and how a picture gets into a buffer.

import type { Face } from '../../../decks/faces.ts';
import type { RoundInfo } from '../../../game/round-info.ts';
import type { Avatar } from '../../../history/avatars.ts';
import { MOST_STARS } from '../../../history/records.ts';
import {
  type Drawn,
  emojiKey,
  MOST_PIPS,
  type Pixels,
  type Rgb,
  type Subject,
} from '../../../pictures/subjects.ts';
import { CellBuffer, type Size, type Style } from '../../../terminal/cells.ts';
import { channelsOf } from '../../../terminal/colour.ts';
import { lettersOf } from '../../../text/wrap.ts';
import { showableFace } from '../../faces.ts';
import { NOTHING } from '../blocks.ts';
import type { Theme } from '../theme.ts';
import { BLOCKS } from './styles.ts';

/** What a face is a picture of, if it is one: a photo, or up to ten emoji that the set has. */
export function subjectOf(face: Face, { pictures }: Theme): Subject | undefined {
  if (face.kind === 'photo') return { kind: 'file', path: face.path };
  const keys = face.kind === 'emoji' && face.pips.length <= MOST_PIPS ? face.pips.map(emojiKey) : [];
  return keys.length > 0 && keys.every((key) => pictures.hasEmoji(key)) ? { kind: 'emoji', keys } : undefined;
}

/** A face as text on this terminal. Without emoji, a picture goes by its name in the screen's language. */
export const faceText = (face: Face, { emoji, words }: Theme): string =>
  showableFace(face, emoji, words.pictures);

/** The picture for a number of columns and lines. In blocks, the lines may end with a half. */
export function orderPicture(subject: Subject, { width, height }: Size, theme: Theme): Drawn | undefined {
  const { samples, hasRealPixels } = theme.large ?? BLOCKS;
  return theme.pictures.get({
    subject,
    isForPixels: hasRealPixels,
    width: width * samples.width,
    height: height * samples.height,
  });
}

/** A picture that was ordered in this size, ready to paste. */
export function pictureCells(pixels: Pixels, size: Size, isFaded: boolean, theme: Theme): CellBuffer {
  return (theme.large ?? BLOCKS).showPicture(pixels, size, isFaded, theme.fullFont);
}

/** A player's picture on a disc of their colour. It is blank until it has been drawn, so nothing moves then. */
export function portrait(seat: number, lines: number, theme: Theme): CellBuffer {
  const avatar = theme.avatars[seat];
  const isDrawn =
    avatar && theme.large && theme.pictures.canDraw && lines >= theme.large.fewestLines.portrait;
  return isDrawn ? portraitOf(avatar, lines, theme) : NOTHING;
}

export function portraitOf(avatar: Avatar, lines: number, theme: Theme): CellBuffer {
  const subject: Subject = {
    kind: 'portrait',
    key: emojiKey(avatar.picture),
    disc: channelsOf(theme.inkOf(avatar.colour) ?? 0),
    hue: avatar.hue,
  };
  return squarePicture(subject, lines, theme);
}

/** A picture that is as wide as it is tall. It is blank until it has been drawn. */
function squarePicture(subject: Subject, lines: number, theme: Theme): CellBuffer {
  const size = { width: 2 * lines, height: lines };
  const drawn = orderPicture(subject, size, theme);
  return typeof drawn === 'object' ? pictureCells(drawn, size, false, theme) : new CellBuffer(size);
}

/** At a larger table, text cards leave no room for a picture as well as a shape. */
const MOST_SEATS_WITH_BOTH = 4;

/** What stands before a player's name: their picture, and beside text cards also the shape that marks their pairs. */
export function markOf(seat: number, { large, emoji, avatars, glyphs }: Theme): string {
  const picture = emoji ? avatars[seat]?.picture : undefined;
  if (large) return picture ?? glyphs.pile;
  const shape = glyphs.marks[seat] ?? '';
  return picture && avatars.length <= MOST_SEATS_WITH_BOTH ? `${picture} ${shape}` : shape;
}

/** Such as `★★·`. */
export function starText(stars: number, { glyphs }: Theme): string {
  return glyphs.star.repeat(stars).padEnd(MOST_STARS, glyphs.bar.unseen);
}

/** An emoji with no card under it. */
export function looseEmoji(emoji: string, lines: number, theme: Theme): CellBuffer {
  return squarePicture({ kind: 'emoji', keys: [emojiKey(emoji)], isLoose: true }, lines, theme);
}

export function inkAndPaper({ ink = 16, paper = 231 }: Style): { ink: Rgb; paper: Rgb } {
  return { ink: channelsOf(ink), paper: channelsOf(paper) };
}

/** A terminal's own letters are about this share of a cell's height. */
const TERMINAL_TYPE = 0.8;

/** A text in real type, where there are real pixels. */
export function typeSubject(
  text: string,
  style: Style,
  { large }: Theme,
  peers: readonly string[] = [],
): Subject | undefined {
  if (!large?.hasRealPixels) return undefined;
  const isSign = peers.length === 0 && lettersOf(text).length === 1;
  return {
    kind: 'text',
    text,
    isSign,
    peers,
    ...inkAndPaper(style),
    smallest: TERMINAL_TYPE * large.samples.height,
  };
}

/** What a text card says. */
export function cardText(
  face: Face,
  { faces }: RoundInfo,
  numbersPhotos: boolean | undefined,
  theme: Theme,
): string {
  return numbersPhotos && face.kind === 'photo' ? `#${faces.indexOf(face) + 1}` : faceText(face, theme);
}
