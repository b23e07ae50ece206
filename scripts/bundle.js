// Bundles the command. What the source reaches through `import()` is not run until then.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, transform } from 'esbuild';

// These libraries build large tables as they load, which takes as long as the rest of start-up.
// A CommonJS stand-in has all the exports of its library. Importing what the others lack fails the build.
const STAND_INS = {
  'fast-string-width': 'width.cjs',
  'fast-wrap-ansi': 'wrap.cjs',
  'string-width': 'table-width.cjs',
  'markdown-it': 'markdown.js',
  'entities/decode': 'entities.js',
  fflate: 'fflate.js',
  mammoth: 'mammoth.js',
  'read-excel-file/universal': 'read-excel-file.js',
  'sixel/lib/Quantizer.js': 'quantizer.js',
  'sixel/lib/SixelEncoder.js': 'sixel.js',
};

// Every start pays for the size of the main bundle, so these get files of their own.
const APART = {
  'markdown-it': './markdown-it.cjs',
  'entities/decode': './entities.cjs',
  fflate: './fflate.cjs',
  mammoth: './mammoth.cjs',
  'read-excel-file/universal': './read-excel-file.cjs',
  // These two also can't run in strict mode, as the main bundle does.
  'sixel/lib/SixelEncoder.js': './sixel.cjs',
  'sixel/lib/Quantizer.js': './quantizer.cjs',
};

const LANGUAGE_NAMES = { source: 'src/lists/language-names.ts', file: './language-names.cjs' };

/** Returns the source files that went into it. */
export async function bundle(root) {
  const standIns = ({ onResolve }) => {
    onResolve({ filter: /\/language-names\.ts$/ }, () => ({ path: LANGUAGE_NAMES.file, external: true }));
    for (const [library, file] of Object.entries(STAND_INS)) {
      const path = join(root, 'scripts/lazy', file);
      onResolve({ filter: new RegExp(`^${library}$`) }, ({ importer }) =>
        importer === path ? undefined : { path },
      );
    }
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
        stdin: { contents: `module.exports = require('${library}');`, resolveDir: root },
        tsconfigRaw: '{}',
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
      external: [...Object.values(APART), '@colors/colors'],
      plugins: [{ name: 'stand-ins', setup: standIns }],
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
