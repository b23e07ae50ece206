// Whether a file is a picture that can be drawn, from its header and its end. Nothing is decoded, so a large
// folder is quick, and the answer is the same on every machine.
import { closeSync, openSync, readSync, statSync } from 'node:fs';

export type PictureFlaw = 'damaged' | 'heic' | 'too-large';

export const MOST_PIXELS = 100_000_000;
export const PICTURE_FILE = /\.(jpe?g|jfif|png|webp|gif|avif|hei[cf])$/i;

/** Bytes of an open file. It gives fewer than were asked for at the file's end. */
type Read = (start: number, length: number) => Buffer;

/** Its number of pixels. Undefined, if the file is cut short. */
type Measure = (read: Read, size: number) => number | undefined;

export function inspectPicture(path: string): PictureFlaw | undefined {
  let file: number | undefined;
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return 'damaged';
    const opened = openSync(path, 'r');
    file = opened;
    const read: Read = (start, length) => {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.subarray(0, readSync(opened, bytes, 0, length, Math.max(0, start)));
    };
    const start = read(0, 64).toString('latin1');
    const measure = FORMATS.find(([signature]) => signature.test(start))?.[1];
    if (!measure) return /^.{4}ftyp(hei|hev|mif1|msf1)/s.test(start) ? 'heic' : 'damaged';
    const pixels = measure(read, stats.size);
    return !pixels ? 'damaged' : pixels > MOST_PIXELS ? 'too-large' : undefined;
  } catch {
    return 'damaged';
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

const FORMATS: readonly [signature: RegExp, Measure][] = [
  [/^\xff\xd8\xff/, measureJpeg],
  [/^\x89PNG/, measurePng],
  [/^GIF8/, measureGif],
  [/^RIFF.{4}WEBP/s, measureWebp],
  [/^.{4}ftyp.*avi[fs]/s, measureAvif],
];

/** Phones add notes or even a video after a picture's end, so the mark is looked for from the back, as far as `start`. */
function hasMarkAfter(start: number, mark: Buffer, read: Read, size: number): boolean {
  for (let end = size, step = 256; end > start; end -= step, step = 65_536) {
    const from = Math.max(start, end - step);
    if (read(from, end - from + mark.length).includes(mark)) return true;
  }
  return false;
}

/** No real JPEG has this many before its image, and a made-up one must not take long. */
const MOST_SEGMENTS = 5000;

function measureJpeg(read: Read, size: number): number | undefined {
  let pixels = 0;
  for (let at = 2, steps = 0; steps < MOST_SEGMENTS; steps++) {
    const segment = read(at, 9);
    const [lead, kind = 0] = segment;
    if (lead === undefined) return undefined;
    // Some cameras leave stray bytes between two segments, and decoders pass over them.
    if (lead !== 0xff || kind === 0) {
      const ahead = read(at + 1, 4096).indexOf(0xff);
      if (ahead < 0) return undefined;
      at += 1 + ahead;
      continue;
    }
    const isFrame = kind >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(kind);
    if (isFrame) pixels = segment.readUInt16BE(5) * segment.readUInt16BE(7);
    const isImageData = kind === 0xda;
    if (isImageData)
      return pixels > MOST_PIXELS || hasMarkAfter(at, Buffer.from([0xff, 0xd9]), read, size)
        ? pixels
        : undefined;
    at += kind === 0xff ? 1 : 2 + segment.readUInt16BE(2);
  }
  return undefined;
}

function measurePng(read: Read, size: number): number | undefined {
  const header = read(16, 8);
  const pixels = header.readUInt32BE(0) * header.readUInt32BE(4);
  return pixels > MOST_PIXELS || hasMarkAfter(24, Buffer.from('IEND'), read, size) ? pixels : undefined;
}

function measureGif(read: Read, size: number): number | undefined {
  const header = read(6, 4);
  return hasMarkAfter(10, Buffer.from('\0;'), read, size)
    ? header.readUInt16LE(0) * header.readUInt16LE(2)
    : undefined;
}

function measureWebp(read: Read, size: number): number | undefined {
  const header = Buffer.concat([read(0, 30)], 30);
  if (size < 8 + header.readUInt32LE(4)) return undefined;
  const kind = header.toString('latin1', 12, 16);
  if (kind === 'VP8X') return (header.readUIntLE(24, 3) + 1) * (header.readUIntLE(27, 3) + 1);
  const sides = header.readUInt32LE(kind === 'VP8L' ? 21 : 26);
  return kind === 'VP8L'
    ? ((sides & 0x3fff) + 1) * (((sides >> 14) & 0x3fff) + 1)
    : (sides & 0x3fff) * ((sides >> 16) & 0x3fff);
}

/** The file is a row of boxes, each of which starts with its length. Each `ispe` has the size of an image in it. */
function measureAvif(read: Read, size: number): number | undefined {
  let end = 0;
  // A length below 8 means that the box runs to the end of the file.
  while (end < size) end = read(end, 4).readUInt32BE(0) < 8 ? size : end + read(end, 4).readUInt32BE(0);
  const header = read(0, 8192);
  const sizes = [...header.toString('latin1').matchAll(/ispe.{12}/gs)].map(
    ({ index }) => header.readUInt32BE(index + 8) * header.readUInt32BE(index + 12),
  );
  return end > size ? undefined : Math.max(0, ...sizes);
}
