// Plain text, with a pair or an item on each line.

import { DeckFault } from '../../decks/fault.ts';
import type { PartLabel } from '../../decks/report.ts';
import { MOST_ROWS, type NumberedLine } from '../table.ts';
import { readDirectives } from './directives.ts';
import { htmlIn } from './markup.ts';
import type { LinesPart, ListFile } from './part.ts';

export function plainTextParts(text: string, { name }: ListFile): LinesPart[] {
  return [{ ...textPart(text, 'text'), isCsv: /\.csv$/i.test(name) }];
}

export function textPart(text: string, kind: PartLabel['kind']): LinesPart {
  const { directives, body } = readDirectives(text);
  const all = body === '' ? [] : body.replace(/\n$/, '').split('\n');
  const lines: NumberedLine[] = [];
  for (const [index, line] of all.entries()) {
    if (/[^\s,;|]/.test(line)) lines.push({ line: index + 1, text: line });
    if (lines.length > MOST_ROWS) throw new DeckFault((words) => words.tooManyCells);
  }
  const html = directives.html ?? htmlIn(text);
  return { kind, name: kind, lines, text: body, lineCount: all.length, directives, html };
}
