// Loaded before the command, to report its peak memory in megabytes.
process.on('exit', () => console.error(`peak ${Math.round(process.resourceUsage().maxRSS / 1000)}`));
