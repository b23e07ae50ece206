// Stands in for fast-string-width in the bundle, and loads it only for text that needs it.

// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with Escape
const COLOUR_CODES = /\x1b\[[\d;]*m/g;
const ONE_COLUMN_EACH = /^[ -~\u00b7\u2026\u2713\u2500-\u25c4]*$/;

module.exports = (text, options) => {
  const bare = text.replace(COLOUR_CODES, '');
  return ONE_COLUMN_EACH.test(bare) ? bare.length : require('fast-string-width').default(text, options);
};
