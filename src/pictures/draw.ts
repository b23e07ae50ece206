// An order in, pixels out. Emoji and files are drawn here.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../core/grid.ts';
import { asCard, type Library, pixelsFrom, svgOf } from './canvas.ts';
import { inspectPicture, MOST_PIXELS } from './inspect.ts';
import { drawBack, drawGrid } from './patterns.ts';
import { type Drawn, inPipRows, type PictureOrder, type Pixels, type Rgb, type Subject } from './subjects.ts';
import { drawText } from './type.ts';

type Box = readonly [left: number, top: number, width: number, height: number];

/** They are pale, and are in the palette of 256 colours, so they look the same on every terminal. */
// biome-ignore format: one line
const PAPERS: readonly Rgb[] = [[175, 215, 255], [255, 215, 175], [215, 255, 215], [255, 215, 255], [255, 255, 175], [215, 215, 255]];
const WHITE: Rgb = [255, 255, 255];
/** The side of every drawing in the set, and of the small copy that shows where it is inked. */
const SIDE = { drawing: 32, sketch: 48 };

/** Loads sharp. Undefined, if it is not installed or does not run here. */
export function loadLibrary(): Promise<Library | undefined> {
  return import('sharp').then((library) => library.default).catch(() => undefined);
}

export async function drawPicture(order: PictureOrder, emojiFolder: string): Promise<Drawn> {
  const sharp = await loadLibrary();
  if (!sharp) return 'no-library';
  sharp.cache(false);
  try {
    const drawn = await drawSubject(sharp, order, emojiFolder);
    return drawn ? (order.isForPixels ? asCard(drawn) : drawn) : 'unreadable';
  } catch {
    return 'unreadable';
  }
}

function drawSubject(sharp: Library, order: PictureOrder, emojiFolder: string): Promise<Pixels | undefined> {
  const { subject } = order;
  const bodyOf = (key: string): string => readFileSync(join(emojiFolder, `${key}.svg`), 'utf8');
  switch (subject.kind) {
    case 'file':
      return drawFile(sharp, subject.path, order);
    case 'emoji':
      return drawEmoji(sharp, subject.keys.map(bodyOf), order);
    case 'portrait':
      return drawPortrait(sharp, bodyOf(subject.key), subject, order);
    case 'text':
      return drawText(sharp, subject, order);
    case 'back':
      return drawBack(sharp, subject, order);
    case 'grid':
      return drawGrid(sharp, subject, order);
  }
}

/** The part `view` of a drawing, as large as fits the box. */
const placed = (body: string, view: Box, [x, y, width, height]: Box): string =>
  `<svg x="${x}" y="${y}" width="${width}" height="${height}" viewBox="${view.join(' ')}">${body}</svg>`;

const WHOLE: Box = [0, 0, SIDE.drawing, SIDE.drawing];

async function drawEmoji(sharp: Library, bodies: readonly string[], order: PictureOrder): Promise<Pixels> {
  const { width, height } = order;
  const [first = ''] = bodies;
  const sketch = await pixelsFrom(
    svgOf(
      sharp,
      { width: SIDE.sketch, height: SIDE.sketch },
      placed(first, WHOLE, [0, 0, SIDE.sketch, SIDE.sketch]),
    ),
  );
  // A small picture needs every pixel, so its margin is thinner.
  const margin = Math.min(width, height) * (height < 50 ? 0.02 : 0.07);
  const rows = inPipRows(bodies);
  const across = (width - 2 * margin) / Math.max(...rows.map(({ length }) => length));
  const down = (height - 2 * margin) / rows.length;
  const pips = rows.flatMap((row, line) =>
    row.map((body, place) => {
      const box: Box = [width / 2 + (place - row.length / 2) * across, margin + line * down, across, down];
      return placed(body, bodies.length === 1 ? inkedPart(sketch) : WHOLE, box);
    }),
  );
  const paper = 'isLoose' in order.subject ? undefined : paperFor(sketch, first.length);
  return { ...(await pixelsFrom(svgOf(sharp, order, pips.join('')))), paper };
}

