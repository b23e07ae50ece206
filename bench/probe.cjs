// Loaded into the game by the benchmarks, to report on it from inside.
const { readFileSync } = require('node:fs');

// On Linux, maxRSS starts at the size of the parent process, and VmHWM does not.
const peakKibibytes = () =>
  process.platform === 'linux'
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1])
    : process.resourceUsage().maxRSS;

process.on('message', () => {
  globalThis.gc();
  process.send({ heap: process.memoryUsage().heapUsed, peak: peakKibibytes() * 1024 });
});

// Without a channel to ask on, it reports once, at the end.
if (!process.send)
  process.on('exit', () => console.error(`peak ${Math.round((peakKibibytes() * 1024) / 1e6)}`));
