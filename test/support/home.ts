import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { temporaryFolder } from './command.ts';

/** An empty folder that lasts for one test. */
export function freshHome() {
  const path = temporaryFolder();
  onTestFinished(() => rmSync(path, { recursive: true, force: true, maxRetries: 3 }));
  const files = () =>
    readdirSync(path, { recursive: true })
      .filter((name) => name.endsWith('.json') && !name.endsWith('preferences.json'))
      .sort()
      .map((name) => join(path, name));
  return {
    path,
    env: { MEMORY_GAME_HOME: path },
    files,
    games: () => files().map((file) => JSON.parse(readFileSync(file, 'utf8'))),
    write(name, content) {
      mkdirSync(dirname(join(path, name)), { recursive: true });
      writeFileSync(join(path, name), content);
      return join(path, name);
    },
  };
}
