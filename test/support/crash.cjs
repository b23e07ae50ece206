// Loaded into the game to give it an internal error on demand.
process.on('SIGURG', () => {
  throw new Error('on purpose');
});
