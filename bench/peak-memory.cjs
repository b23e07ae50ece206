// Loaded before the command, to report its peak memory in megabytes.
const { readFileSync } = require('node:fs');

// On Linux, maxRSS starts at the size of the parent process, and VmHWM does not.
const peakKibibytes = () =>
  process.platform === 'linux'
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1])
    : process.resourceUsage().maxRSS;

process.on('exit', () => console.error(`peak ${Math.round((peakKibibytes() * 1024) / 1e6)}`));
