// Stands in for read-excel-file in the bundle, and loads it only for a workbook.
export default function readWorkbook(...args) {
  const library = require('./read-excel-file.cjs');
  return (library.default ?? library)(...args);
}
