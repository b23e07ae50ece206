// One line that names every decision that was made in reading a list.

import {
  type Dropped,
  isSkipped,
  isTakenOff,
  type Omission,
  type PartLabel,
  type Report,
  SKIPPED,
  type Split,
  WIDE_GAP,
} from '../decks/report.ts';
import { capitalised } from '../text/phrases.ts';
import { quoted } from '../text/safe.ts';
import type { Words } from './words/english.ts';

const LINES_NAMED = 5;

export function summaryText(report: Report, words: Words): string {
  const { pairs, split, sheet, columns, codePage, isComplete, skipped, leftOut, dropped, headerLike } =
    report;
  const { lists } = words;
  const how = [
    splitText(split, words),
    ...(sheet ? [lists.inSheet(quoted(sheet))] : []),
    ...(columns ? [lists.inColumns(columns.map(String))] : []),
    ...(codePage ? [lists.inCodePage(capitalised(codePage).replace('Utf', 'UTF'))] : []),
  ];
  const skips = SKIPPED.flatMap((kind) => (skipped[kind] ? lists.skippedKinds[kind](skipped[kind]) : []));
  const lost = leftOut.map(([reason, lines]) =>
    lists.atLines(
      lists.reasons[reason](lines.length),
      lines.slice(0, LINES_NAMED),
      lines.length > LINES_NAMED,
    ),
  );
  return [
    lists.read(pairs, how),
    ...(skips.length > 0 || isComplete ? [lists.skipped(skips)] : []),
    ...(lost.length > 0 ? [lists.leftOut(lost)] : []),
    ...(headerLike ? [lists.headerLike(headerLike)] : []),
    ...(dropped.length > 0 ? [droppedText(dropped, words)] : []),
  ].join('; ');
}

export function droppedText(dropped: readonly Dropped[], { lists }: Words): string {
  return lists.dropped(dropped.map((kind) => lists.droppedKinds[kind]));
}

export function splitText(split: Split, { lists }: Words): string {
  if (split.by === 'tables') return lists.fromTables(split.count);
  if (split.by !== 'separator') return lists.splits[split.by];
  if (split.separator === '\t') return lists.splits.tabs;
  if (split.separator === WIDE_GAP) return lists.splits.gaps;
  return split.separator === ' ' ? lists.splits.spaces : lists.splitAt(split.separator);
}

export function partText({ kind, name }: PartLabel, { lists }: Words): string {
  if (kind === 'sheet' || kind === 'key' || kind === 'text') return name;
  return kind === 'tables' && name !== kind ? lists.otherTables : lists.parts[kind];
}

export function omissionText(omission: Omission, { lists }: Words): string {
  if (isTakenOff(omission)) return lists.droppedKinds[omission];
  return isSkipped(omission) ? lists.skippedKinds[omission](1) : lists.reasons[omission](1);
}
