// Finds the pairs among a deck's rows.
import { quoted } from '../../text/safe.ts';
import { faceFault, type Pair } from '../faces.ts';
import { DeckFault } from '../fault.ts';
import { isComment, type Row, type Sheet } from './rows.ts';

const HEADER = /^(front\tback|terms?\tdefinitions?|questions?\tanswers?)$/i;

export interface FoundPairs {
  readonly pairs: readonly Pair[];
  /** How many lines of each kind were left out, by the kind's name. */
  readonly skipped: Readonly<Record<string, number>>;
  /** The line of a pair that looks like a header, but has pairs above it. */
  readonly headerLike?: number;
}

export function findPairs(sheet: Sheet, separator: string): FoundPairs {
  // A spreadsheet puts quotes round a comment that has a comma in it.
  const rows = sheet.rows.filter(({ cells }) => cells.length > 1 || !isComment(cells[0]?.text ?? ''));
  const firstWide = rows.findIndex(({ cells }) => cells.length > 1);
  const header = rows[firstWide] && isHeader(rows[firstWide]) ? rows[firstWide] : undefined;
  const body = header ? rows.slice(firstWide + 1) : rows;

  const used = new Set((header ? [header] : body).flatMap(({ cells }) => cells.map(({ column }) => column)));
  const [front = 0, back] = [...used].sort((a, b) => a - b);
  // An equals sign promises a second side, whereas a comma may just start an empty column.
  const sides = back === undefined && separator !== '=' ? [front] : [front, back ?? front + 1];

  const pairs = new Map<string, Pair>();
  for (const row of body) {
    const pair = pairIn(row, sides);
    const key = [pair.front, pair.back].sort().join('\n');
    if (!pairs.has(key)) pairs.set(key, pair);
  }
  return {
    pairs: [...pairs.values()],
    skipped: {
      'title line': header ? firstWide : 0,
      'header row': header ? 1 : 0,
      comment: sheet.comments + sheet.rows.length - rows.length,
      'empty row': sheet.emptyRows,
      'repeated pair': body.length - pairs.size,
    },
    headerLike: body.find(isHeader)?.line,
  };
}

function isHeader({ cells: [first, second] }: Row): boolean {
  return HEADER.test(`${first?.text}\t${second?.text}`) || HEADER.test(`${second?.text}\t${first?.text}`);
}

function pairIn({ line, cells }: Row, sides: readonly number[]): Pair {
  const extra = cells.find(({ column }) => !sides.includes(column));
  if (extra) {
    const advice = 'remove it, or put quotes round a side that holds the separator';
    throw new DeckFault(`a third column of text, ${quoted(extra.text)}; ${advice}`, line);
  }
  const [front = '', back = front] = cells.map(({ text }) => text);
  if (cells.length < sides.length) {
    throw new DeckFault(`half a pair, ${quoted(front)}; add its other side, or start the line with #`, line);
  }
  for (const face of [front, back]) {
    const fault = faceFault(face);
    if (fault) throw new DeckFault(`the side ${quoted(face)} ${fault}`, line);
  }
  return { front: front.normalize(), back: back.normalize() };
}
