// Compiles the bundle. With the bytecode that the build saved, that takes almost no time.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const DIST = join(__dirname, '../dist');
const BUNDLE = join(DIST, 'memory-game.cjs');
// Bytecode suits only the Node that made it. Any other compiles the bundle as usual.
const CACHE = join(DIST, `node-${process.versions.node}-${process.platform}-${process.arch}.cache`);

function compile(cachedData) {
  const source = `(function (require, __dirname) {${readFileSync(BUNDLE, 'utf8')}\n})`;
  return new Script(source, { filename: BUNDLE, cachedData });
}

module.exports = { DIST, BUNDLE, CACHE, compile };
