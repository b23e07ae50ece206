// The built-in pictures. `scripts/pictures.ts` draws them at build time, into one file for each size.
import { PICTURE_NAMES } from '../../../decks/built-in.ts';
import { BLANK, type Cell, CellBuffer } from '../../terminal/cells.ts';
import { type Colour, channelsOf, faded, rgb } from '../../terminal/colour.ts';

/** The heights that are drawn, in lines. A picture is twice as many columns wide. */
export const PICTURE_SIZES = [5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 18, 20, 23, 27];
export const SHAPES = '▀▌▘▝▖▗▚▁▂▃▅▆▇▎▊';

/** A picture is its paper's colour and then its cells. A cell is a shape, and RGBA inside and outside it. */
const CELL_BYTES = 9;

/** The file of one size, if it is there. */
export type PictureFiles = (lines: number) => Uint8Array | undefined;

export function isPicture(face: string): boolean {
  return PICTURE_NAMES.has(face);
}

/** A taken picture is faded, and has no paper. */
export function picture(
  face: string,
  lines: number,
  file: Uint8Array,
  isTaken: boolean,
): { cells: CellBuffer; paper: Colour } {
  const cells = new CellBuffer({ width: 2 * lines, height: lines });
  const length = 1 + cells.width * lines * CELL_BYTES;
  const start = [...PICTURE_NAMES.keys()].indexOf(face) * length;
  const byte = (at: number): number => file[start + at] ?? 0;
  const paper = byte(0);
  const [red = 0, green = 0, blue = 0] = channelsOf(paper);

  const colourAt = (at: number): Colour | undefined => {
    const cover = byte(at + 3) / 255;
    if (isTaken) return cover < 0.5 ? undefined : faded(rgb(byte(at), byte(at + 1), byte(at + 2)));
    const over = (under: number, channel: number): number => under + (byte(at + channel) - under) * cover;
    return cover === 0 ? paper : rgb(over(red, 0), over(green, 1), over(blue, 2));
  };
  for (let index = 0; index < cells.width * lines; index++) {
    const at = 1 + index * CELL_BYTES;
    cells.put(
      index % cells.width,
      Math.floor(index / cells.width),
      cellOf(SHAPES[byte(at)] ?? ' ', colourAt(at + 1), colourAt(at + 5)),
    );
  }
  return { cells, paper };
}

function cellOf(text: string, ink: Colour | undefined, paper: Colour | undefined): Cell {
  if (ink === paper) return paper === undefined ? BLANK : { text: ' ', style: { paper } };
  // Only paper can be the terminal's own background, so such a cell is drawn inside out.
  return { text, style: ink === undefined ? { ink: paper, inverse: true } : { ink, paper } };
}
