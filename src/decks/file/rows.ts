// Splits a deck's text into rows of tidy cells.
import { CsvError, parse } from 'csv-parse/sync';
import { visible } from '../../text/safe.ts';
import { DeckFault } from '../fault.ts';
import { type Settings, withoutHtml } from './settings.ts';

export interface Cell {
  readonly column: number;
  readonly text: string;
}

/** Only its cells with text. There is at least one. */
export interface Row {
  readonly line: number;
  readonly cells: readonly Cell[];
}

export interface Sheet {
  readonly rows: readonly Row[];
  readonly comments: number;
  readonly emptyRows: number;
}

/** In the order in which they win a tie. */
const SEPARATORS = ['\t', '=', ';', ','];

export const isComment = (line: string): boolean => line.trimStart().startsWith('#');

/** The separators that part the most lines, not counting what is in quotes. There is at least one. */
export function likeliestSeparators(text: string): string[] {
  const lines = text
    .split('\n')
    .filter((line) => !isComment(line))
    .map((line) => line.replace(/"[^"]*"/g, 'x'));
  const most = (fits: (line: string, separator: string) => boolean): string[] => {
    const counts = SEPARATORS.map((separator) => lines.filter((line) => fits(line, separator)).length);
    return SEPARATORS.filter((_, index) => counts[index] === Math.max(1, ...counts));
  };
  const parting = most((line, separator) => line.split(separator).filter((side) => side.trim()).length > 1);
  if (parting.length > 0) return parting;
  // A list of single items may still have empty columns.
  return [most((line, separator) => line.includes(separator))[0] ?? ','];
}

export function splitRows(text: string, separator: string, { html, ignoredColumns }: Settings): Sheet {
  const lines = text.split('\n');
  const rows: Row[] = [];
  let [linesRead, comments, emptyRows] = [0, 0, 0];
  const skipComments = (): void => {
    for (; isComment(lines[linesRead] ?? ''); linesRead++) comments++;
  };

  const takeRecord = (record: string[], { lines: lastLine }: { lines: number }): null => {
    // A quoted cell may span lines. Those that the parser passed over before it were comments.
    const line = lastLine + 1 - record.join('').split('\n').length;
    comments += line - 1 - linesRead;
    linesRead = lastLine;
    const cells = record.flatMap((raw, column) => {
      const text = (html ? withoutHtml(raw) : raw).replace(/\s+/g, ' ').trim();
      return ignoredColumns.has(column) || visible(text) === '' ? [] : { column, text };
    });
    if (cells.length > 0) rows.push({ line, cells });
    else emptyRows++;
    return null;
  };

  try {
    parse(text, {
      delimiter: separator,
      record_delimiter: '\n',
      comment: '#',
      comment_no_infix: true,
      trim: true,
      relax_column_count: true,
      relax_quotes: true,
      on_record: takeRecord,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    skipComments();
    throw new DeckFault(
      'a quotation mark opens here, and is not closed at the end of its side',
      linesRead + 1,
    );
  }
  skipComments();
  return { rows, comments, emptyRows };
}
