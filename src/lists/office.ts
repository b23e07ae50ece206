// Excel's and Word's files, which are both zip archives of XML.
import { unzipSync, zipSync } from 'fflate';
import { convertToHtml } from 'mammoth';
import readWorkbook from 'read-excel-file/universal';
import { DeckFault, otherFormat } from '../decks/fault.ts';
import { printable } from '../text/safe.ts';
import { filledCells, MOST_CELLS, MOST_COLUMNS, type NamedSheet } from './sheet.ts';
import { formOfHtml, htmlTables, joinedTables, textInHtml } from './tables.ts';

type OfficeContents = { readonly bytes: Buffer } | { readonly sheets: readonly NamedSheet[] };
type Parts = Record<string, Uint8Array>;

/** The libraries need many times as much memory as the XML that they read, and Word's the most. */
const UNPACKED_MEGABYTES = { workbook: 16, document: 3 };
const MOST_WORD_ELEMENTS = 120_000;
/** Excel counts days from here, so a time of day by itself falls on this date. */
const DAY_ZERO = '1899-12-30';

export async function officeContents(bytes: Buffer): Promise<OfficeContents> {
  try {
    const sizes = new Map<string, number>();
    unzipSync(bytes, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
    const has = (pattern: RegExp): boolean => [...sizes.keys()].some((name) => pattern.test(name));
    if (has(/^xl\/workbook\.xml$/))
      return await workbookContents(unpacked(bytes, sizes, UNPACKED_MEGABYTES.workbook));
    if (has(/^word\/document\d*\.xml$/))
      return await documentContents(unpacked(bytes, sizes, UNPACKED_MEGABYTES.document));
    if (has(/^collection\.anki/)) throw otherFormat('anki');
    throw otherFormat(has(/^content\.xml$/) ? 'openDocument' : has(/\.iwa$/) ? 'apple' : 'archive');
  } catch (error) {
    throw error instanceof DeckFault ? error : new DeckFault((words) => words.damaged);
  }
}

/** Only the XML, without any pictures. A part never grows past the size that it declares, even if that is a lie. */
function unpacked(bytes: Buffer, sizes: ReadonlyMap<string, number>, megabytes: number): Parts {
  const isXml = (name: string): boolean => /\.(xml|rels)$/.test(name);
  const total = [...sizes].reduce((sum, [name, size]) => sum + (isXml(name) ? size : 0), 0);
  if (total > megabytes * 2 ** 20) throw new DeckFault((words) => words.tooLargeUnpacked(megabytes));
  const left = new Map(sizes);
  return unzipSync(bytes, {
    filter: ({ name, originalSize }) => isXml(name) && sizes.get(name) === originalSize && left.delete(name),
  });
}

const textOf = (part: Uint8Array = new Uint8Array()): string => Buffer.from(part).toString();
const repacked = (parts: Parts): Uint8Array<ArrayBuffer> => zipSync(parts, { level: 0 });

async function workbookContents(parts: Parts): Promise<OfficeContents> {
  const percentStyles = percentStylesIn(textOf(parts['xl/styles.xml']));
  let cells = 0;
  for (const name of Object.keys(parts).filter((name) => name.startsWith('xl/worksheets/'))) {
    const xml = textOf(parts[name]);
    cells += cellsSpannedBy(xml);
    if (percentStyles.length > 0) parts[name] = Buffer.from(withPercentsAsText(xml, percentStyles));
  }
  if (cells > MOST_CELLS) throw new DeckFault((words) => words.tooManyCells);

  const sheets = (await readWorkbook(repacked(parts).buffer)).map(({ sheet, data }): NamedSheet => {
    const rows = data.map((values, index) => ({
      line: index + 1,
      cells: values.slice(0, MOST_COLUMNS).map(asShown),
    }));
    return { name: printable(sheet), rows, form: 'cells', split: { by: 'cells' } };
  });
  return { sheets };
}

/** The library makes room for every cell up to the furthest row and column, however few of them hold anything. */
function cellsSpannedBy(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters = '', number] of xml.matchAll(/\br=["']([A-Za-z]*)(\d+)/g)) {
    rows = Math.max(rows, Number(number));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

/** The library gives 25% as 0.25, and not its format. These are the numbers of the styles that show a percentage. */
function percentStylesIn(styles: string): string[] {
  const own = [...styles.matchAll(/<numFmt numFmtId="(\d+)" formatCode="[0#.,]+ ?%"/g)].map(([, id]) => id);
  const formats = /<cellXfs.*?<\/cellXfs>/s.exec(styles)?.[0].match(/<xf\b[^<>]*>/g) ?? [];
  return formats.flatMap((format, style) =>
    ['9', '10', ...own].includes(/numFmtId="(\d+)"/.exec(format)?.[1]) ? String(style) : [],
  );
}

function withPercentsAsText(xml: string, percentStyles: readonly string[]): string {
  const numberCell = /<c r="(\w+)" s="(\d+)"(?: t="n")?>(?:<f\b[^<>]*(?:\/>|>[^<>]*<\/f>))?<v>([^<>]*)<\/v>/g;
  return xml.replace(numberCell, (cell, place, style, value) =>
    percentStyles.includes(style) ? `<c r="${place}" t="str"><v>${asShown(100 * value)}%</v>` : cell,
  );
}

/** Excel shows 15 digits, which hides the error in a sum such as 0.1 + 0.2. A date is written year first. */
function asShown(value: unknown): string {
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  if (typeof value === 'boolean') return String(value).toUpperCase();
  if (!(value instanceof Date)) return String(value ?? '');
  const [day, time = ''] = (new Date(Math.round(value.getTime() / 1000) * 1000).toJSON() ?? '').split('T');
  const clock = time.slice(0, 8).replace(/:00$/, '');
  return day === DAY_ZERO ? clock : clock === '00:00' ? `${day}` : `${day} ${clock}`;
}

/** A document's tables, or else its paragraphs as typed lines. */
async function documentContents(parts: Parts): Promise<OfficeContents> {
  const elements = Object.values(parts).reduce((count, part) => count + textOf(part).split(/<\w/).length, 0);
  if (elements > MOST_WORD_ELEMENTS) throw new DeckFault((words) => words.tooManyCells);
  // Pictures were not unpacked, so they are turned into nothing.
  const withoutPictures = Object.assign(async () => [], { __mammothBrand: 'ImageConverter' as const });
  const { value: html } = await convertToHtml(
    { buffer: Buffer.from(repacked(parts)) },
    { convertImage: withoutPictures, ignoreEmptyParagraphs: false },
  );
  const tables = htmlTables(html).filter(
    (rows) => rows.filter((row) => filledCells(row).length > 1).length > 1,
  );
  if (tables.length > 0) return { sheets: [joinedTables(tables, formOfHtml(html))] };
  return { bytes: Buffer.from(textInHtml(html, '\n')) };
}
