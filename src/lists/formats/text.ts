// Plain text, with a pair or an item on each line.

import { DeckFault } from '../../decks/fault.ts';
import type { PartLabel } from '../../decks/report.ts';
import { MOST_ROWS, type NumberedLine, shareOf } from '../table.ts';
import { readDirectives } from './directives.ts';
import { htmlIn } from './markup.ts';
import type { LinesPart, ListFile } from './part.ts';

/** A whole line that is neither empty nor a comment. */
const LINE_OF_LIST = /(?<![^\n])(?![^\S\n]*#)[^\n]*?[^\s,;|][^\n]*/g;

export function plainTextParts(text: string, { name }: ListFile): LinesPart[] {
  return [{ ...textPart(text, 'text'), isCsv: /\.csv$/i.test(name) }];
}

export function textPart(text: string, kind: PartLabel['kind']): LinesPart {
  const { directives, body: written } = readDirectives(text);
  const body = withPairsOnLines(written);
  const all = body === '' ? [] : body.replace(/\n$/, '').split('\n');
  const lines: NumberedLine[] = [];
  for (const [index, line] of all.entries()) {
    if (/[^\s,;|]/.test(line)) lines.push({ line: index + 1, text: line });
    if (lines.length > MOST_ROWS) throw new DeckFault((words) => words.tooManyCells);
  }
  const html = directives.html ?? htmlIn(text);
  return { kind, name: kind, lines, text: body, lineCount: all.length, directives, html };
}

/**
 * Quizlet can export a whole list on one line, with semicolons between the pairs. Each gets a line of its own,
 * because what is left out is found by its line.
 */
function withPairsOnLines(text: string): string {
  const [only, second] = text.matchAll(LINE_OF_LIST);
  const pieces = only && !second ? only[0].split(';', MOST_ROWS + 1).filter(Boolean) : [];
  const isList = pieces.length > 1 && shareOf(pieces, (piece) => /[,:=\t]| - /.test(piece)) > 0.5;
  return only && isList
    ? text.slice(0, only.index) + pieces.join('\n') + text.slice(only.index + only[0].length)
    : text;
}
