#!/usr/bin/env node
// npx builds a folder only the first time it sees it, so a new clone in an old place must build itself.
if (!require('node:fs').existsSync(`${__dirname}/../dist/memory-game.cjs`)) {
  require('node:child_process').execFileSync(process.execPath, [`${__dirname}/build.js`], {
    stdio: ['ignore', 2, 2],
  });
}
require('../dist/memory-game.cjs');
