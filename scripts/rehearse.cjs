// Runs the command as on a terminal until it waits for a key, and adds what V8 compiled to the cache.
const { writeFileSync } = require('node:fs');
const { PassThrough } = require('node:stream');
const { CACHE, start } = require('./bundled.cjs');

const keyboard = Object.assign(new PassThrough(), { isTTY: true });
keyboard.write(process.env.KEYS);
Object.defineProperty(process, 'stdin', { value: keyboard });
process.stdout.isTTY = true;

const script = start();
process.on('exit', () => writeFileSync(CACHE, script.createCachedData()));
