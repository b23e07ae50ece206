// What a copy of a list holds. It is made for sharing, so it has nothing but the chosen part and columns.

import type { Omission } from '../decks/report.ts';
import { tidy } from './formats/markup.ts';
import { delimitedRows } from './guess/delimited.ts';
import { sidesIn } from './guess/pairs.ts';
import { dealtRows, type JudgedPart, type Omitted } from './left-out.ts';
import type { Entry } from './own/own-edits.ts';
import { type NumberedLine, type Table, usualLength } from './table.ts';

const NEVER_COPIED: readonly Omission[] = ['other-column', 'comment', 'empty-row', 'repeat'];

/** The pairs, and among them the lines that did not become pairs. `omitted` is what this one part has lost. */
export function copyOf(judged: JudgedPart, omitted: readonly Omitted[]): Entry[] {
  const hasTwoColumns = usualLength(judged.table.rows) <= 2;
  const pairs = dealtRows(judged).map(({ line, pair }) => ({ line, entry: pair }));
  const others = omitted
    .filter(({ reason }) => !NEVER_COPIED.includes(reason))
    .map((each) => ({ line: each.line, entry: copiedText(each, hasTwoColumns, judged) }))
    .filter(({ entry }) => entry !== '');
  return [...others, ...pairs].sort((a, b) => a.line - b.line).map(({ entry }) => entry);
}

function copiedText({ text, reason, source }: Omitted, hasTwoColumns: boolean, judged: JudgedPart): string {
  // Of the asides, only the headings among a document's paragraphs are lines of the part.
  if (!source) return reason === 'title' && 'text' in judged.part ? text : '';
  const isWhole = hasTwoColumns && (reason === 'extra-column' || judged.table.form === 'typed');
  const cells = 'cells' in source ? source.cells : cellsOf(source, judged.table);
  if (isWhole || cells.length === 1) return shown(text, judged);

  // A separator too many has moved the cells along, so a column that was not chosen may be in any but the first two.
  const row = { line: source.line, cells: reason === 'extra-column' ? cells.slice(0, 2) : cells };
  const sides = [...new Set(sidesIn(row, judged.sideOptions))].map((column) =>
    shown(row.cells[column] ?? '', judged),
  );
  return sides.some(Boolean) ? sides.join(' = ').trim() : '';
}

/** The cells that a line would have had, if it had been read. */
function cellsOf({ text }: NumberedLine, { split, form }: Table): string[] {
  if (split.by !== 'separator') return [text];
  const [row] = form === 'cells' ? delimitedRows(text, split.separator) : [];
  return row?.cells ?? text.split(split.separator);
}

/** A line that was never read still has its markup, which may hide some text or strike it out. */
function shown(text: string, { part, sideOptions }: JudgedPart): string {
  return tidy(text, part.html ?? 'none', sideOptions.isPicture).text;
}
