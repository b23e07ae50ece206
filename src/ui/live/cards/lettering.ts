// Large letters, from a font of 5 by 7 dots.
import font from 'oled-font-5x7';
import { twoTone } from '../../../terminal/block-drawing.ts';
import type { CellBuffer, Size, Style } from '../../../terminal/cells.ts';
import { isAscii } from '../../../text/safe.ts';

const DOTS = { across: 5, down: 7 };
/** The rows over a capital, for its accent. A glyph is a number for each column, whose lowest bit is the top one of them. */
const ABOVE = 3;

/** What the font lacks, and small letters that reach two rows below the line, so that `p` is no `P`. */
// biome-ignore format: several to a line
const EXTRA: Record<string, readonly number[]> = {
  g: [0x38, 0x144, 0x144, 0x144, 0xfc], j: [0x80, 0x100, 0x104, 0xfd], p: [0x1fc, 0x44, 0x44, 0x44, 0x38],
  q: [0x38, 0x44, 0x44, 0x44, 0x1fc], y: [0x3c, 0x140, 0x140, 0x140, 0xfc], ı: [0x44, 0x7c, 0x40],
  '~': [0x08, 0x04, 0x08, 0x10, 0x08], '×': [0x22, 0x14, 0x08, 0x14, 0x22], '÷': [0x08, 0x08, 0x2a, 0x08, 0x08],
  '⁺': [0x08, 0x1c, 0x08], '¡': [0x7d], '¿': [0x30, 0x48, 0x45, 0x40, 0x20], '’': [0x05, 0x03], ß: [0x7e, 0x01, 0x49, 0x56, 0x20],
  Æ: [0x7e, 0x09, 0x09, 0x7f, 0x49, 0x49], æ: [0x24, 0x54, 0x54, 0x38, 0x54, 0x54, 0x58],
  Œ: [0x3e, 0x41, 0x41, 0x7f, 0x49, 0x49], œ: [0x38, 0x44, 0x44, 0x38, 0x54, 0x54, 0x58],
  Ø: [0x5e, 0x31, 0x49, 0x46, 0x3d], ø: [0x58, 0x24, 0x54, 0x48, 0x34],
  Ð: [0x08, 0x7f, 0x49, 0x41, 0x3e], ð: [0x30, 0x4d, 0x4a, 0x4d, 0x38], Þ: [0x7f, 0x22, 0x22, 0x22, 0x1c], þ: [0x1ff, 0x44, 0x44, 0x44, 0x38],
};

/** Each is two rows tall: grave, acute, circumflex, tilde, diaeresis, ring and caron. */
// biome-ignore format: several to a line
const ACCENTS: Record<string, readonly number[]> = {
  '\u0300': [0, 1, 2, 0, 0], '\u0301': [0, 0, 2, 1, 0], '\u0302': [0, 2, 1, 2, 0], '\u0303': [2, 1, 3, 2, 1],
  '\u0308': [0, 2, 0, 2, 0], '\u030a': [0, 0, 3, 3, 0], '\u030c': [0, 1, 2, 1, 0],
};
const CEDILLA = { mark: '\u0327', columns: [0, 0x100, 0x180, 0, 0] };

/** How large a dot is drawn: in half columns across, and in pixels down. */
export interface Scale {
  readonly across: number;
  readonly down: number;
}

function plainColumns(character: string): readonly number[] | undefined {
  const place = font.lookup.indexOf(character) * DOTS.across;
  return EXTRA[character] ?? (place < 0 ? undefined : font.fontData.slice(place, place + DOTS.across));
}

function dotColumns(character: string): readonly number[] | undefined {
  const [letter = '', mark, otherMark] = isAscii(character) ? character : character.normalize('NFD');
  if (!mark) return plainColumns(letter)?.map((column) => column << ABOVE);
  const base = letter === 'i' ? [0, ...(EXTRA.ı ?? []), 0] : plainColumns(letter);
  const isCapital = letter < 'a';
  const accent =
    mark === CEDILLA.mark
      ? CEDILLA.columns.map((column) => column << ABOVE)
      : ACCENTS[mark]?.map((column) => (isCapital ? column : column << 2));
  return accent && !otherMark
    ? base?.map((column, place) => (column << ABOVE) | (accent[place] ?? 0))
    : undefined;
}

