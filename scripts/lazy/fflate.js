// Stands in for fflate in the bundle, and loads it only for a packed file.
export const unzipSync = (...args) => require('./fflate.cjs').unzipSync(...args);
export const zipSync = (...args) => require('./fflate.cjs').zipSync(...args);
