// Runs the command as on a terminal until it waits for a key, and adds what V8 compiled to the cache.

const { PassThrough } = require('node:stream');
const { start } = require('./bundled.cjs');

const keyboard = Object.assign(new PassThrough(), { isTTY: true });
keyboard.write(process.env.KEYS);
Object.defineProperty(process, 'stdin', { value: keyboard });
process.stdout.isTTY = true;

process.on('exit', start());
