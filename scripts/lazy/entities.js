// Stands in for entities/decode in the bundle, and loads it only for a list with HTML in it.
export const decodeHTML = (...args) => require('./entities.cjs').decodeHTML(...args);
