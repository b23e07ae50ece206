// Loaded into the game to make the reading of a word list last for ever.
const fs = require('node:fs');

const { readFileSync } = fs;
fs.readFileSync = (path, ...rest) => {
  if (!String(path).endsWith('words.txt')) return readFileSync(path, ...rest);
  fs.writeSync(1, 'reading');
  for (;;);
};
