// A paste of several lines. It is read as a file is, and each line that this leaves out is tried as a typed one.

import type { Pair } from '../../decks/deck.ts';
import { DeckFault } from '../../decks/fault.ts';
import { readContents } from '../formats/formats.ts';
import { type IsPicture, tidy } from '../formats/markup.ts';
import { isMarker, withoutMarker } from '../guess/markers.ts';
import { NUMBERED } from '../guess/pairs.ts';
import { ANY_SIGN, isSplitBy, type Sign, splitOnce } from '../guess/signs.ts';
import type { DealtRow, Omitted } from '../left-out.ts';
import { readList } from '../read.ts';
import type { Reading } from '../reading.ts';
import { isComment, isRule } from '../table.ts';
import { BULLET, type Entered, readEntered } from './entered.ts';

/** Nobody types these for any other reason than to part two sides. */
const SURE_SIGN: Sign = { text: '=', patterns: [/\t/, /\s=\s/] };

/** A paste has no folder that could hold any. */
const NO_PICTURES: IsPicture = () => false;

export async function readPaste(lines: readonly string[]): Promise<Entered[]> {
  const reading = await tryToRead(lines);
  const dealt = reading?.dealtRows?.() ?? [];
  if (!reading || dealt.length === 0 || isWorseThanTyped(reading, dealt, lines))
    return lines.flatMap(readEntered);

  const all = [
    ...dealt.map(({ line, pair }) => ({ line, entered: [{ pair }] })),
    ...leftOutOf(reading, dealt, lines),
  ];
  return all.sort((a, b) => a.line - b.line).flatMap(({ entered }) => entered);
}

async function tryToRead(lines: readonly string[]): Promise<Reading | undefined> {
  // One line gives the reader nothing to compare.
  if (lines.filter((line) => line.trim() && !isComment(line)).length < 2) return undefined;
  try {
    const bytes = Buffer.from(lines.join('\n'));
    const contents = await readContents({
      name: '',
      bytes,
      isPicture: NO_PICTURES,
      interruptibly: (work) => work(),
    });
    return readList(contents, { keepLong: true });
  } catch (error) {
    if (error instanceof DeckFault) return undefined;
    throw error;
  }
}

const isUnsureOf = (wanted: 'header' | 'columns', { decisions }: Reading): boolean =>
  decisions.some(({ topic, certainty }) => topic === wanted && certainty === 'unsure');

/** Whether the sides were in the cells of a table, which no typed line has. */
const isOfCells = ({ report: { split } }: Reading): boolean => split.by === 'tables' || split.by === 'cells';

/** The reader wants one separator for all the lines, and has nobody to ask. A typed line needs neither. */
function isWorseThanTyped(reading: Reading, dealt: readonly DealtRow[], lines: readonly string[]): boolean {
  const { split, skipped } = reading.report;
  if (split.by === 'items') return true;
  if (isOfCells(reading)) return false;
  if (split.by === 'separator' && split.separator === '\t')
    return !skipped.header && isUnsureOf('columns', reading);

  const countSplitElsewhere = (sign: Sign): number =>
    dealt.filter((row) => isSplitElsewhere(row, withoutMarker(lines[row.line - 1] ?? ''), sign, reading))
      .length;
  // A few cells of a CSV, or a few questions, may hold a dash or a colon of their own.
  const isCsv = split.by === 'separator' && /^[,;]$/.test(split.separator) && !/[,;] /.test(lines.join('\n'));
  const allowed = isCsv || split.by === 'two-lines' ? dealt.length / 2 : 0;
  if (countSplitElsewhere(SURE_SIGN) > 0 || countSplitElsewhere(ANY_SIGN) > allowed) return true;
  return keepsNumbering(reading) || reading.pairs.some(({ front }) => BULLET.test(front));
}

/** A side may have lost its markup, and a front its number or its label. */
function isSplitElsewhere(
  { pair, laterLines }: DealtRow,
  line: string,
  sign: Sign,
  { report }: Reading,
): boolean {
  if (!isSplitBy(line, sign)) return false;
  const [before = '', after = ''] = splitOnce(line.normalize(), sign) ?? [];
  const formsOf = (half: string): string[] => [half.trim(), tidy(half, 'seen', NO_PICTURES).text];
  // A question that has a line of its own comes after its label.
  if (laterLines) return !formsOf(after).includes(pair.front);
  const isSame =
    formsOf(before).some((form) => form.endsWith(pair.front)) && formsOf(after).includes(pair.back);
  return !isSame || report.columns !== undefined;
}

/** Numbers that skip, as in a choice from a longer list, are numbering too. A date's comes again on its other side. */
function keepsNumbering({ pairs, decisions }: Reading): boolean {
  const numberIn = ({ front, back }: Pair): number[] => {
    const number = NUMBERED.exec(front)?.[1];
    return number && !back.includes(number) ? [Number(number)] : [];
  };
  const numbers = decisions.some(({ topic }) => topic === 'numbers') ? [] : pairs.flatMap(numberIn);
  return numbers.length > 1 && numbers.every((number, place) => number >= (numbers[place - 1] ?? 0));
}

/** What becomes of the text that is on no card. */
function leftOutOf(
  reading: Reading,
  dealt: readonly DealtRow[],
  lines: readonly string[],
): { line: number; entered: Entered[] }[] {
  const pairLines = new Set(dealt.flatMap(({ line, laterLines = [] }) => [line, ...laterLines]));
  const isNoPair = ({ line, reason }: Omitted): boolean =>
    pairLines.has(line) ||
    ['note', 'repeat', 'unreadable'].includes(reason) ||
    (reason === 'header' && !isUnsureOf('header', reading));
  const settled = reading.omitted().filter(isNoPair);
  const usedLines = new Set([...pairLines, ...settled.map(({ line }) => line)]);
  // The rows of JSON and of HTML are not numbered by their lines.
  const open = isOfCells(reading)
    ? reading.omitted().filter((omitted) => !isNoPair(omitted))
    : lines.map((text, index) => ({ line: index + 1, text })).filter(({ line }) => !usedLines.has(line));
  return [
    ...settled.map((omitted) => ({ line: omitted.line, entered: keptOf(omitted) })),
    ...open.map(({ line, text }) => ({ line, entered: tryAsTyped(text) })),
  ];
}

function keptOf({ text, reason, source }: Omitted): Entered[] {
  if (reason === 'repeat') return [];
  if (reason !== 'other-column') return [{ text: text.trim() }];
  const isFirstCell = source && 'cells' in source && source.cells[0] === text;
  return isFirstCell && (/^\d+$/.test(text) || isMarker(text)) ? [] : [{ text, fault: 'extraColumn' }];
}

/** A sentence that leads to a list may have a comma, but is no pair. */
function tryAsTyped(line: string): Entered[] {
  if (isRule(line)) return [];
  const isLeadIn = /\p{L}:\s*$/u.test(line) && !isSplitBy(line, SURE_SIGN);
  return isLeadIn ? [{ text: line.trim() }] : readEntered(line);
}
