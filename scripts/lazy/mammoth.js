// Stands in for mammoth in the bundle, and loads it only for a Word file.
export const convertToHtml = (...args) => require('./mammoth.cjs').convertToHtml(...args);
