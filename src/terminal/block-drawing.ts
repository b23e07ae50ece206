// Drawing with block characters. A pixel is a column wide and half a line tall, so it is about square.
import { BLANK, type Cell, CellBuffer, type Size, type Style } from './cells.ts';
import type { Colour } from './colour.ts';

/** By which quarters are inked: 1 and 2 are the upper ones, 4 and 8 the lower. */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

/** A drawing in two colours. `isInk` is asked about each half of each pixel: x counts half columns. */
export function twoTone(size: Size, style: Style, isInk: (x: number, y: number) => boolean): CellBuffer {
  const buffer = new CellBuffer(size);
  const cells = [...QUADRANTS].map((text): Cell => ({ text, style }));
  // Paper fills a cell to its edges in any font, which a full block may not.
  if (style.paper !== undefined) cells[15] = { text: ' ', style: { paper: style.ink } };
  else cells[0] = BLANK;
  for (let line = 0; line < size.height; line++) {
    for (let column = 0; column < size.width; column++) {
      const x = 2 * column;
      const y = 2 * line;
      const quarters = +isInk(x, y) + 2 * +isInk(x + 1, y) + 4 * +isInk(x, y + 1) + 8 * +isInk(x + 1, y + 1);
      buffer.put(column, line, cells[quarters] as Cell);
    }
  }
  return buffer;
}

/** Colours one pixel of a cell that is blank or made of whole pixels. `y` counts pixels. */
export function paintPixel(buffer: CellBuffer, x: number, y: number, colour: Colour | undefined): void {
  const line = Math.floor(y / 2);
  const { text, style } = buffer.at(x, line);
  const upper = y % 2 === 0 ? colour : text === '▀' ? style.ink : style.paper;
  const lower = y % 2 === 1 ? colour : text === '▄' ? style.ink : style.paper;
  if (upper === lower) buffer.put(x, line, { text: ' ', style: { paper: upper } });
  else if (upper === undefined) buffer.put(x, line, { text: '▄', style: { ink: lower } });
  else buffer.put(x, line, { text: '▀', style: { ink: upper, paper: lower } });
}
