// Plays a few turns of the built game in a pty, and saves its screen for the README.
import { writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { Pty } from '../test/support/pty.ts';
import { KEYS } from '../test/support/screen.ts';
import { toSvg } from './svg.ts';

const game = Pty.game('--players cindy,alan,ben --keep-order --deal HSIS/VGTT/OGVI/OIIH --no-cheat-sheet');
try {
  await game.sees('Cindy starts');
  game.type(['1 1', '4 4', '2 3', '2 4', '1 2', '1 3', '1 2', '1 4', '2 2', KEYS.down].join('\r'));
  await game.sees(/second card.*Space flips/s);
  const picture = new Resvg(toSvg(game.terminal)).render().asPng();
  writeFileSync(new URL('../docs/play.png', import.meta.url), picture);
} finally {
  game.end();
}
