// Stands in for fast-wrap-ansi in the bundle, and loads it only for text that needs it.
const widthOf = require('./width.cjs');

exports.wrapAnsi = (text, columns, options) => {
  const staysAsItIs = options?.trim === false && !text.includes('\n') && widthOf(text) <= columns;
  return staysAsItIs ? text : require('fast-wrap-ansi').wrapAnsi(text, columns, options);
};
