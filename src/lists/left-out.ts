// What is left out of a list. It is worked out here alone, as all that was read less all that was dealt.

import type { Pair } from '../decks/deck.ts';
import {
  isSkipped,
  isTakenOff,
  type Omission,
  type PartLabel,
  type Reason,
  type Report,
} from '../decks/report.ts';
import { addTo } from '../text/collections.ts';
import { isDirective } from './formats/directives.ts';
import { type Part, piecesOf } from './formats/part.ts';
import { roleOf, type Scored, type TidyTable } from './guess/candidates.ts';
import { noteLabelOf } from './guess/layouts.ts';
import { type Fate, type SideOptions, sidesIn } from './guess/pairs.ts';
import { asLine, isComment, type NumberedLine, type Row } from './table.ts';

export interface Omitted extends NumberedLine {
  readonly reason: Omission;
  /** Its part, if that is not the one which was read. */
  readonly part?: PartLabel;
  /** The whole row or line that it is from. An aside has none. */
  readonly source?: Row | NumberedLine;
}

/** How one part was read. */
export interface JudgedPart {
  readonly part: Part;
  readonly skip: number;
  readonly header: Scored['header'];
  readonly table: TidyTable;
  readonly sideOptions: SideOptions;
  /** The rows under the header, each with the fate of the same place. */
  readonly body: readonly Row[];
  readonly fates: readonly Fate[];
}

/** A pair with the row that it is from. */
export interface DealtRow extends Pick<Row, 'line' | 'laterLines'> {
  readonly pair: Pair;
}

export function dealtRows({ body, fates }: JudgedPart): DealtRow[] {
  return body.flatMap(({ line, laterLines }, place) => {
    const pair = fates[place];
    return typeof pair === 'object' ? { line, laterLines, pair } : [];
  });
}

/** What the part that was read has lost, in the order of its lines. An empty row has no text. */
export function omittedFrom(judged: JudgedPart): Omitted[] {
  const { part, table, header, body, fates, sideOptions } = judged;
  const omitted: Omitted[] = [...(part.asides ?? []), ...table.asides];
  const isInTable: boolean[] = [];
  table.rows.forEach((row, place) => {
    isInTable[row.line] = true;
    for (const line of row.laterLines ?? []) isInTable[line] = true;
    const role = roleOf(table, header, place);
    if (role !== 'body') omitted.push({ ...asLine(row), source: row, reason: role });
  });
  for (const source of piecesOf(part))
    if (!isInTable[source.line]) omitted.push({ ...whyInNoRow(asLine(source), judged), source });
  for (const [place, row] of body.entries()) omitted.push(...restOf(row, fates[place] as Fate, sideOptions));
  return omitted.sort((a, b) => a.line - b.line);
}

function whyInNoRow(piece: NumberedLine, { skip, table: { split } }: JudgedPart): Omitted {
  const { line, text } = piece;
  if (!/[^\s,;|"]/.test(text)) return { line, text: '', reason: 'empty-row' };
  if (line <= skip) return { ...piece, reason: 'title' };
  if (!isComment(text.replace(/^\s*"/, '')))
    return { ...piece, reason: noteLabelOf(piece) ? 'note' : 'other-line' };
  // A colour such as `#ff0000` starts as a comment does.
  const isSplit = split.by === 'separator' && !/^ +$/.test(split.separator) && text.includes(split.separator);
  const mayBePair = !isDirective(text) && (isSplit || /^\s*#[^\s#]/.test(text));
  return { ...piece, reason: mayBePair ? 'hash' : 'comment' };
}

/** The text of a row that is on no card. */
function restOf(row: Row, fate: Fate, sideOptions: SideOptions): Omitted[] {
  const { line, cells, unused = [] } = row;
  const columns = sidesIn(row, sideOptions);
  const others = cells.filter((cell, column) => cell && !columns.includes(column));
  others.push(...unused.filter(Boolean));
  if (others.length === 0 && typeof fate !== 'string') return [];

  const besides: Omitted[] =
    others.length > 0 ? [{ line, source: row, text: others.join(' = '), reason: 'other-column' }] : [];
  if (typeof fate !== 'string') return besides;
  const sides = [...new Set(columns)].map((column) => cells[column] ?? '');
  const isWhole = fate === 'extra-column' || cells.length === 1 || !sides.some(Boolean);
  if (isWhole) return [{ ...asLine(row), source: row, reason: fate }];
  return [{ line, source: row, text: sides.join(' = ').trim(), reason: fate }, ...besides];
}

/** All the text of a part that was not read. A hidden one shows none. */
export function omittedPart(part: Part): Omitted[] {
  const asides = (part.asides ?? []).filter(({ reason }) => reason !== 'hidden');
  const lines = part.isHidden ? [] : [...piecesOf(part).map(asLine), ...asides];
  return lines
    .filter(({ text }) => text.trim())
    .map(({ line, text }): Omitted => ({ line, text, part, reason: 'other-part' }))
    .sort((a, b) => a.line - b.line);
}

/** What a summary says of these lines. */
export function lossesIn(
  omitted: readonly Omitted[],
): Pick<Report, 'isComplete' | 'skipped' | 'leftOut' | 'dropped'> {
  const skipped: Report['skipped'] = {};
  const leftOut = new Map<Reason, number[]>();
  const dropped = new Set<Report['dropped'][number]>();
  for (const { reason, line } of omitted) {
    if (isSkipped(reason)) skipped[reason] = (skipped[reason] ?? 0) + 1;
    else if (isTakenOff(reason)) dropped.add(reason);
    else addTo(leftOut, reason, line);
  }
  return { isComplete: !omitted.some(isShown), skipped, leftOut: [...leftOut], dropped: [...dropped] };
}

export const isShown = ({ reason }: Omitted): boolean => reason !== 'empty-row' && reason !== 'hidden';

/** The lines that a reader has left out because they are empty. */
export function blankLinesIn(part: Part): number {
  const asides = new Set(part.asides?.filter(({ reason }) => reason === 'title').map(({ line }) => line));
  return Math.max(0, (part.lineCount ?? 0) - piecesOf(part).length - asides.size);
}
