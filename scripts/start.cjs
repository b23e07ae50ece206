#!/usr/bin/env node
const { existsSync } = require('node:fs');
const { BUNDLE, start } = require('./bundled.cjs');

// npx builds a folder only the first time it sees it, so a new clone in an old place must build itself.
if (!existsSync(BUNDLE)) {
  const { spawnSync } = require('node:child_process');
  const build = spawnSync(process.execPath, [`${__dirname}/build.js`], { stdio: ['ignore', 2, 2] });
  if (build.status !== 0) process.exit(1);
}
start();
