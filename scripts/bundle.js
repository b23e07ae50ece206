// Bundles the command. What the source reaches through `import()` is not run until then.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, transform } from 'esbuild';

// Every start pays for the size of the main bundle, so these libraries get files of their own. Each is required by a
// module that is reached through `import()`. Those that every list needs stay in, where the bytecode cache covers them.
// The sixel package also can't run in strict mode, as the main bundle does.
const APART = {
  'markdown-it': './markdown-it.cjs',
  fflate: './fflate.cjs',
  numfmt: './numfmt.cjs',
  'jsonc-parser': './jsonc-parser.cjs',
  'sixel/lib/SixelEncoder.js': './sixel.cjs',
  'sixel/lib/Quantizer.js': './quantizer.cjs',
};

// This library builds its Unicode patterns as it loads, and most starts never call it.
const LOADED_ON_FIRST_CALL = 'fast-string-width';

// The tables of East Asian code pages are a fifth of the bundle. Their library requires them only when it needs them.
const CODE_PAGE_TABLES = 'multi-byte.encodings.json';

const LANGUAGE_NAMES = { source: 'src/lists/guess/language-names.ts', file: './language-names.cjs' };

/** Returns the source files that went into it. */
export async function bundle(root) {
  const keepApart = ({ onResolve, onLoad }) => {
    onResolve({ filter: new RegExp(`^${LOADED_ON_FIRST_CALL}$`) }, ({ path, namespace }) =>
      namespace === 'file' ? { path, namespace: 'first-call' } : undefined,
    );
    onLoad({ filter: /./, namespace: 'first-call' }, ({ path }) => ({
      contents: `export default (...args) => require('${path}').default(...args);`,
      resolveDir: root,
    }));
    onResolve({ filter: new RegExp(`/${CODE_PAGE_TABLES}$`) }, ({ path, resolveDir }) => {
      mkdirSync(join(root, 'dist'), { recursive: true });
      copyFileSync(join(resolveDir, path), join(root, 'dist', CODE_PAGE_TABLES));
      return { path: `./${CODE_PAGE_TABLES}`, external: true };
    });
    onResolve({ filter: /\/language-names\.ts$/ }, () => ({ path: LANGUAGE_NAMES.file, external: true }));
    onResolve({ filter: /^[^.]/ }, ({ path, importer }) =>
      APART[path] && !importer.includes('node_modules') ? { path: APART[path], external: true } : undefined,
    );
  };
  // A CommonJS bundle starts several times sooner than loose modules, and sooner than an ES module.
  const bundleOf = (file, options) =>
    build({
      absWorkingDir: root,
      outfile: join('dist', file),
      bundle: true,
      format: 'cjs',
      minify: true,
      metafile: true,
      platform: 'node',
      target: 'node20',
      // Turns such patterns into `new RegExp`, which V8 does not compile until that line runs.
      // A script that runs from cached bytecode has no `import()`, so that becomes `require`.
      supported: { 'regexp-unicode-property-escapes': false, 'dynamic-import': false },
      ...options,
    });

  const results = await Promise.all([
    ...Object.entries(APART).map(([library, file]) =>
      bundleOf(file, {
        stdin: {
          contents: `const library = require('${library}'); module.exports = library.__esModule && library.default || library;`,
          resolveDir: root,
        },
        tsconfigRaw: '{}',
        // The main file of jsonc-parser hides what it requires from a bundler.
        mainFields: ['module', 'main'],
      }),
    ),
    // sharp has native code, so it can't be bundled. It is the package's one dependency, and an optional one.
    bundleOf('painter.cjs', {
      entryPoints: ['src/pictures/painter-process.ts'],
      define: { 'import.meta.dirname': '__dirname' },
      external: ['sharp'],
    }),
    bundleOf('memory-game.cjs', {
      entryPoints: ['src/main.ts'],
      define: { 'import.meta.dirname': '__dirname' },
      external: ['@colors/colors'],
      plugins: [{ name: 'keep-apart', setup: keepApart }],
    }),
  ]);
  wrapAsFunction(join(root, 'dist/memory-game.cjs'));
  await writeExportsOf(join(root, LANGUAGE_NAMES.source), join(root, 'dist', LANGUAGE_NAMES.file));
  return results
    .flatMap(({ metafile }) => Object.values(metafile.outputs))
    .flatMap(({ inputs }) => Object.keys(inputs));
}

/** Makes the bundle the function that `bundled.cjs` calls. esbuild escapes all that is not ASCII, except in patterns. */
function wrapAsFunction(file) {
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const code = readFileSync(file, 'utf8').replace(/[\u0080-\uffff]/g, escaped);
  writeFileSync(file, `(function (require, __dirname) {${code}\n})`);
}

/** Runs a module now, so that no start has to. */
async function writeExportsOf(source, file) {
  const { code } = await transform(readFileSync(source, 'utf8'), { loader: 'ts' });
  const exports = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  writeFileSync(file, `module.exports = ${JSON.stringify(exports)};`);
}
