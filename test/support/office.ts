// The least that makes a file of Excel's or of Word's.
import { strToU8, zipSync } from 'fflate';

export const zipped = (parts) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(parts).map(([name, part]) => [name, typeof part === 'string' ? strToU8(part) : part]),
      ),
    ),
  );

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A cell is a text, a number, or a number with the style 1 (a date), 2 (a percentage) or 3 (a time). */
export function workbookParts(sheets) {
  const cellOf = (cell, place) => {
    if (typeof cell === 'string') return `<c r="${place}" t="inlineStr"><is><t>${cell}</t></is></c>`;
    const [value, style = 0] = [cell].flat();
    return `<c r="${place}" s="${style}"><v>${value}</v></c>`;
  };
  const rowOf = (cells, row) =>
    `<row r="${row + 1}">${cells.map((cell, column) => cellOf(cell, `${'ABCD'[column]}${row + 1}`)).join('')}</row>`;
  const names = Object.keys(sheets);
  return {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="s" Type="${RELATIONS}/styles" Target="styles.xml"/>${names.map((_, at) => `<Relationship Id="r${at}" Type="${RELATIONS}/worksheet" Target="worksheets/${at}.xml"/>`).join('')}</Relationships>`,
    'xl/styles.xml': `<styleSheet><cellXfs>${[0, 14, 9, 20].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/${at}.xml`,
        `<worksheet><sheetData>${sheets[name].map(rowOf).join('')}</sheetData></worksheet>`,
      ]),
    ),
  };
}

export const workbook = (sheets) => zipped(workbookParts(sheets));

export const paragraphXml = (text) =>
  `<w:p><w:r><w:t>${text.replaceAll('\t', '</w:t><w:tab/><w:t>')}</w:t></w:r></w:p>`;
export const tableXml = (rows) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraphXml(cell)}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;

/** `margins` has the XML of any `header`, `footer` or `footnotes`. */
export function wordFile(body, margins = {}) {
  const part = (root, xml) =>
    `<w:${root} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${xml}</w:${root}>`;
  const parts = { 'word/document.xml': part('document', `<w:body>${body}</w:body>`) };
  let relationships = '';
  for (const [type, xml] of Object.entries(margins)) {
    const inside = type === 'footnotes' ? `<w:footnote w:id="2">${xml}</w:footnote>` : xml;
    parts[`word/${type}.xml`] = part({ header: 'hdr', footer: 'ftr' }[type] ?? type, inside);
    relationships += `<Relationship Id="${type}" Type="${RELATIONS}/${type}" Target="${type}.xml"/>`;
  }
  if (relationships)
    parts['word/_rels/document.xml.rels'] = `<Relationships>${relationships}</Relationships>`;
  return zipped(parts);
}

/** A workbook of one sheet, with these rows and styles as XML. */
export const workbookOfXml = (rows, styles = '') =>
  zipped({
    ...workbookParts({ A: [] }),
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
    'xl/worksheets/0.xml': `<worksheet><sheetData>${rows.map((cells) => `<row>${cells}</row>`).join('')}</sheetData></worksheet>`,
  });
