// Files of every format, in which each piece of text is a word of its own.
import fc from 'fast-check';
import { range } from '../../src/core/grid.ts';
import { paragraphXml, tableXml, wordFile, workbook } from './office.ts';

/** Finds the words that `written` makes. No language has them, so none is taken for a heading. */
export const WORD = /zq[a-z]{3}/g;

const anyBlock = fc.record({
  kind: fc.constantFrom('lines', 'lines', 'table', 'table', 'side-by-side', 'heading', 'prose', 'hashes'),
  rows: fc.integer({ min: 1, max: 7 }),
  width: fc.constantFrom(1, 2, 2, 2, 3, 4),
  hasHeader: fc.boolean(),
  hasGap: fc.boolean(),
  oddity: fc.constantFrom(undefined, undefined, 'media', 'cloze', 'damaged', 'ragged', 'struck'),
  margin: fc.constantFrom(undefined, undefined, undefined, 'header', 'footer', 'footnotes'),
  sign: fc.constantFrom(' = ', ' = ', ' - ', ': ', '\t'),
});

/** What each oddity makes of a row. A struck word is marked by the writers that can strike. */
const ODD_ROWS = {
  media: (row) => row.with(-1, '[sound:bark.mp3]'),
  cloze: (row, word) => row.with(0, `${word()} {{c1::${word()}}}`),
  damaged: (row, word) => row.with(0, `${word()}\ufffd`),
  ragged: (row, word) => [...row.slice(0, 3), word()],
  struck: (row, word) => row.with(-1, `${word()} ~~${word()}~~`),
};
const STRUCK = /~~(\w+)~~/g;

/** A block with its words filled in, as rows of cells. */
function filled(block, word) {
  const { kind, rows, width, hasHeader, hasGap, oddity } = block;
  if (kind === 'heading') return [[word()]];
  if (kind === 'prose') return range(rows).map(() => [`${word()} ${word()} ${word()}.`]);
  if (kind === 'hashes') return range(rows).map(() => [`#${word()}`, word()]);
  const columns = { lines: 2, 'side-by-side': 4 }[kind] ?? width;
  const body = range(rows).map(() => range(columns).map(word));
  if (hasGap) body[0][columns - 1] = '';
  if (oddity) body.push(ODD_ROWS[oddity](body.pop(), word));
  if (kind === 'side-by-side') return [['English', 'Spanish', 'English', 'Spanish'], ...body];
  const header = ['English', 'Spanish', 'Note', 'Level'].slice(0, columns);
  return kind === 'table' && hasHeader ? [header, ...body] : body;
}

const isTable = ({ kind }) => kind === 'table' || kind === 'side-by-side';
const linesOf = ({ cells, sign }) => cells.map((row) => row.join(sign));
const tagged = (name, texts) => texts.map((text) => `<${name}>${text}</${name}>`).join('');

function asMarkdown(block) {
  if (block.kind === 'heading') return `## ${block.cells[0]}`;
  if (block.kind === 'lines') return linesOf(block).join('\n').replace(/^/gm, '- ');
  if (!isTable(block)) return linesOf(block).join('\n');
  const rule = block.cells[0].map(() => '---');
  return block.cells
    .toSpliced(1, 0, rule)
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

function asHtml(block) {
  if (!isTable(block)) return tagged(block.kind === 'heading' ? 'h2' : 'p', linesOf(block));
  const rows = block.cells.map((row, place) => tagged(block.hasHeader && place === 0 ? 'th' : 'td', row));
  return `<table>${tagged('tr', rows)}</table>`;
}

function asWord(block) {
  if (isTable(block)) return tableXml(block.cells);
  const xml = linesOf(block).map(paragraphXml).join('');
  if (block.kind === 'heading')
    return xml.replace('<w:p>', '<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr>');
  return block.hasGap ? xml.replace('<w:r>', '<w:r><w:rPr><w:strike/></w:rPr>') : xml;
}

/** The last of several blocks may stand in a margin. */
function asWordFile(blocks) {
  const withRuns = (block) =>
    asWord(block).replace(STRUCK, '</w:t></w:r><w:r><w:rPr><w:strike/></w:rPr><w:t>$1');
  const [last] = blocks.slice(1).slice(-1);
  if (!last?.margin) return wordFile(blocks.map(withRuns).join(''));
  return wordFile(blocks.slice(0, -1).map(withRuns).join(''), { [last.margin]: withRuns(last) });
}

function asJson({ kind, cells, hasHeader }) {
  if (kind === 'heading') return cells[0][0];
  if (kind === 'lines')
    return Object.fromEntries(
      cells.map(([key, ...values]) => [key, hasHeader || values[1] ? values : values[0]]),
    );
  if (kind !== 'table') return cells;
  return cells.map(([a, b, c, d]) => ({ a, b, more: c && [c], deeper: d && { d } }));
}

const WRITERS = {
  txt: (blocks) => blocks.flatMap(linesOf).join('\n'),
  csv: (blocks) => blocks.flatMap((block) => linesOf({ ...block, sign: ',' })).join('\n'),
  tsv: (blocks) =>
    `#tags column:3\n${blocks.flatMap((block) => linesOf({ ...block, sign: '\t' })).join('\n')}`,
  md: (blocks) => `- - -\n\n${blocks.map(asMarkdown).join('\n\n')}`,
  html: (blocks) =>
    `<html><body>${blocks.map(asHtml).join('\n').replace(STRUCK, '<s>$1</s>')}<table><tr><td>a<td>b</table>`,
  docx: asWordFile,
  xlsx: (blocks) => workbook(Object.fromEntries(blocks.map(({ cells }, place) => [`S${place}`, cells]))),
  json: (blocks) =>
    JSON.stringify(Object.fromEntries(blocks.map((block, place) => [`k${place}`, asJson(block)]))),
};

function written(format, blocks) {
  const words = [];
  const word = () => {
    const letters = [676, 26, 1].map((unit) =>
      String.fromCharCode(97 + (Math.floor(words.length / unit) % 26)),
    );
    words.push(`zq${letters.join('')}`);
    return words.at(-1);
  };
  const all = blocks.map((block) => ({ ...block, cells: filled(block, word) }));
  const wordsIn = (cells) => cells.join().match(WORD) ?? [];
  return {
    name: `list.${format}`,
    bytes: Buffer.from(WRITERS[format](all)),
    words: wordsIn(all.map(({ cells }) => cells)),
  };
}

export const FORMATS = Object.keys(WRITERS);

export const anyFile = (format) =>
  fc.array(anyBlock, { minLength: 1, maxLength: 4 }).map((blocks) => written(format, blocks));