/** The rows that a text needs over and under those of a capital. */
function extraRows(text: string): { above: number; below: number } {
  const inked = columnsOf(text).reduce((all, column) => all | column, 0);
  const [first, last] = [31 - Math.clz32(inked & -inked), 31 - Math.clz32(inked)];
  return { above: inked ? Math.max(0, ABOVE - first) : 0, below: Math.max(0, last + 1 - ABOVE - DOTS.down) };
}

/** In pixels, with its accents and descenders. */
export function letteringHeight(text: string, { down }: Scale): number {
  const { above, below } = extraRows(text);
  return Math.ceil((above + DOTS.down + below) * down);
}

export function canLetter(text: string): boolean {
  return [...text].every((character) => dotColumns(character) !== undefined);
}

/** Each character takes only the columns that it inks, with a blank one after it. */
function columnsOf(text: string): number[] {
  // Among other digits a zero can't be taken for an O, and is easier to read without its slash.
  // A small plus leaves more room for the digits of a sum.
  return [...(text.length > 1 ? text.replaceAll('0', 'O').replaceAll('+', '⁺') : text)]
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

/**
 * The largest scale at which every text fits this many columns, and a capital this many pixels. Accents and
 * descenders may use the margin, up to `allPixels`. Dots may be narrowed to half.
 */
export function scaleFor(
  texts: readonly string[],
  columns: number,
  pixels: number,
  allPixels: number = pixels,
): Scale | undefined {
  const widest = Math.max(...texts.map((text) => columnsOf(text).length));
  const most = Math.floor((2 * columns) / widest);
  const rows = Math.max(...texts.map((text) => letteringHeight(text, { across: 1, down: 1 })));
  const tallest = Math.min(pixels / DOTS.down, allPixels / rows, most);
  // Between one pixel and two there is a step of one and a half, or middling cards would look empty.
  const down = tallest >= 1.55 && tallest < 2 ? 1.5 : Math.floor(tallest);
  return down < 1 ? undefined : { across: Math.min(2 * down, most), down };
}

/** The text in the middle of `pixels` rows of pixels. */
export function lettering(text: string, scale: Scale, size: Size, pixels: number, style: Style): CellBuffer {
  const columns = columnsOf(text);
  const left = Math.floor((2 * size.width - columns.length * scale.across) / 2);
  const height = Math.round(DOTS.down * scale.down);
  const { above, below } = extraRows(text);
  // All texts share one line, unless that would push an accent or a descender out.
  const lowest = pixels - height - Math.ceil(below * scale.down);
  const top = Math.max(Math.ceil(above * scale.down), Math.min(lowest, Math.floor((pixels - height) / 2)));
  const isDot = (x: number, y: number): boolean =>
    y >= -ABOVE && y < 2 * DOTS.down && ((columns[x] ?? 0) >> (y + ABOVE)) % 2 === 1;

  return twoTone(size, style, (x, y) => {
    const u = (x - left + 0.5) / scale.across;
    const v = ((y - top + 0.5) * DOTS.down) / height;
    const column = Math.floor(u);
    const row = Math.floor(v);
    if (isDot(column, row)) return true;
    if (scale.down < 2) return false;
    // Where two dots touch only at their corners, the corners between them are filled, which smooths a slope.
    const du = u - column - 0.5;
    const dv = v - row - 0.5;
    const beside = column + Math.sign(du);
    const across = row + Math.sign(dv);
    return (
      Math.abs(du) + Math.abs(dv) >= 0.5 &&
      isDot(beside, row) &&
      isDot(column, across) &&
      !isDot(beside, across)
    );
  });
}
