// What every kind of drawing needs of sharp.

import type Sharp from 'sharp';
import type { PictureOrder, Pixels } from './subjects.ts';

export type Library = typeof Sharp;

export async function pixelsFrom(image: ReturnType<Library>): Promise<Pixels> {
  const { data, info } = await image
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

export const svgOf = (
  sharp: Library,
  { width, height }: Omit<PictureOrder, 'subject'>,
  content: string,
): ReturnType<Library> =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`,
    ),
  );

/** The picture laid on its paper, with round corners. */
export function asCard(pixels: Pixels): Pixels {
  const { width, height, paper } = pixels;
  if (!paper) return pixels;
  const data = new Uint8Array(pixels.data);
  const radius = 0.1 * Math.min(width, height);
  /** How far a pixel reaches into a corner, along one side. */
  const into = (place: number, side: number): number =>
    Math.max(0, radius - Math.min(place + 0.5, side - place - 0.5));
  for (let pixel = 0; pixel < width * height; pixel++) {
    const at = 4 * pixel;
    const cover = (data[at + 3] ?? 0) / 255;
    for (let channel = 0; channel < 3 && cover < 1; channel++)
      data[at + channel] = (paper[channel] ?? 0) * (1 - cover) + (data[at + channel] ?? 0) * cover;
    const [across, down] = [into(pixel % width, width), into(Math.floor(pixel / width), height)];
    data[at + 3] =
      across && down ? 255 * Math.min(1, Math.max(0, radius + 0.5 - Math.hypot(across, down))) : 255;
  }
  return { ...pixels, data };
}
