// Large letters, from a font of 5 by 7 dots.
import font from 'oled-font-5x7';
import type { CellBuffer, Size, Style } from '../../terminal/cells.ts';
import { twoTone } from '../../terminal/pixels.ts';

const DOTS = { across: 5, down: 7 };

/** What the font lacks, and a g that is easier to read. */
const EXTRA: Record<string, readonly number[]> = {
  '~': [0x08, 0x04, 0x08, 0x10, 0x08],
  g: [0x0c, 0x52, 0x52, 0x52, 0x3e],
  '×': [0x22, 0x14, 0x08, 0x14, 0x22],
  '÷': [0x08, 0x08, 0x2a, 0x08, 0x08],
  É: [0x7c, 0x54, 0x56, 0x55, 0x44],
};

/** How large a dot is drawn: in half columns across, and in pixels down. */
export interface Scale {
  readonly across: number;
  readonly down: number;
}

function dotColumns(character: string): readonly number[] | undefined {
  const place = font.lookup.indexOf(character) * DOTS.across;
  return EXTRA[character] ?? (place < 0 ? undefined : font.fontData.slice(place, place + DOTS.across));
}

export function canLetter(text: string): boolean {
  return [...text].every((character) => dotColumns(character) !== undefined);
}

/** Each character takes only the columns that it inks, with a blank one after it. */
function columnsOf(text: string): number[] {
  // Among other digits a zero can't be taken for an O, and is easier to read without its slash.
  return [...(text.length > 1 ? text.replaceAll('0', 'O') : text)]
    .flatMap((character) => {
      const columns = dotColumns(character) ?? [];
      const inked = columns.slice(columns.findIndex(Boolean), columns.findLastIndex(Boolean) + 1);
      return [...(character === ' ' ? [0, 0] : inked), 0];
    })
    .slice(0, -1);
}

/** In columns. */
export function letteringWidth(text: string, { across }: Scale): number {
  return Math.ceil((columnsOf(text).length * across) / 2);
}

/** The largest scale at which every text fits this many columns and pixels. Dots may be narrowed to half. */
export function scaleFor(texts: readonly string[], columns: number, pixels: number): Scale | undefined {
  const widest = Math.max(...texts.map((text) => columnsOf(text).length));
  const most = Math.floor((2 * columns) / widest);
  // Between one pixel and two there is a step of one and a half, or middling cards would look empty.
  const tallest = pixels >= 11 && pixels < 14 ? 1.5 : Math.floor(pixels / DOTS.down);
  const down = Math.min(tallest, most);
  return down < 1 ? undefined : { across: Math.min(2 * down, most), down };
}

/** The text in the middle of `pixels` rows of pixels. */
export function lettering(text: string, scale: Scale, size: Size, pixels: number, style: Style): CellBuffer {
  const columns = columnsOf(text);
  const left = Math.floor((2 * size.width - columns.length * scale.across) / 2);
  const height = Math.round(DOTS.down * scale.down);
  const top = Math.floor((pixels - height) / 2);
  const isDot = (x: number, y: number): boolean =>
    y >= 0 && y < DOTS.down && ((columns[x] ?? 0) >> y) % 2 === 1;

  return twoTone(size, style, (x, y) => {
    const [u, v] = [(x - left + 0.5) / scale.across, ((y - top + 0.5) * DOTS.down) / height];
    const [column, row] = [Math.floor(u), Math.floor(v)];
    if (isDot(column, row)) return true;
    if (scale.down < 2) return false;
    // Where two dots touch only at their corners, the corners between them are filled, which smooths a slope.
    const [du, dv] = [u - column - 0.5, v - row - 0.5];
    const [beside, across] = [column + Math.sign(du), row + Math.sign(dv)];
    return (
      Math.abs(du) + Math.abs(dv) >= 0.5 &&
      isDot(beside, row) &&
      isDot(column, across) &&
      !isDot(beside, across)
    );
  });
}
