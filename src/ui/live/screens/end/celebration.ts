import { range } from '../../../../core/grid.ts';
import { seededRandom } from '../../../../core/random.ts';
import { BLANK, type CellBuffer, type Size, type Style } from '../../../../terminal/cells.ts';
import type { Colour } from '../../../../terminal/colour.ts';
import { roomFor } from '../../../../text/width.ts';
import { canLetter, lettering, letteringHeight, letteringWidth, scaleFor } from '../../cards/lettering.ts';
import { orderPicture, pictureCells, typeSubject } from '../../cards/pictures.ts';
import type { Theme } from '../../theme.ts';

export const CONFETTI = { lastsMs: 3000, frameMs: 80, pieces: '▘▝▖▗▪●' };

/** The text in real type, on a ribbon of this colour. Undefined, until that has been drawn. */
export function ribbon(
  text: string,
  colour: Colour | undefined,
  room: Size,
  theme: Theme,
): CellBuffer | undefined {
  const height = Math.min(room.height - 1, Math.max(3, Math.floor((1.2 * room.width) / roomFor(text))));
  const size = { width: Math.min(room.width, height * (roomFor(text) + 1)), height };
  const subject =
    height >= 2 && typeSubject(text, { paper: colour ?? theme.largeBack.paper, ink: 231 }, theme);
  const drawn = subject && orderPicture(subject, size, theme);
  return typeof drawn === 'object' ? pictureCells(drawn, size, false, theme) : undefined;
}

/** The first of the texts that the font has and the room holds, in large letters. */
export function banner(texts: readonly string[], style: Style, room: Size): CellBuffer | undefined {
  for (const text of texts.map((each) => each.toUpperCase()).filter(canLetter)) {
    const scale = scaleFor([text], room.width, 2 * room.height);
    if (!scale) continue;
    const height = Math.ceil(letteringHeight(text, scale) / 2);
    return lettering(text, scale, { width: letteringWidth(text, scale), height }, 2 * height, style);
  }
  return undefined;
}

/** Confetti falls behind everything else, and the last piece has landed when its time is up. */
export function drawConfetti(buffer: CellBuffer, elapsed: number, theme: Theme): void {
  const random = seededRandom('confetti');
  for (const piece of range(Math.floor((buffer.width * buffer.height) / 14))) {
    const [column, delay, fall, sway] = [random(), random() * 0.5, 0.35 + random() * 0.15, random()];
    const fallen = (elapsed / CONFETTI.lastsMs - delay) / fall;
    const x = Math.round(column * buffer.width + 1.5 * Math.sin(7 * (fallen + sway)));
    const y = Math.floor(fallen * buffer.height);
    const text = CONFETTI.pieces[piece % CONFETTI.pieces.length] ?? '';
    if (buffer.at(x, y) === BLANK) buffer.put(x, y, { text, style: theme.player(piece % 5) });
  }
}
