// The last release, built in a scratch folder, to measure against.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const RELEASE = '8350e61';

export function releasedCommand(): string {
  const folder = join(tmpdir(), `memory-game-${RELEASE}`);
  if (!existsSync(join(folder, '.git'))) {
    execFileSync('git', ['clone', '--quiet', fileURLToPath(new URL('..', import.meta.url)), folder]);
  }
  if (!existsSync(join(folder, 'dist')))
    execSync(`git checkout --quiet ${RELEASE} && npm ci`, { cwd: folder });
  return join(folder, 'scripts/start.cjs');
}
