// Loaded into the game by the benchmarks, to report on it from inside.
process.on('message', () => {
  globalThis.gc();
  process.send({ heap: process.memoryUsage().heapUsed, resident: process.memoryUsage.rss() });
});
