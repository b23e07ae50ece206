// Stands in for the quantizer of the sixel package, as sixel.js does for its encoder.
export const reduce = (...args) => require('./quantizer.cjs').reduce(...args);