function drawPortrait(
  sharp: Library,
  body: string,
  { disc, hue }: Subject & { kind: 'portrait' },
  order: PictureOrder,
): Promise<Pixels> {
  const side = Math.min(order.width, order.height);
  const [x, y] = [order.width / 2, order.height / 2];
  const [ring, inner] = [0.07 * side, 0.8 * side];
  const tint = `rgb(${disc.map((value) => Math.round(value + (255 - value) * 0.55))})`;
  const content = `<filter id="turned"><feColorMatrix type="hueRotate" values="${hue}"/></filter>
    <clipPath id="disc"><circle cx="${x}" cy="${y}" r="${side / 2 - ring}"/></clipPath>
    <circle cx="${x}" cy="${y}" r="${(side - ring) / 2}" fill="${tint}" stroke="rgb(${disc})" stroke-width="${ring}"/>
    <g clip-path="url(#disc)" ${hue ? 'filter="url(#turned)"' : ''}>${placed(body, WHOLE, [x - inner / 2, y - inner / 2, inner, inner])}</g>`;
  return pixelsFrom(svgOf(sharp, order, content));
}

async function drawFile(
  sharp: Library,
  path: string,
  { width, height }: PictureOrder,
): Promise<Pixels | undefined> {
  // The library would also open formats that can name other files, such as SVG.
  if (inspectPicture(path)) return undefined;
  const file = sharp(readFileSync(path), {
    autoOrient: true,
    limitInputPixels: MOST_PIXELS,
    failOn: 'error',
  });
  // A JPEG is shrunk as it is decoded, which is far quicker. The cap keeps a panorama small.
  const small = await pixelsFrom(
    file.resize(4 * Math.max(width, 64), 4 * Math.max(height, 64), { fit: 'inside' }),
  );
  const again = sharp(small.data, { raw: { width: small.width, height: small.height, channels: 4 } });
  const background = backgroundOf(small);
  if (!background && !isFlat(small))
    return { ...(await pixelsFrom(again.resize(width, height, { position: 'attention' }))), paper: WHITE };

  const whole = await pixelsFrom(
    again.resize(width, height, { fit: 'contain', background: { r: 0, g: 0, b: 0, alpha: 0 } }),
  );
  return { ...whole, paper: background === 'white' ? WHITE : paperFor(small, 0) };
}

/** Whether it is mostly areas of one colour, as a flag is. Cropping would spoil such a drawing. */
function isFlat({ data }: Pixels): boolean {
  let alike = 0;
  for (let at = 4; at < data.length; at += 4)
    if (data[at] === data[at - 4] && data[at + 1] === data[at - 3] && data[at + 2] === data[at - 2]) alike++;
  return alike > (0.7 * data.length) / 4;
}

/** A drawing has a clear or a white background all round it. A photo has none. */
function backgroundOf({ width, height, data }: Pixels): 'clear' | 'white' | undefined {
  const edge = [
    ...range(width).flatMap((x) => [x, (height - 1) * width + x]),
    ...range(height).flatMap((y) => [y * width, y * width + width - 1]),
  ];
  const shareWith = (test: (at: number) => boolean): number =>
    edge.filter((pixel) => test(4 * pixel)).length / edge.length;
  if (shareWith((at) => (data[at + 3] ?? 0) < 128) > 0.1) return 'clear';
  return shareWith((at) => data.subarray(at, at + 3).every((value) => value > 245)) > 0.9
    ? 'white'
    : undefined;
}

/** The part of a drawing that is inked, in the drawing's own units. */
function inkedPart({ width, height, data }: Pixels): Box {
  const inked = range(width * height).filter((pixel) => (data[4 * pixel + 3] ?? 0) > 0);
  const [xs, ys] = [inked.map((pixel) => pixel % width), inked.map((pixel) => Math.floor(pixel / width))];
  const [left, top, unit] = [Math.min(...xs), Math.min(...ys), SIDE.drawing / width];
  return [left * unit, top * unit, (Math.max(...xs) + 1 - left) * unit, (Math.max(...ys) + 1 - top) * unit];
}

/** One of the papers that the picture's outline stands out from. `variety` spreads pictures over them. */
function paperFor({ width, height, data }: Pixels, variety: number): Rgb {
  const isSolid = (pixel: number): boolean => (data[4 * pixel + 3] ?? 0) > 250;
  const outline = range(width * height).filter(
    (pixel) => isSolid(pixel) && ![-2, 2, -2 * width, 2 * width].every((step) => isSolid(pixel + step)),
  );
  const contrasts = PAPERS.map((paper) => {
    const distances = outline.map((pixel) =>
      Math.hypot(...paper.map((value, channel) => value - (data[4 * pixel + channel] ?? 0))),
    );
    return distances.sort((a, b) => a - b)[Math.floor(distances.length / 5)] ?? 0;
  });
  const good = PAPERS.filter(
    (_, place) => (contrasts[place] ?? 0) >= Math.min(110, 0.9 * Math.max(...contrasts)),
  );
  return good[variety % good.length] ?? WHITE;
}
