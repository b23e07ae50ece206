// Runs the bundle. With the bytecode that the build saved, compiling it takes almost no time.
const { readFileSync, writeFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { join } = require('node:path');
const { Script } = require('node:vm');
const { crc32 } = require('node:zlib');

const DIST = join(__dirname, '../dist');
const BUNDLE = join(DIST, 'memory-game.cjs');
// Bytecode suits only the Node that made it. Any other compiles the bundle as usual.
const NODE = `node-${process.versions.node}-${process.platform}-${process.arch}`;
const CACHE = join(DIST, `${NODE}.cache`);

// V8 runs damaged or outdated bytecode without checking it, so the cache starts with a checksum of both files.
const CHECKSUM_BYTES = 8;
const checksumOf = (bundle, bytecode) => BigInt(crc32(bytecode, crc32(bundle)));

function validBytecode(bundle) {
  try {
    const cache = readFileSync(CACHE);
    const bytecode = cache.subarray(CHECKSUM_BYTES);
    return cache.readBigUInt64LE(0) === checksumOf(bundle, bytecode) ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

/** Returns a function that saves the bytecode of all that has run so far. */
function start() {
  const bundle = readFileSync(BUNDLE);
  // The bundle is all ASCII, which is several times quicker to read as Latin-1.
  const script = new Script(bundle.toString('latin1'), {
    filename: BUNDLE,
    cachedData: validBytecode(bundle),
  });
  script.runInThisContext()(createRequire(BUNDLE), DIST);
  return () => {
    const bytecode = script.createCachedData();
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    checksum.writeBigUInt64LE(checksumOf(bundle, bytecode));
    writeFileSync(CACHE, Buffer.concat([checksum, bytecode]));
  };
}

module.exports = { BUNDLE, start };
