// Whether a sheet's first row is a pair, or names its columns.
import { quoted } from '../../text/safe.ts';
import { Ambiguity, type Doubt } from './ambiguity.ts';
import { headingWordOf } from './labels.ts';
import { MOST_COLUMNS, type Row, type Sheet, sampleOf, shareOf } from './sheet.ts';

const FLASH_CARD_HEADER = /^(front\tback|terms?\tdefinitions?|questions?\tanswers?)$/i;

const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

export function isFlashCardHeader(row: Row): boolean {
  if (!row.cells.some((cell) => /^(front|terms?|questions?)$/i.test(cell))) return false;
  const [first, second] = filled(row);
  return FLASH_CARD_HEADER.test(`${first}\t${second}`) || FLASH_CARD_HEADER.test(`${second}\t${first}`);
}

/** The place of the header among the rows, or -1. Whatever is above it is a title. */
export function findHeader({ rows, form }: Sheet, given: boolean | undefined, doubt: Doubt): number {
  const first = form === 'whole' ? 0 : rows.findIndex((row) => filled(row).length > 1);
  const [row, next] = rows.slice(first, first + 2);
  if (given === false || !row) return -1;
  if (form === 'table') return 0;
  if (given || (first >= 0 && isFlashCardHeader(row))) return Math.max(0, first);
  if (form === 'whole' || first < 0) return -1;
  // A title may hold the separator.
  if (next && form === 'delimited' && /^\p{Lu}/u.test(filled(next)[0] ?? '') && isFlashCardHeader(next))
    return first + 1;

  const verdict = judge(
    row,
    sampleOf(rows.slice(first + 1), 200).filter((other) => filled(other).length > 1),
    form === 'typed',
  );
  if (verdict === 'header') return first;
  if (verdict === 'pair') return -1;
  const sample = filled(row).join(' = ');
  const ways = [
    { answers: { header: false }, name: 'A pair to play', sample },
    { answers: { header: true }, name: 'A heading, to leave out', sample },
  ];
  const ambiguity = new Ambiguity(
    `${quoted(sample)} could be a header or a pair`,
    row.line,
    `What is line ${row.line}?`,
    verdict === 'suspect' ? ways.toReversed() : ways,
  );
  if (verdict === 'suspect') throw ambiguity;
  doubt(ambiguity);
  return -1;
}

function judge(
  row: Row,
  others: readonly Row[],
  isTyped: boolean,
): 'header' | 'suspect' | 'doubtful' | 'pair' {
  const cells = filled(row);
  if (row.cells.length > MOST_COLUMNS || cells.some((cell) => cell.length > 40)) return 'pair';
  const labels = cells.map(headingWordOf).filter((label) => label !== undefined);
  const isOdd = row.cells.some(
    (cell, column) =>
      cell !== '' && isOtherKind(cell, others.map((other) => other.cells[column] ?? '').filter(Boolean)),
  );
  const isCapitalised = cells.every((cell) => !/^\p{Ll}/u.test(cell));
  const isTitled =
    cells.every((cell) => /^\p{Lu}/u.test(cell)) &&
    row.cells.some(
      (cell, column) =>
        cell !== '' &&
        others.length >= 2 &&
        shareOf(others, (other) => /^\p{Ll}/u.test(other.cells[column] ?? '')) >= 0.9,
    );
  // With more columns there is a question already, and a first row that stands out is their names.
  if (cells.length > 2)
    return labels.length >= 2 || isOdd || isTitled || labels.some(({ isEveryday }) => !isEveryday)
      ? 'header'
      : 'pair';

  const [one, other] = labels;
  // In a list of languages, or of terms, every row looks like a header.
  if (
    one &&
    shareOf(others.slice(0, 4), (next) => filled(next).filter(headingWordOf).length >= labels.length) > 0.5
  )
    return 'pair';
  if (one && other && one.meaning !== other.meaning) return 'header';
  if (isOdd && one) return 'header';
  if (isOdd || (isTitled && !isTyped) || (one && !other && !one.isEveryday && isCapitalised))
    return 'suspect';
  // A letter or a short word, such as `a` or `de`, is a label only beside another.
  return isTitled || cells.some((cell) => cell.length > 3 && headingWordOf(cell)) ? 'doubtful' : 'pair';
}

/** A word over a column of numbers, or of another script. */
function isOtherKind(cell: string, column: readonly string[]): boolean {
  if (column.length < 3 || !/^[A-Za-z][A-Za-z_ ]+$/.test(cell)) return false;
  return column.every((other) => !/[A-Za-z]{2}/.test(other) && /[\d\u0370-\uffff]/.test(other));
}
