/** From 0 to 255, a place in the terminal's palette. `rgb` makes the others. */
export type Colour = number;

/** As chalk counts: none, 16 colours, 256, or all. */
export type ColourLevel = 0 | 1 | 2 | 3;

/** The parameters of the escape code that sets a colour. */
export function colourCode(colour: Colour | undefined, asPaper: boolean): string {
  const base = asPaper ? 40 : 30;
  if (colour === undefined) return `${base + 9}`;
  return colour < 16 ? `${base + (colour < 8 ? colour : 52 + colour)}` : `${base + 8};5;${colour}`;
}
