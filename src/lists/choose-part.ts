// Which part of a file is read, and from which line on.

import { MIN_PAIRS } from '../decks/deck.ts';
import { DeckFault } from '../decks/fault.ts';
import { quoted } from '../text/safe.ts';
import { type Part, piecesOf } from './formats/part.ts';
import type { Decision, PartChoice } from './guess/decisions.ts';
import { filledCells, hasTwoCells } from './table.ts';

/** A document's likeliest part is its first. A workbook's is its first sheet that looks like a list. */
export function choosePart(parts: readonly Part[], wanted: string | undefined): Part {
  const [first] = parts as [Part];
  if (!wanted) {
    const sheets = listSheets(parts);
    const shown = parts.find((part) => part.kind === 'sheet' && !part.isHidden && hasEnoughLines(part));
    return sheets.find(({ isHidden }) => !isHidden) ?? shown ?? sheets[0] ?? first;
  }
  if (first.kind === 'text') throw new DeckFault((words) => words.hasNoSheets);
  const part =
    parts.find(({ name }) => name.toLowerCase() === wanted.toLowerCase()) ?? parts[Number(wanted) - 1];
  if (part) return part;
  const names = parts.filter(hasText).map(({ name }) => quoted(name));
  throw new DeckFault((words) => words.noSuchSheet(quoted(wanted), names));
}

const hasText = (part: Part): boolean => piecesOf(part).length > 0;
const hasEnoughLines = (part: Part): boolean => piecesOf(part).length >= MIN_PAIRS;

/** The sheets with pairs, or else those with single items. */
function listSheets(parts: readonly Part[]): Part[] {
  const sheets = parts.filter(({ kind }) => kind === 'sheet');
  const withPairs = sheets.filter(
    (part) => 'rows' in part && part.rows.filter(hasTwoCells).length >= MIN_PAIRS,
  );
  return withPairs.length > 0 ? withPairs : sheets.filter(hasEnoughLines);
}

/** Each sheet is a list of its own, so any two need a question. Any other part needs one if it has more pairs. */
export function partDecisions(
  parts: readonly Part[],
  chosen: Part,
  isAnswered: boolean,
  hasMorePairs: (other: Part) => boolean,
): Decision[] {
  const others = parts.filter((part) => part !== chosen && hasText(part));
  if (others.length === 0) return [];
  const sheets = listSheets(parts);
  const isRival = (part: Part): boolean =>
    !isAnswered && !part.isHidden && (part.kind === 'sheet' ? sheets.includes(part) : hasMorePairs(part));
  const rivals = others.filter(isRival);
  const likely = new Set([chosen, ...rivals]);
  const choices = [...new Set([...likely, ...others])].map(
    (part): PartChoice => ({
      kind: part.kind,
      name: part.name,
      sample: sampleIn(part),
      isLikely: likely.has(part),
    }),
  );
  const topic = chosen.kind === 'sheet' ? 'sheet' : 'part';
  return [{ topic, chosen, choices, certainty: rivals.length > 0 ? 'unsure' : 'sure' }];
}

/** The second row is less often a heading than the first. */
function sampleIn(part: Part): string[] {
  if ('lines' in part) return part.lines.slice(0, 2).map(({ text }) => text.slice(0, 200));
  const row = part.rows.filter(hasTwoCells)[1] ?? part.rows[0];
  return row ? filledCells(row) : [];
}

export function withoutFirstLines(part: Part, count: number): Part {
  if (count === 0) return part;
  if ('rows' in part) return { ...part, rows: part.rows.filter(({ line }) => line > count) };
  // In the text they become blank, so that the others keep their numbers.
  const text = part.text?.split('\n').fill('', 0, count).join('\n');
  return { ...part, text, lines: part.lines.filter(({ line }) => line > count) };
}
