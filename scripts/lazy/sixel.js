// Stands in for the encoder of the sixel package in the bundle, and loads it only for a terminal that needs it.
export const sixelEncode = (...args) => require('./sixel.cjs').sixelEncode(...args);
