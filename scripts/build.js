// Builds the command and the library into dist/.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeCodeCache } from './code-cache.js';
import { writeEmoji } from './emoji.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const compiler = join(root, 'node_modules/typescript/bin/tsc');

function stop(message) {
  console.error(`memory-game: ${message}`);
  process.exit(1);
}

// Output goes to stderr, because under npx stdout belongs to the game.
const runNode = (...args) =>
  spawnSync(process.execPath, args, { cwd: root, stdio: ['ignore', 2, 2] }).status === 0;

// In a fresh clone, npx and `npm test` get here with nothing installed. The flags undo the settings
// that npx hands down.
if (!existsSync(compiler)) {
  const npm = process.env.npm_execpath ?? '';
  const flags = ['--ignore-scripts', '--include=dev', '--global=false', '--location=project'];
  if (basename(npm) !== 'npm-cli.js' || !runNode(npm, 'ci', ...flags, '--prefix', root)) {
    stop(`its build tools are not installed; run npm ci in ${root}`);
  }
}

// Unlike `rmSync`, this works on every Windows path in Node 24.
await rm(join(root, 'dist'), { recursive: true, force: true });
if (!runNode(compiler, '--project', 'src/core')) stop('the library did not compile');
writeEmoji(root);

// Imported only now, because they need what was just installed.
const { bundle } = await import('./bundle.js');
const { writeNotices } = await import('./notices.js');
writeNotices(root, await bundle(root));
await writeCodeCache(root);
