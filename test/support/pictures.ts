// Pictures for tests, drawn in this process.

import { join } from 'node:path';
import sharp from 'sharp';
import { range } from '../../src/core/grid.ts';
import { drawPicture } from '../../src/pictures/draw.ts';
import { emojiFolderIn } from '../../src/pictures/subjects.ts';
import { PictureCache } from '../../src/ui/live/picture-cache.ts';
import { COMMAND } from './command.ts';

const ROOT = join(COMMAND, '../..');
const drawnEmoji = new Map();
export const beingDrawn = new Set();

export function drawHere(order) {
  const key = JSON.stringify(order);
  const drawing = drawnEmoji.get(key) ?? drawPicture(order, emojiFolderIn(ROOT));
  if (order.subject.kind !== 'file') drawnEmoji.set(key, drawing);
  beingDrawn.add(drawing);
  return drawing.finally(() => beingDrawn.delete(drawing));
}

export const pictureCacheOf = (drawPicture = drawHere) =>
  new PictureCache({ root: ROOT, drawPicture, clock: { after: () => () => {} } }, () => {});

/** What `draw` gives once the pictures that it orders have come. */
export async function whenDrawn(draw) {
  draw();
  await Promise.all(beingDrawn);
  await new Promise(setImmediate);
  return draw();
}

/** An image whose left half is one colour and whose right half is another. */
export function halves(left, right, width = 64, height = 64) {
  const data = Buffer.from(
    range(width * height).flatMap((pixel) => (pixel % width < width / 2 ? left : right)),
  );
  return sharp(data, { raw: { width, height, channels: left.length } });
}

/** A quick stand-in for the painter, where only the pictures' places matter. */
export const drawBlank = async ({ width, height }) => ({
  width,
  height,
  data: new Uint8Array(4 * width * height).fill(255),
  paper: [255, 255, 255],
});
