// Runs the bundle. With the bytecode that the build saved, compiling it takes almost no time.
const { existsSync, readFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { join } = require('node:path');
const { Script } = require('node:vm');

const DIST = join(__dirname, '../dist');
const BUNDLE = join(DIST, 'memory-game.cjs');
// Bytecode suits only the Node that made it. Any other compiles the bundle as usual.
const CACHE = join(DIST, `node-${process.versions.node}-${process.platform}-${process.arch}.cache`);

function start() {
  const source = `(function (require, __dirname) {${readFileSync(BUNDLE, 'utf8')}\n})`;
  const cachedData = existsSync(CACHE) ? readFileSync(CACHE) : undefined;
  const script = new Script(source, { filename: BUNDLE, cachedData });
  script.runInThisContext()(createRequire(BUNDLE), DIST);
  return script;
}

module.exports = { BUNDLE, CACHE, start };
