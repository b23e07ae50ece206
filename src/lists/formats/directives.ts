// What Excel and Anki say about a file in its first lines.

import { DeckFault } from '../../decks/fault.ts';
import type { Html } from './markup.ts';

export interface Directives {
  readonly separator?: string;
  readonly html?: Html;
  /** The line that names the columns, as it is written. It is Anki's `#columns:`, or a header that starts with `#`. */
  readonly namesLine?: string;
  /** Counted from 0. These hold Anki's own data, not card sides. */
  readonly ignoredColumns: ReadonlySet<number>;
}

const SETTINGS_LINES = 1000;
const SEPARATOR_NAMES = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);
// Only punctuation, so that `sep=9` in a deck of months stays a pair.
const EXCEL_LINE = /^"?sep=([\t,;=|:])"?[\t,; ]*$/im;
const ANKI_LINE = /^#(separator|html|(?:guid|notetype|deck|tags) column):(.*)$/i;

/** The directives, and the text with Excel's line turned into a comment, which Anki's lines are already. */
export function readDirectives(text: string): { directives: Directives; body: string } {
  const lines = text.split('\n', SETTINGS_LINES);
  const afterThem = text.slice(lines.join('\n').length);
  const ignoredColumns = new Set<number>();
  let separator: string | undefined;
  let html: Html | undefined;
  let namesLine: string | undefined;

  for (const [index, line] of lines.entries()) {
    const excel = EXCEL_LINE.exec(line)?.[1];
    if (excel) {
      separator = excel;
      lines[index] = `#${line}`;
    } else if (!line.startsWith('#') && line.trim() !== '') break;

    namesLine = /^#columns:(.*)/i.exec(line)?.[1] ?? (/^#[,;\t|]/.test(line) ? line : namesLine);
    const [, key, value = ''] = ANKI_LINE.exec(line.toLowerCase()) ?? [];
    if (key === 'separator') separator = separatorNamed(value, index + 1);
    else if (key === 'html') html = value.trim().startsWith('true') ? 'declared' : 'none';
    else if (key) ignoredColumns.add(columnNumbered(value, index + 1) - 1);
  }
  return { directives: { separator, html, namesLine, ignoredColumns }, body: lines.join('\n') + afterThem };
}

function separatorNamed(value: string, line: number): string {
  const name = /^\s*([a-z]+)/.exec(value)?.[1];
  const separator = name ? SEPARATOR_NAMES.get(name) : /^ ?([\t,;=|:]| $)/.exec(value)?.[1];
  if (!separator) throw new DeckFault((words) => words.badSetting, line);
  return separator;
}

function columnNumbered(value: string, line: number): number {
  const column = Number.parseInt(value, 10);
  if (!(column >= 1)) throw new DeckFault((words) => words.badSetting, line);
  return column;
}

/** Whether a line that starts with `#` is one of Anki's or Excel's settings. */
export const isDirective = (line: string): boolean =>
  /^#((separator|html|columns|notetype|deck|tags|\w+ column):|"?sep=|[,;\t|])/i.test(line);
