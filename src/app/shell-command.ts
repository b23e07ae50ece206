import { readFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { shellWord } from '../text/phrases.ts';
import { printable } from '../text/safe.ts';
import type { Host } from '../ui/terminal/host.ts';

const NAME = 'memory-game';

/**
 * What these players type to start the game. The package is not published, so `npx memory-game` is
 * right only inside a clone or a project that installed it. Anywhere else it would fetch a stranger's.
 */
export function commandName({ env, root, cwd }: Host): string {
  if (env.npm_command !== 'exec') return NAME;
  const project = basename(dirname(root)) === 'node_modules' ? dirname(dirname(root)) : root;
  if (`${cwd}${sep}`.startsWith(`${project}${sep}`)) return `npx ${NAME}`;
  const source = basename(dirname(project)) === '_npx' ? sourceFetchedInto(project) : undefined;
  return printable(
    source ? `npx ${shellWord(source)}` : `node ${shellWord(join(root, 'scripts/start.cjs'))}`,
  );
}

/** npx keeps a git address in the manifest of its own folder. */
function sourceFetchedInto(project: string): string | undefined {
  try {
    const source = String(JSON.parse(readFileSync(join(project, 'package.json'), 'utf8')).dependencies[NAME]);
    return /^(git|https?:)/.test(source) ? source : undefined;
  } catch {
    return undefined;
  }
}
