// Builds the command into dist/cli and the library into dist/core.
import { execFileSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const compiler = join(root, 'node_modules/typescript/bin/tsc');

// Output goes to stderr, because under npx stdout belongs to the game.
const node = (...args) => execFileSync(process.execPath, args, { cwd: root, stdio: ['ignore', 2, 2] });

// In a fresh clone, npx and `npm test` get here with nothing installed. The flags undo the settings
// that npx hands down.
if (!existsSync(compiler)) {
  const flags = ['--ignore-scripts', '--include=dev', '--global=false', '--location=project'];
  node(process.env.npm_execpath, 'ci', ...flags, '--prefix', root);
}

rmSync(join(root, 'dist'), { recursive: true, force: true });
node(compiler, '--project', 'src/core');

// A bundle starts several times sooner than loose modules, and splitting leaves unread what a run
// never imports.
const { build } = await import('esbuild');
await build({
  absWorkingDir: root,
  entryPoints: ['src/main.ts'],
  outdir: 'dist/cli',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  banner: {
    js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
  },
});
