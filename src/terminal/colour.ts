import type { Rgb } from '../pictures/subjects.ts';

/** From 0 to 255, a place in the terminal's palette. `rgb` makes the others. */
export type Colour = number;

/** As chalk counts: none, 16 colours, 256, or all. */
export type ColourLevel = 0 | 1 | 2 | 3;

const RGB = 1 << 24;
/** After its first 16 colours, the palette has a cube of these levels, and then 24 greys. */
const CUBE = { first: 16, levels: [0, 95, 135, 175, 215, 255] };
const GREYS = { first: 232, darkest: 8, step: 10, count: 24 };

export function rgb(red: number, green: number, blue: number): Colour {
  return RGB | (red << 16) | (green << 8) | blue;
}

/** Red, green and blue. The first 16 colours have none, because each terminal chooses its own. */
export function channelsOf(colour: Colour): Rgb {
  if (colour >= RGB) return [(colour >> 16) & 255, (colour >> 8) & 255, colour & 255];
  const grey = GREYS.darkest + GREYS.step * (colour - GREYS.first);
  if (colour >= GREYS.first) return [grey, grey, grey];
  const level = (place: number): number => CUBE.levels[Math.floor((colour - CUBE.first) / place) % 6] ?? 0;
  return [level(36), level(6), level(1)];
}

/** Nearer to a middle grey, which makes a colour recede on a dark window and on a light one. */
export function faded(colour: Colour): Colour {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour).map(fadedChannel);
  return rgb(red, green, blue);
}

export const fadedChannel = (value: number): number => Math.round(128 + (value - 128) * 0.4);

/** The parameters of the escape code that sets a colour. */
export function colourCode(colour: Colour | undefined, asPaper: boolean, level: ColourLevel): string {
  const base = asPaper ? 40 : 30;
  if (colour === undefined) return `${base + 9}`;
  if (colour < 16) return `${base + (colour < 8 ? colour : 52 + colour)}`;
  if (colour >= RGB && level === 3)
    return `${base + 8};2;${(colour >> 16) & 255};${(colour >> 8) & 255};${colour & 255}`;
  return `${base + 8};5;${colour < RGB ? colour : nearestInPalette(colour)}`;
}

const nearest = new Map<Colour, Colour>();

function nearestInPalette(colour: Colour): Colour {
  const known = nearest.get(colour);
  if (known !== undefined) return known;
  const [red, green, blue] = [(colour >> 16) & 255, (colour >> 8) & 255, colour & 255];
  const grey = Math.min(
    GREYS.count - 1,
    Math.max(0, Math.round(((red + green + blue) / 3 - GREYS.darkest) / GREYS.step)),
  );
  const shade = GREYS.darkest + GREYS.step * grey;
  let best = GREYS.first + grey;
  let least = error(shade - red, shade - green, shade - blue);
  // The other candidates are the eight corners of the cube's cell that holds the colour.
  const { levels } = CUBE;
  const lowest = { r: stepBelow(red), g: stepBelow(green), b: stepBelow(blue) };
  for (let corner = 0; corner < 8; corner++) {
    const r = lowest.r + (corner >> 2);
    const g = lowest.g + ((corner >> 1) & 1);
    const b = lowest.b + (corner & 1);
    const own = error((levels[r] ?? 0) - red, (levels[g] ?? 0) - green, (levels[b] ?? 0) - blue);
    if (own >= least) continue;
    least = own;
    best = CUBE.first + 36 * r + 6 * g + b;
  }
  nearest.set(colour, best);
  return best;
}

function stepBelow(value: number): number {
  return Math.min(4, Math.max(0, Math.floor((value - 55) / 40)));
}

/** An error in hue counts for more than one in lightness. Otherwise brown turns grey, and red orange. */
function error(red: number, green: number, blue: number): number {
  const light = red + green + blue;
  return 3 * (red * red + green * green + blue * blue) - 0.75 * light * light;
}
