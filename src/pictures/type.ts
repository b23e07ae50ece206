// Signs and words in real type. Pango sets them with the system's fonts, so it joins and orders every script.

import { range } from '../core/grid.ts';
import { memoized } from '../text/memoized.ts';
import { isAscii, visible } from '../text/safe.ts';
import { joinedMeanings } from '../text/wrap.ts';
import { type Library, pixelsFrom, svgOf } from './canvas.ts';
import type { PictureOrder, Pixels, Rgb, Subject } from './subjects.ts';

type Text = Subject & { kind: 'text' };

/** On Windows `sans` names no font. On macOS it is Helvetica, whose `I` and `l` are alike. */
const FONTS = 'Verdana,Segoe UI,sans';
/** A sign's size as a share of its card, and how far its baseline lies under the middle, as a share of that size. */
const SIGN = { size: 0.8, baseline: 0.33 };
const MEASURED_SIZE = 40;
/** The margin round words, as a share of the card's shorter side. */
const MARGIN = 0.12;
const LINE_HEIGHT = 1.1;
/** The size that a board's words share is at least this many times the terminal's own. */
const SMALLEST_SHARED = 1.1;
/** Code points that Unicode has not given out, so that no font has them. A box for the second holds more digits. */
const UNASSIGNED = { firstPlane: '\u0378', beyond: '\u{50000}' };

/** Both SVG and Pango's markup read it back as plain text. */
const escaped = (text: string): string => text.replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Draws a text on its paper. Undefined, if a font is missing or the words would be too small. */
export async function drawText(
  sharp: Library,
  subject: Text,
  order: PictureOrder,
): Promise<Pixels | undefined> {
  for (const character of new Set(visible(subject.text).replace(/[\s\p{M}]/gu, '')))
    if (!(await hasFont(sharp, character))) return undefined;
  const largest = SIGN.size * Math.min(order.width, order.height);
  const drawn = await (subject.isSign ? drawLine : drawWords)(sharp, subject, largest, order);
  return drawn && { ...drawn, paper: subject.paper };
}

/** The baseline follows from the card and the size alone, so the texts of a board share it. */
function drawLine(sharp: Library, { text, ink }: Text, size: number, order: PictureOrder): Promise<Pixels> {
  const place = `x="${order.width / 2}" y="${order.height / 2 + SIGN.baseline * size}" text-anchor="middle"`;
  const font = `font-family="${FONTS}" font-weight="bold" font-size="${size}" fill="rgb(${ink})"`;
  return pixelsFrom(svgOf(sharp, order, `<text ${place} ${font}>${escaped(text)}</text>`));
}

async function drawWords(
  sharp: Library,
  subject: Text,
  largest: number,
  order: PictureOrder,
): Promise<Pixels | undefined> {
  const { text, ink, smallest, peers = [] } = subject;
  const border = MARGIN * Math.min(order.width, order.height);
  const room = { width: Math.floor(order.width - 2 * border), height: Math.floor(order.height - 2 * border) };
  // The height of a line is kept free, because a text on a baseline is not centred on its own ink.
  const limits = { ...room, smallest, largest: Math.min(largest, room.height / LINE_HEIGHT) };
  const peerFits = await Promise.all(peers.map((peer) => fitOf(sharp, peer, limits)));
  const shared = Math.min(limits.largest, ...peerFits.map((fit) => fit?.size ?? Infinity));
  // One very long text must not make all the others tiny.
  const wanted = Math.max(shared, Math.min(limits.largest, SMALLEST_SHARED * smallest));
  const fit = await fitOf(sharp, text, { ...limits, largest: wanted });
  if (!fit) return undefined;
  if (fit.isOneLine) return drawLine(sharp, subject, fit.size, order);
  return inMiddle(await typeset(sharp, text, fit.size, ink, room.width), order);
}

interface Limits {
  readonly width: number;
  readonly height: number;
  readonly smallest: number;
  readonly largest: number;
}

type Fit = { readonly size: number; readonly isOneLine: boolean } | undefined;

const knownFit = memoized(40, (sharp: Library, text: string, limits: string) =>
  findFit(sharp, text, JSON.parse(limits)),
);

/** Every card of a board asks about the same peers, so the latest answers are kept. */
const fitOf = (sharp: Library, text: string, limits: Limits): Promise<Fit> =>
  knownFit(sharp, text, JSON.stringify(limits));

/** The largest size at which the text fits. Undefined, if that would be too small. */
async function findFit(
  sharp: Library,
  text: string,
  { width, height, smallest, largest }: Limits,
): Promise<Fit> {
  const line = await typeset(sharp, text, MEASURED_SIZE);
  const onOneLine = Math.min(largest, MEASURED_SIZE * Math.min(width / line.width, height / line.height));
  // Pango would break Japanese anywhere, so a text with no space keeps to one line while that is large enough.
  const mayWrap = text.includes(' ') || joinedMeanings(text).length > 1 || onOneLine < smallest;
  const byArea = Math.sqrt((width * height * MEASURED_SIZE) / line.width);
  const floor = Math.max(smallest, onOneLine);
  for (let size = Math.min(largest, byArea); mayWrap && size > floor; size *= 0.94) {
    const set = await typeset(sharp, text, size, undefined, width);
    if (set.width <= width && set.height <= height) return { size, isOneLine: false };
  }
  return onOneLine >= smallest ? { size: onOneLine, isOneLine: true } : undefined;
}

/** Sets a text, cut to its ink. With a `width`, it wraps between words. */
function typeset(
  sharp: Library,
  text: string,
  size: number,
  ink: Rgb = [0, 0, 0],
  width?: number,
): Promise<Pixels> {
  // Pango breaks after a comma only where a space follows, though it may be one of no width.
  const breakable = width ? joinedMeanings(text).join('\u200b') : text;
  const markup = `<span foreground="#${Buffer.from(ink).toString('hex')}">${escaped(breakable)}</span>`;
  const font = `${FONTS} bold ${size.toFixed(1)}`;
  return pixelsFrom(
    sharp({ text: { text: markup, font, dpi: 72, rgba: true, align: 'centre', ...(width && { width }) } }),
  );
}

function inMiddle(set: Pixels, { width, height }: PictureOrder): Pixels {
  const data = new Uint8Array(4 * width * height);
  const [left, top] = [(width - set.width) >> 1, (height - set.height) >> 1];
  for (const row of range(set.height))
    data.set(
      set.data.subarray(4 * row * set.width, 4 * (row + 1) * set.width),
      4 * ((top + row) * width + left),
    );
  return { width, height, data };
}

const outlines = new Map<string, Promise<string>>();

/** A character's size and its top rows, which are the same for every box of hex digits. */
function outlineOf(sharp: Library, character: string): Promise<string> {
  const outline =
    outlines.get(character) ??
    typeset(sharp, character, MEASURED_SIZE).then(
      ({ width, height, data }) => `${width} ${height} ${data.subarray(0, 8 * width)}`,
    );
  outlines.set(character, outline);
  return outline;
}

/** Pango draws a box of hex digits for a character that no font has. */
async function hasFont(sharp: Library, character: string): Promise<boolean> {
  // Any font has all of ASCII, so one letter stands for the rest.
  const own = await outlineOf(sharp, isAscii(character) ? 'a' : character);
  return own !== (await outlineOf(sharp, UNASSIGNED[character.length > 1 ? 'beyond' : 'firstPlane']));
}
