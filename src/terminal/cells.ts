import type { Pixels, Rgb } from '../pictures/subjects.ts';
import { roomFor, unusualStretch } from '../text/width.ts';
import { type Colour, fadedChannel, rgb } from './colour.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Area extends Size {
  readonly x: number;
  readonly y: number;
}

/** A colour that is left out is the terminal's own. */
export interface Style {
  readonly ink?: Colour;
  readonly paper?: Colour;
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

export interface Cell {
  readonly text: string;
  readonly style: Style;
  /**
   * Set for text whose width or direction is up to the terminal. It is kept in one piece, and this many
   * cells are set aside for it. The others of them have no text.
   */
  readonly span?: number;
}

/** A picture in real pixels, over these cells. */
export interface Placement extends Area {
  readonly pixels: Pixels;
}

/** What a click on a cell means. */
export type Target = number | string;

export const BLANK: Cell = { text: ' ', style: {} };

/** A cell under a picture. It is not `BLANK`, because erasing the rest of its line would erase a sixel too. */
const UNDER_PICTURE: Cell = { text: ' ', style: {} };

/** A rectangle of cells. Whatever is drawn outside it is dropped. */
export class CellBuffer implements Size {
  readonly width: number;
  readonly height: number;
  /** Each lies wholly inside the buffer. */
  placements: readonly Placement[] = [];
  /** Where the terminal's own cursor shows, if it does. */
  caret: { readonly x: number; readonly y: number } | undefined;
  readonly #cells: Cell[];
  /** Later ones lie on top. */
  readonly #targets: (Area & { readonly target: Target })[] = [];

  constructor({ width, height }: Size) {
    this.width = Math.max(0, width);
    this.height = Math.max(0, height);
    this.#cells = new Array<Cell>(this.width * this.height).fill(BLANK);
  }

  at(x: number, y: number): Cell {
    return (x >= 0 && x < this.width && this.#cells[y * this.width + x]) || BLANK;
  }

  row(y: number): Cell[] {
    return this.#cells.slice(y * this.width, (y + 1) * this.width);
  }

  put(x: number, y: number, cell: Cell): void {
    if (x >= 0 && x < this.width && y >= 0 && y < this.height) this.#cells[y * this.width + x] = cell;
  }

  fill({ x, y, width, height }: Area, cell: Cell): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.put(column, row, cell);
    }
  }

  /** Writes in at most `room` columns, and returns the column after the text. */
  write(x: number, y: number, text: string, style: Style = {}, room: number = this.width - x): number {
    const { start, end } = unusualStretch(text) ?? { start: text.length, end: text.length };
    const ordinary = (part: string): Cell[] => [...part].map((letter) => ({ text: letter, style }));
    const [before, after] = [ordinary(text.slice(0, start)), ordinary(text.slice(end))];
    const stretch = text.slice(start, end);
    const span = stretch ? Math.max(1, Math.min(roomFor(stretch), room - before.length - after.length)) : 0;
    const held = Array.from(
      { length: span },
      (_, at): Cell => (at ? { text: '', style } : { text: stretch, style, span }),
    );
    const cells = [...before, ...held, ...after].slice(0, Math.max(0, room));
    for (const [offset, cell] of cells.entries()) this.put(x + offset, y, cell);
    return x + cells.length;
  }

  paste(x: number, y: number, other: CellBuffer): void {
    const covered = { x, y, width: other.width, height: other.height };
    // A picture can't be partly hidden, so it goes, and leaves its paper.
    for (const old of this.placements)
      if (overlap(old, covered)) this.fill(old, { text: ' ', style: { paper: paperOf(old.pixels) } });
    const [from, to] = [Math.max(0, -x), Math.min(other.width, this.width - x)];
    const [cells, source] = [this.#cells, other.#cells];
    for (let row = Math.max(0, -y); row < Math.min(other.height, this.height - y); row++) {
      const [here, there] = [(y + row) * this.width + x, row * other.width];
      for (let column = from; column < to; column++) cells[here + column] = source[there + column] as Cell;
    }
    for (const area of other.#targets) this.#targets.push({ ...area, x: area.x + x, y: area.y + y });

    const isInside = (area: Area): boolean =>
      area.x >= 0 && area.y >= 0 && area.x + area.width <= this.width && area.y + area.height <= this.height;
    this.placements = [
      ...this.placements.filter((old) => !overlap(old, covered)),
      ...other.placements.map((added) => ({ ...added, x: added.x + x, y: added.y + y })).filter(isInside),
    ];
  }

  addTarget(area: Area, target: Target): void {
    this.#targets.push({ ...area, target });
  }

  targetAt(x: number, y: number): Target | undefined {
    const isUnder = (area: Area): boolean =>
      x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
    return this.#targets.findLast(isUnder)?.target;
  }
}

function overlap(a: Area, b: Area): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** A buffer that is one picture in real pixels. The cells under it are blank, so its corners can be round. */
export function pixelPicture(pixels: Pixels, { width, height }: Size, isFaded: boolean): CellBuffer {
  const buffer = new CellBuffer({ width, height });
  buffer.fill({ x: 0, y: 0, width, height }, UNDER_PICTURE);
  buffer.placements = [{ x: 0, y: 0, width, height, pixels: isFaded ? fadedPicture(pixels) : pixels }];
  return buffer;
}

const fadedPictures = new WeakMap<Pixels, Pixels>();

function fadedPicture(pixels: Pixels): Pixels {
  const picture = fadedPictures.get(pixels) ?? {
    ...pixels,
    data: pixels.data.map((value, at) => (at % 4 === 3 ? value : fadedChannel(value))),
    paper: pixels.paper?.map(fadedChannel) as Rgb | undefined,
  };
  fadedPictures.set(pixels, picture);
  return picture;
}

export const paperOf = ({ paper }: Pixels): Colour | undefined => paper && rgb(...paper);
