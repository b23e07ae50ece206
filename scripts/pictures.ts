// Draws the built-in pictures as terminal cells. `src/ui/live/cards/pictures.ts` reads what this writes.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Resvg } from '@resvg/resvg-js';
import { range } from '../src/core/grid.ts';
import { PICTURE_NAMES } from '../src/decks/built-in.ts';
import { PICTURE_SIZES, SHAPES } from '../src/ui/live/cards/pictures.ts';
import { channelsOf } from '../src/ui/terminal/colour.ts';
import { blocksOf } from './blocks.ts';

/** Square samples in one cell. */
const CELL = { width: 4, height: 8 };
const SAMPLES = range(CELL.width * CELL.height);
/** Pale, and from the 256-colour palette, so that they look the same at both depths. */
const PAPERS = [153, 223, 194, 225, 230, 189];
const NO_FONTS = { font: { loadSystemFonts: false } };

const iconFile = (name) =>
  JSON.parse(
    readFileSync(
      createRequire(import.meta.url).resolve(`@iconify-json/fluent-emoji-flat/${name}.json`),
      'utf8',
    ),
  );
const [characters, { icons, aliases }] = [iconFile('chars'), iconFile('icons')];

const channelOf = (sample, channel) => (sample >> (8 * channel)) & 255;

const isInside = (shape) => (at) => {
  const [x, y] = [((at % CELL.width) + 0.5) / CELL.width, (Math.floor(at / CELL.width) + 0.5) / CELL.height];
  return blocksOf(shape).some(
    ([left, top, width, height]) => x > left && x < left + width && y > top && y < top + height,
  );
};
const SPLITS = [...SHAPES].map((shape) => ({
  inside: SAMPLES.filter(isInside(shape)),
  outside: SAMPLES.filter((at) => !isInside(shape)(at)),
}));

/** A function from a size in samples to RGBA, with the colours already multiplied by their alpha. */
function rendererFor(emoji) {
  const name = characters[emoji.codePointAt(0).toString(16)];
  const { body } = icons[name] ?? icons[aliases[name].parent];
  const svg = (attributes) => `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`;
  const box = new Resvg(svg('viewBox="0 0 32 32"'), NO_FONTS).getBBox();
  return (width, height, margin) => {
    const edge = margin * Math.max(box.width, box.height);
    const view = [box.x - edge, box.y - edge, box.width + 2 * edge, box.height + 2 * edge].join(' ');
    return new Resvg(svg(`width="${width}" height="${height}" viewBox="${view}"`), NO_FONTS).render().pixels;
  };
}

/** Of the papers that the picture's outline stands out from, pictures take different ones in turn. */
function paperFor(render, turn) {
  const side = 48;
  const pixels = render(side, side, 0.05);
  const isSolid = (at) => pixels[4 * at + 3] > 250;
  const outline = range(side * side).filter(
    (at) => isSolid(at) && ![-2, 2, -2 * side, 2 * side].every((step) => isSolid(at + step)),
  );
  const scores = PAPERS.map((paper) => {
    const channels = channelsOf(paper);
    const distances = outline.map((at) =>
      Math.hypot(...channels.map((value, channel) => value - pixels[4 * at + channel])),
    );
    return distances.sort((a, b) => a - b)[Math.floor(distances.length / 5)];
  });
  const good = PAPERS.filter((_, index) => scores[index] >= Math.min(110, 0.9 * Math.max(...scores)));
  return good[turn % good.length];
}

/** The shape whose two average colours come closest to the cell, as it looks on its paper. */
function cellBytes(samples, paper) {
  if (samples.every((sample) => sample === samples[0]))
    return [0, ...average([samples[0]]), ...average([samples[0]])];
  // The error is least where the squared sums are greatest.
  const fits = SPLITS.map(() => 0);
  paper.forEach((under, channel) => {
    const seen = samples.map(
      (sample) => channelOf(sample, channel) + under * (1 - channelOf(sample, 3) / 255),
    );
    const total = seen.reduce((sum, value) => sum + value);
    SPLITS.forEach(({ inside, outside }, shape) => {
      let sum = 0;
      for (const at of inside) sum += seen[at];
      fits[shape] += sum ** 2 / inside.length + (total - sum) ** 2 / outside.length;
    });
  });
  const best = fits.indexOf(Math.max(...fits));
  const { inside, outside } = SPLITS[best];
  return [best, ...average(inside.map((at) => samples[at])), ...average(outside.map((at) => samples[at]))];
}

/** The art is flat, so a colour counts for more the commoner it is. A plain average would look blurred. */
function average(samples) {
  const sums = [0, 0, 0, 0];
  let total = 0;
  for (const sample of samples) {
    let weight = 0;
    for (const other of samples) if (other === sample) weight++;
    for (let channel = 0; channel < 4; channel++) sums[channel] += weight * channelOf(sample, channel);
    total += weight;
  }
  return sums.map((sum, channel) => Math.round(channel < 3 ? (255 * sum) / (sums[3] || 1) : sum / total));
}

function pictureBytes({ render, paper }, lines) {
  const [width, height] = [2 * lines * CELL.width, lines * CELL.height - CELL.height / 2];
  const pixels = render(width, height, lines < 7 ? 0.01 : 0.06);
  const under = channelsOf(paper);
  const cells = range(2 * lines * lines).map((cell) => {
    const [column, line] = [cell % (2 * lines), Math.floor(cell / (2 * lines))];
    const corner = line * CELL.height * width + column * CELL.width;
    const sampleAt = (at) =>
      pixels.readInt32LE(4 * (corner + Math.floor(at / CELL.width) * width + (at % CELL.width)));
    if (line < lines - 1) return Buffer.from(cellBytes(SAMPLES.map(sampleAt), under));
    // The lower half of the last line is the gap under the card, so the upper half has one colour.
    return Buffer.from([
      SHAPES.indexOf('▀'),
      ...average(SAMPLES.slice(0, SAMPLES.length / 2).map(sampleAt)),
      0,
      0,
      0,
      0,
    ]);
  });
  return Buffer.concat([Buffer.from([paper]), ...cells]);
}

const pictures = [...PICTURE_NAMES.keys()]
  .map(rendererFor)
  .map((render, turn) => ({ render, paper: paperFor(render, turn) }));
const folder = new URL('../dist/pictures/', import.meta.url);
mkdirSync(folder, { recursive: true });
for (const lines of PICTURE_SIZES) {
  writeFileSync(
    new URL(`${lines}.bin`, folder),
    Buffer.concat(pictures.map((picture) => pictureBytes(picture, lines))),
  );
}
