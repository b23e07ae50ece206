// Builds the command into dist/memory-game.cjs and the library into dist/core.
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

// These libraries build Unicode tables as they load, which takes as long as the rest of start-up.
const lazyUnicode = {
  name: 'lazy-unicode',
  setup({ onResolve }) {
    const standIn = (file) => {
      const path = join(root, 'scripts/lazy', file);
      return ({ importer }) => (importer === path ? undefined : { path });
    };
    onResolve({ filter: /^(fast-)?string-width$/ }, standIn('width.cjs'));
    onResolve({ filter: /^fast-wrap-ansi$/ }, standIn('wrap.cjs'));
  },
};

// CommonJS bundles start several times sooner than loose modules, and sooner than an ES module.
const { build } = await import('esbuild');
const bundle = (options) =>
  build({
    absWorkingDir: root,
    bundle: true,
    format: 'cjs',
    minify: true,
    platform: 'node',
    target: 'node20',
    plugins: [lazyUnicode],
    // Turns such patterns into `new RegExp`, which V8 does not compile until that line runs.
    supported: { 'regexp-unicode-property-escapes': false },
    ...options,
  });

// Every start pays for reading the main bundle, so libraries that only some runs need stay out of it.
// These two get bundles of their own, with just the exports named here.
const late = [
  { library: '@inquirer/prompts', names: 'input', file: './inquirer.cjs' },
  { library: 'atomically', names: 'writeFileSync', file: './atomically.cjs' },
];
for (const { library, names, file } of late) {
  const stdin = { contents: `export { ${names} } from '${library}';`, resolveDir: root };
  await bundle({ stdin, outfile: join('dist', file) });
}
await bundle({
  entryPoints: ['src/main.ts'],
  outfile: 'dist/memory-game.cjs',
  alias: Object.fromEntries(late.map(({ library, file }) => [library, file])),
  external: [...late.map(({ file }) => file), 'csv-parse', 'entities', '@colors/colors'],
});
