// Saves V8's bytecode for the functions that a start runs. Bytecode for them all would take longer to load.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Arguments, and keys to press. The flip leaves a game for the home screen to offer. */
const STARTS = [
  [['--plain'], ''],
  [['--players=a,b', '--level=1'], ''],
  [['symbols', '--players=2', '--size=8'], ''],
  [['deck', 'animals', '--players=2', '--no-cheat-sheet'], ' '],
  [['deck', 'words.txt', '--players=2', '--no-cheat-sheet'], ' '],
  [['deck', 'words.txt', '--players=2'], ''],
  [[], ''],
];

/** A start that fails here costs only some speed. */
export async function writeCodeCache(root) {
  const home = mkdtempSync(join(tmpdir(), 'memory-game-'));
  const env = {
    SystemRoot: process.env.SystemRoot,
    MEMORY_GAME_HOME: home,
    LANG: 'C.UTF-8',
    FORCE_COLOR: '3',
  };
  writeFileSync(join(home, 'words.txt'), 'dog = perro\ncat = gato\n');
  for (const [args, KEYS] of STARTS) {
    spawnSync(process.execPath, [join(root, 'scripts/rehearse.cjs'), ...args], {
      cwd: home,
      env: { ...env, KEYS },
      timeout: 20_000,
    });
  }
  await rm(home, { recursive: true, force: true });
}
