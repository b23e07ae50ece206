// `npm run bench` runs every section; `npm run bench -- start` runs one.

import { cpus } from 'node:os';
import { bots } from './bots.ts';
import { history } from './history.ts';
import { learning } from './learning.ts';
import { lists } from './lists.ts';
import { move } from './move.ts';
import { pictures } from './pictures.ts';
import { start } from './start.ts';

const SECTIONS = { start, move, pictures, lists, history, bots, learning };
const wanted = process.argv.slice(2);

console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const [name, measure] of Object.entries(SECTIONS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  await measure();
}
