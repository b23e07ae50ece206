// CSV and its kin. It is read here because a library refuses a whole file for one stray quotation mark,
// and takes seconds over blank or uneven lines.
import { isComment, type Row } from './sheet.ts';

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
      if (whole !== '' && !isComment(whole)) rows.push({ line, cells: whole.split(separator) });
      at = lineEnd;
      continue;
    }
    const row: Row = { line, cells: [] };
    for (let ended: string | undefined = separator; ended === separator; ) {
      quotedPattern.lastIndex = plainPattern.lastIndex = at;
      const [all = '', quoted, afterQuoted] = quotedPattern.exec(text) ?? [];
      const extraLines = quoted?.includes('\n') ? quoted.split('\n').length - 1 : 0;
      // In a tab file, marks on two lines with tabs between them are two people's quotations.
      if (quoted !== undefined && !(extraLines > 0 && separator === '\t' && quoted.includes('\t'))) {
        row.cells.push(quoted.replaceAll('""', '"'));
        [at, line, ended] = [at + all.length, line + extraLines, afterQuoted];
      } else {
        const [taken = '', cell = '', after] = plainPattern.exec(text) ?? [];
        row.cells.push(cell);
        [at, ended] = [at + taken.length, after];
      }
    }
    rows.push(row);
  }
  return rows;
}
