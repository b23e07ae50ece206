// Whether a table's first row is a pair, or names its columns.

import {
  filledCells,
  hasTwoCells,
  MOST_COLUMNS,
  type Row,
  repeatsItself,
  sampleOf,
  shareOf,
  type Table,
} from '../table.ts';
import { headingWordOf } from './heading-words.ts';

/** One way to read the top of a table, with its points for the score. */
export interface HeaderChoice {
  readonly hasHeader: boolean;
  /** The place of the row in question. Whatever is above a header is a title. */
  readonly at: number;
  readonly points: number;
}

const FLASH_CARD_HEADER = /^(front\tback|terms?\tdefinitions?|questions?\tanswers?)$/i;

/** How far the evidence leans towards a header, in points. */
const LEANING = { header: 20, probablyHeader: 1, probablyPair: -3, pair: -20 };

export function isFlashCardHeader(row: Row): boolean {
  if (!row.cells.some((cell) => /^(front|terms?|questions?)$/i.test(cell))) return false;
  const [first, second] = filledCells(row);
  return FLASH_CARD_HEADER.test(`${first}\t${second}`) || FLASH_CARD_HEADER.test(`${second}\t${first}`);
}

/** With a header, and without. The likelier costs no points, so that a header never decides between layouts. */
export function headerChoices({ rows, form, names }: Table): HeaderChoice[] {
  const first = form === 'items' || form === 'table' ? 0 : rows.findIndex(hasTwoCells);
  const [row, next] = rows.slice(Math.max(0, first));
  // A title may hold the separator, and then the header is under it.
  const isUnderTitle =
    row &&
    next &&
    form === 'cells' &&
    !isFlashCardHeader(row) &&
    /^\p{Lu}/u.test(filledCells(next)[0] ?? '') &&
    isFlashCardHeader(next);

  let leaning = LEANING.pair;
  if (form === 'table' || isUnderTitle || (row && isFlashCardHeader(row))) leaning = LEANING.header;
  else if (row && first >= 0 && form !== 'items' && !names) {
    const others = sampleOf(rows.slice(first + 1), 200).filter(
      (other) => hasTwoCells(other) && !other.isHeader,
    );
    leaning = leaningOf(row, others, form === 'typed');
  }
  const at = Math.max(0, first) + (isUnderTitle ? 1 : 0);
  return [true, false].map((hasHeader) => ({
    hasHeader,
    at,
    points: Math.min(0, hasHeader ? leaning : -leaning),
  }));
}

function leaningOf(row: Row, others: readonly Row[], isTyped: boolean): number {
  const cells = filledCells(row);
  if (row.cells.length > MOST_COLUMNS) return LEANING.pair;
  const words = cells.map(headingWordOf).filter((word) => word !== undefined);
  const columnUnder = (column: number): string[] => others.map((other) => other.cells[column] ?? '');
  if (repeatsItself(cells) || (cells.length > 2 && words.length >= 3)) return LEANING.header;
  if (cells.some((cell) => cell.length > 40)) return LEANING.pair;

  const isOtherKind = row.cells.some((cell, column) =>
    isWordOverOtherKind(cell, columnUnder(column).filter(Boolean)),
  );
  const isOnlyCapitalised =
    cells.every((cell) => /^\p{Lu}/u.test(cell)) &&
    others.length >= 2 &&
    row.cells.some(
      (cell, column) => cell !== '' && shareOf(columnUnder(column), (other) => /^\p{Ll}/u.test(other)) >= 0.9,
    );
  // With more than two columns the players are asked anyway, so a first row that stands out is taken for a header.
  if (cells.length > 2)
    return words.length >= 2 ||
      isOtherKind ||
      isOnlyCapitalised ||
      words.some(({ isEveryday }) => !isEveryday)
      ? LEANING.header
      : LEANING.pair;

  const [one, other] = words;
  // In a list of languages, or of terms, every row looks like a header.
  if (
    one &&
    shareOf(others.slice(0, 4), (next) => filledCells(next).filter(headingWordOf).length >= words.length) >
      0.5
  )
    return LEANING.pair;
  // `it` is the code for Italian, but far more often the first word of someone's list.
  if (isTyped && cells[0] === 'it') return LEANING.probablyPair;
  if ((one && other && one.meaning !== other.meaning) || (isOtherKind && one)) return LEANING.header;
  const hasTechnicalWord = one && !other && !one.isEveryday && cells.every((cell) => !/^\p{Ll}/u.test(cell));
  if (isOtherKind || (isOnlyCapitalised && !isTyped) || hasTechnicalWord) return LEANING.probablyHeader;
  // A letter or a short word, such as `a` or `de`, heads a column only beside another.
  return isOnlyCapitalised || cells.some((cell) => cell.length > 3 && headingWordOf(cell))
    ? LEANING.probablyPair
    : LEANING.pair;
}

/** A word over a column of numbers, or of another script. */
function isWordOverOtherKind(cell: string, column: readonly string[]): boolean {
  if (column.length < 3 || !/^[A-Za-z][A-Za-z_ ]+$/.test(cell)) return false;
  return column.every((other) => !/[A-Za-z]{2}/.test(other) && /[\d\u0370-\uffff]/.test(other));
}
