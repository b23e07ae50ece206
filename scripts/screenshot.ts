// Plays a few turns of the built game in a pty, and saves its screen for the README.
import { writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { Resvg } from '@resvg/resvg-js';
import { Pty } from '../test/support/pty.ts';
import { toSvg } from './svg.ts';

const game = Pty.game('deck animals --players mia,dad --seed 1 --no-cheat-sheet', {
  env: { TERM: 'xterm-256color', COLORTERM: 'truecolor' },
});
try {
  await game.sees('Mia starts');
  game.type(['1 1', '3 4', '2 1', '3 1', '3 3', '4 3', '2 2', '2 3', '4 1', '1 2', ''].join('\r'));
  await game.sees('No match for Dad');
  await setTimeout(1000);
  const picture = new Resvg(toSvg(game.terminal)).render().asPng();
  writeFileSync(new URL('../docs/play.png', import.meta.url), picture);
} finally {
  game.end();
}
