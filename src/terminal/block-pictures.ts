// Pixels as cells. Each cell gets the block character and the two colours that come closest to its part of the picture.

import { range } from '../core/grid.ts';
import type { Pixels, Rgb } from '../pictures/subjects.ts';
import { memoized } from '../text/memoized.ts';
import { BLANK, type Cell, CellBuffer, type Size } from './cells.ts';
import { type Colour, faded, rgb } from './colour.ts';

/** A picture is drawn with this many square pixels for each cell. */
export const SAMPLES_IN_CELL: Size = { width: 4, height: 8 };

const SAMPLES = range(SAMPLES_IN_CELL.width * SAMPLES_IN_CELL.height);
const UPPER_HALF = SAMPLES.slice(0, SAMPLES.length / 2);

/** Each character, and whether it inks the sample at x and y. The other characters are these inside out. */
const INKS: Record<string, (x: number, y: number) => boolean> = {
  '▀': (_, y) => y < 4,
  '▌': (x) => x < 2,
  '▘': (x, y) => x < 2 && y < 4,
  '▝': (x, y) => x >= 2 && y < 4,
  '▖': (x, y) => x < 2 && y >= 4,
  '▗': (x, y) => x >= 2 && y >= 4,
  '▚': (x, y) => x < 2 === y < 4,
  '▁': (_, y) => y >= 7,
  '▂': (_, y) => y >= 6,
  '▃': (_, y) => y >= 5,
  '▅': (_, y) => y >= 3,
  '▆': (_, y) => y >= 2,
  '▇': (_, y) => y >= 1,
  '▎': (x) => x < 1,
  '▊': (x) => x < 3,
};

interface Shape {
  readonly text: string;
  readonly inside: readonly number[];
  readonly outside: readonly number[];
}

const allShapes = memoized(1, (): Shape[] =>
  Object.entries(INKS).map(([text, inks]) => {
    const isInside = (at: number): boolean =>
      inks(at % SAMPLES_IN_CELL.width, Math.floor(at / SAMPLES_IN_CELL.width));
    return { text, inside: SAMPLES.filter(isInside), outside: SAMPLES.filter((at) => !isInside(at)) };
  }),
);

/** Red, green, blue, and how much of the paper they cover, from 0 to 1. */
type Paint = readonly [red: number, green: number, blue: number, cover: number];

interface Block {
  readonly text: string;
  readonly ink: Paint;
  readonly paper?: Paint;
}

/** Fitting is the slow part, and is the same whether a picture is bright or faded. */
const fitted = new WeakMap<Pixels, Block[]>();

/** If the picture ends halfway down its last line, that line's lower half is left clear. */
export function fitBlocks(pixels: Pixels, fullFont: boolean): Block[] {
  const { width, height, data, paper = [128, 128, 128] } = pixels;
  const known = fitted.get(pixels);
  if (known) return known;
  const shapes = fullFont ? allShapes() : allShapes().slice(0, 2);
  const columns = width / SAMPLES_IN_CELL.width;
  const view = new DataView(data.buffer, data.byteOffset, data.byteLength);
  const blocks = range(columns * Math.ceil(height / SAMPLES_IN_CELL.height)).map((cell): Block => {
    const [left, top] = [
      (cell % columns) * SAMPLES_IN_CELL.width,
      Math.floor(cell / columns) * SAMPLES_IN_CELL.height,
    ];
    const sampleAt = (at: number): number =>
      view.getInt32(4 * ((top + (at >> 2)) * width + left + (at & 3)), true);
    if (top + SAMPLES_IN_CELL.height > height) return { text: '▀', ink: average(UPPER_HALF.map(sampleAt)) };
    const samples = SAMPLES.map(sampleAt);
    const { text, inside, outside } = closestShape(samples, paper, shapes);
    return {
      text,
      ink: average(inside.map((at) => samples[at] ?? 0)),
      paper: average(outside.map((at) => samples[at] ?? 0)),
    };
  });
  fitted.set(pixels, blocks);
  return blocks;
}

const channelOf = (sample: number, channel: number): number => (sample >> (8 * channel)) & 255;

/** The error of a shape is least where the squared sums of its two parts are greatest. */
function closestShape(samples: readonly number[], paper: Rgb, shapes: readonly Shape[]): Shape {
  const fits = shapes.map(() => 0);
  for (const [channel, under] of samples.every((sample) => sample === samples[0]) ? [] : paper.entries()) {
    const seen = samples.map(
      (sample) => under + ((channelOf(sample, channel) - under) * channelOf(sample, 3)) / 255,
    );
    const total = seen.reduce((sum, value) => sum + value);
    shapes.forEach(({ inside, outside }, shape) => {
      let sum = 0;
      for (const at of inside) sum += seen[at] ?? 0;
      fits[shape] = (fits[shape] ?? 0) + sum ** 2 / inside.length + (total - sum) ** 2 / outside.length;
    });
  }
  return shapes[fits.indexOf(Math.max(...fits))] as Shape;
}

/** A colour counts for more the commoner it is. With a plain average, flat drawings would look blurred. */
function average(samples: readonly number[]): Paint {
  const counts = new Map<number, number>();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  let [red, green, blue, covered, total] = [0, 0, 0, 0, 0];
  for (const [sample, count] of counts) {
    const weight = (count * count * channelOf(sample, 3)) / 255;
    red += weight * channelOf(sample, 0);
    green += weight * channelOf(sample, 1);
    blue += weight * channelOf(sample, 2);
    covered += weight;
    total += count * count;
  }
  return [red / (covered || 1), green / (covered || 1), blue / (covered || 1), covered / total];
}

/** A faded picture has no paper, and neither has a portrait. The terminal's own background shows round them. */
export function blockPicture(pixels: Pixels, isFaded: boolean, fullFont: boolean): CellBuffer {
  const { paper } = pixels;
  const buffer = new CellBuffer({
    width: pixels.width / SAMPLES_IN_CELL.width,
    height: Math.ceil(pixels.height / SAMPLES_IN_CELL.height),
  });
  const colourOf = (paint?: Paint): Colour | undefined => {
    if (!paint) return undefined;
    const [red, green, blue, cover] = paint;
    if (isFaded || !paper)
      return cover < 0.5 ? undefined : isFaded ? faded(rgb(red, green, blue)) : rgb(red, green, blue);
    const over = (under: number, value: number): number => Math.round(under + (value - under) * cover);
    return rgb(over(paper[0], red), over(paper[1], green), over(paper[2], blue));
  };
  fitBlocks(pixels, fullFont).forEach((block, cell) => {
    buffer.put(
      cell % buffer.width,
      Math.floor(cell / buffer.width),
      cellOf(block.text, colourOf(block.ink), colourOf(block.paper)),
    );
  });
  return buffer;
}

function cellOf(text: string, ink: Colour | undefined, paper: Colour | undefined): Cell {
  if (ink === paper) return paper === undefined ? BLANK : { text: ' ', style: { paper } };
  // Only paper can be the terminal's own background, so such a cell is drawn inside out.
  return { text, style: ink === undefined ? { ink: paper, inverse: true } : { ink, paper } };
}
