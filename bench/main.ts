// `npm run bench` runs every section; `npm run bench -- plain` runs one.

import { cpus } from 'node:os';
import { bots } from './bots.ts';
import { decks } from './decks.ts';
import { learning } from './learning.ts';
import { live } from './live.ts';
import { pictures } from './pictures.ts';
import { plain } from './plain.ts';
import { saves } from './saves.ts';
import { start } from './start.ts';

const SECTIONS = { start, plain, live, pictures, bots, saves, learning, decks };
const wanted = process.argv.slice(2);

console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const [name, measure] of Object.entries(SECTIONS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  await measure();
}
