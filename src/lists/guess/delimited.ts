// CSV and its kin. It is read here because a library refuses a whole file for one stray quotation mark,
// and takes seconds over blank or uneven lines.
import { range } from '../../core/grid.ts';
import { isComment, MOST_COLUMNS, type Row } from '../table.ts';

export const DELIMITERS = ['\t', '|', ';', ','];

/** Comments get no row. A quotation mark that does not wrap a whole cell is text. */
export function delimitedRows(text: string, separator: string): Row[] {
  const space = separator === '\t' ? '[ \u00a0]*' : '[ \t\u00a0]*';
  const end = `[${separator}\n]`;
  const quotedPattern = new RegExp(
    `${space}"([^"]*(?:""[^"]*){0,200})"${space}(${end}|$)|([^${separator}\n]*)(${end}|$)`,
    'y',
  );
  const plainPattern = new RegExp(`([^${separator}\n]*)(${end}|$)`, 'y');
  const rows: Row[] = [];

  for (let at = 0, line = 1; at < text.length; line++) {
    const lineEnd = text.indexOf('\n', at) + 1 || text.length + 1;
    const whole = text.slice(at, lineEnd - 1);
    if (isComment(whole) || !whole.includes('"')) {
      if (whole !== '' && !isComment(whole))
        rows.push({ line, cells: whole.split(separator, MOST_COLUMNS + 1) });
      at = lineEnd;
      continue;
    }
    const row: Row = { line, cells: [] };
    for (let ended: string | undefined = separator; ended === separator; ) {
      quotedPattern.lastIndex = at;
      plainPattern.lastIndex = at;
      const [all = '', quoted, afterQuoted] = quotedPattern.exec(text) ?? [];
      const extraLines = quoted?.includes('\n') ? quoted.split('\n').length - 1 : 0;
      // In a tab file, marks on two lines with tabs between them are two people's quotations.
      if (quoted !== undefined && !(extraLines > 0 && separator === '\t' && quoted.includes('\t'))) {
        row.cells.push(quoted.replaceAll('""', '"'));
        at += all.length;
        line += extraLines;
        ended = afterQuoted;
      } else {
        const [taken = '', cell = '', after] = plainPattern.exec(text) ?? [];
        row.cells.push(cell);
        at += taken.length;
        ended = after;
      }
    }
    if (line > row.line) row.laterLines = range(line - row.line).map((later) => line - later);
    row.cells.splice(MOST_COLUMNS + 1);
    rows.push(row);
  }
  return rows;
}

/** People who type a list press Tab until the sides line up, and may go on with a list of answers on the next lines. */
export function asTypedWithTabs(rows: readonly Row[]): Row[] {
  const filled = rows.map(({ cells }) => cells.flatMap((cell, column) => (cell.trim() ? column : [])));
  const secondColumns = new Set(filled.flatMap((columns) => columns[1] ?? []));
  const isAligned =
    secondColumns.size > 1 &&
    filled.every((columns) => columns.length < 2 || (columns.length === 2 && columns[0] === 0));

  const joined: Row[] = [];
  for (const row of rows) {
    const above = joined.at(-1);
    const [only = '', other] = row.cells;
    if (
      other === undefined &&
      only.startsWith('- ') &&
      above?.cells.length === 2 &&
      above.cells[1]?.startsWith('- ')
    ) {
      above.cells[1] += ` ${only}`;
      above.laterLines ??= [];
      above.laterLines.push(row.line);
    } else joined.push(isAligned ? { ...row, cells: row.cells.filter((cell) => cell.trim()) } : row);
  }
  return joined;
}
