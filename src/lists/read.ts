// From a file's contents to its pairs, with a report of the reading that won, and the decisions behind it.

import { canDeal } from '../decks/deal.ts';
import { MIN_PAIRS, type Pair, type ReadOptions } from '../decks/deck.ts';
import { DeckFault, otherFormat } from '../decks/fault.ts';
import type { Dropped, Omission, Reason, Report } from '../decks/report.ts';
import { compact } from '../text/collections.ts';
import { quoted } from '../text/safe.ts';
import { choosePart, partDecisions, withoutFirstLines } from './choose-part.ts';
import { copyOf } from './copy.ts';
import { codePageOf } from './encoding.ts';
import type { Directives } from './formats/directives.ts';
import type { Contents } from './formats/formats.ts';
import type { IsPicture } from './formats/markup.ts';
import { type Part, piecesOf } from './formats/part.ts';
import { bodyOf, rankReadings, type Scored, tidied } from './guess/candidates.ts';
import { columnsNamed, listsSideBySide } from './guess/columns.ts';
import { type Decision, decisionsBehind, encodingDecisions } from './guess/decisions.ts';
import { DELIMITERS } from './guess/delimited.ts';
import { isFlashCardHeader } from './guess/header.ts';
import { languageIn } from './guess/heading-words.ts';
import {
  judgeRows,
  leadingNumbers,
  withLinesJoined,
  withListsStacked,
  withMergedSides,
} from './guess/pairs.ts';
import {
  blankLinesIn,
  dealtRows,
  isShown,
  type JudgedPart,
  lossesIn,
  type Omitted,
  omittedFrom,
  omittedPart,
} from './left-out.ts';
import { readOwn } from './own/own-reading.ts';
import type { Reading } from './reading.ts';
import { asLine, sampleOf, shareOf } from './table.ts';

/** A list that starts later than this is better put right in a copy. */
const STARTS_OFFERED = 60;

/** A list that loses anything else is shown before it is played. */
const UNREMARKABLE: readonly Omission[] = ['header', 'comment', 'empty-row'];
/** Such a file is read as plain text if it has no markup after all. */
const MARKED_UP_FILE = /\.(md|markdown|html?|json)$/i;

/** Throws a `DeckFault` if no options could make the file playable, or if these ones don't suit it. */
export function readList(contents: Contents, options: ReadOptions = {}): Reading {
  const { bytes, isText, isPicture } = contents;
  const own = isText && readOwn(contents, options);
  if (own) return own;

  const parts = contents.parts(options.encoding);
  const part = choosePart(parts, options.sheet);
  const read = readPart(part, options, isPicture);
  const { pairs } = read;
  const omittedHere = omittedFrom(read);
  const others = parts.filter((other) => other !== part);
  const omitted = [...omittedHere, ...others.flatMap(omittedPart)];
  const namesPart =
    part.kind === 'sheet' ? parts.length > 1 : part.kind === 'key' && options.sheet !== undefined;
  const report = {
    ...reportOf(read, omitted),
    sheet: namesPart ? part.name : undefined,
    codePage: isText ? codePageOf(bytes, options.encoding) : undefined,
  };
  const hasMorePairs = (other: Part): boolean => countPairs(other, isPicture) > Math.max(1, pairs.length);
  const decisions = [
    ...(isText ? encodingDecisions(bytes, options) : []),
    ...partDecisions(parts, part, options.sheet !== undefined, hasMorePairs),
    ...read.decisions,
  ];
  return {
    pairs,
    sideLanguages: read.sideLanguages,
    report,
    decisions,
    omitted: () => omitted.filter(isShown),
    dealtRows: () => dealtRows(read),
    copy: () => copyOf(read, omittedHere),
    hasOtherSheets: others.some((other) => other.kind === 'sheet' && holdsText(other)),
    isPlain:
      part.kind === 'text' &&
      !MARKED_UP_FILE.test(contents.name) &&
      omitted.every(({ reason }) => UNREMARKABLE.includes(reason)) &&
      isPlainReport(report, pairs) &&
      !read.hasLongSides &&
      decisions.every(({ certainty }) => certainty === 'sure'),
    fault: faultIn(pairs, report, part, options),
  };
}

const holdsText = (part: Part): boolean => piecesOf(part).length > 0 || Boolean(part.asides?.length);

interface PartRead
  extends JudgedPart,
    Pick<Reading, 'pairs' | 'decisions' | 'sideLanguages'>,
    Pick<Report, 'columns' | 'dropped'> {
  readonly hasLongSides: boolean;
}

function readPart(part: Part, options: ReadOptions, isPicture: IsPicture): PartRead {
  const { skip = 0, columns, lastCell } = options;
  const separator = options.separator ?? part.directives?.separator;
  const all = rankReadings(withoutFirstLines(part, skip), separator, isPicture);
  const allowed = agreeingWith(options, part.directives, all);
  const [best] = allowed;
  if (!best) throw new DeckFault((words) => words.noList);
  if (options.separator && options.separator !== '\t' && best.sides.length < 2)
    throw new DeckFault((words) => words.neverSplit(quoted(options.separator ?? '')));

  const sides = columns ? columnsNamed(columns, best.columns) : best.sides;
  // Two numbers mean those two columns alone.
  const isAlone = lastCell || /^[\d\s,]+$/.test(columns ?? '');
  const lists = (isAlone ? [sides] : listsSideBySide(sides, best.columns)).map((list) =>
    list.map(({ index }) => index),
  );
  const table = tidied(best.layout.read('whole'), part, isPicture);
  const rows = withListsStacked(withMergedSides(bodyOf(table, best.header), lists.flat()), lists);
  const body = options.continued ? withLinesJoined(rows) : rows;

  const [front = 0, back = table.form === 'typed' ? front + 1 : front] = lists[0] ?? [];
  const numbers = leadingNumbers(table, body, front);
  const numbering = (options.numbered ?? numbers?.isNumbering) ? numbers?.pattern : undefined;
  const sideOptions = { ...options, sides: [front, back] as const, numbering, isPicture };
  const { fates, hasLongSides } = judgeRows(table, body, sideOptions);
  const decisions = compact<Decision>([
    ...decisionsBehind({ ...best, sides }, all, allowed, options),
    { topic: 'skip', certainty: 'sure', starts: () => piecesOf(part).slice(0, STARTS_OFFERED).map(asLine) },
    (options.continued || fates.includes('no-separator')) && { topic: 'continued', certainty: 'sure' },
    (options.keepLong || fates.includes('long')) && { topic: 'keepLong', certainty: 'sure' },
    numbers && { topic: 'numbers', certainty: 'sure', areDropped: numbering !== undefined },
  ]);
  return {
    part,
    skip,
    header: best.header,
    table,
    sideOptions,
    body,
    fates,
    hasLongSides,
    decisions,
    pairs: fates.filter((fate) => typeof fate !== 'string'),
    sideLanguages: {
      front: languageIn(sides[0]?.name),
      back: lastCell ? undefined : languageIn(sides[1]?.name),
    },
    columns:
      !lastCell && (columns || best.columns.length > 2) ? lists.flat().map((index) => index + 1) : undefined,
    dropped: compact<Dropped>([
      numbering && 'numbers',
      ...(table.dropped ?? []),
      sides.some(({ index }) => table.markedColumns.has(index)) && 'markup',
    ]),
  };
}

/** The pairs of two sides that a part would give, if it were chosen. */
function countPairs(part: Part, isPicture: IsPicture): number {
  try {
    return readPart(part, {}, isPicture).pairs.filter(({ front, back }) => front !== back).length;
  } catch (error) {
    if (error instanceof DeckFault) return 0;
    throw error;
  }
}

function reportOf(
  { part, table, body, pairs, columns, dropped }: PartRead,
  omitted: readonly Omitted[],
): Report {
  const losses = lossesIn(omitted);
  return {
    ...losses,
    pairs: pairs.length,
    split: pairs.every(({ front, back }) => front === back) ? { by: 'items' } : table.split,
    columns,
    skipped: { ...losses.skipped, 'empty-row': (losses.skipped['empty-row'] ?? 0) + blankLinesIn(part) },
    dropped: [...dropped, ...losses.dropped],
    headerLike: body.find(isFlashCardHeader)?.line,
  };
}

/** A file's own directives count as options, unless the players have given others. */
function agreeingWith(
  options: ReadOptions,
  directives: Directives | undefined,
  readings: readonly Scored[],
): Scored[] {
  const separator = options.layout ? undefined : (options.separator ?? directives?.separator);
  const inLayout = readings.filter(({ layout }) =>
    options.layout
      ? layout.options.layout === options.layout
      : separator !== undefined && layout.options.separator === separator,
  );
  // Columns that are asked for by name must have a header, unless the file names them in some other way.
  const needsNames = /[^\d\s,]/.test(options.columns ?? '');
  return (inLayout.length > 0 ? inLayout : readings).filter(({ header, table }) => {
    const wanted = options.header ?? (needsNames && !table.names ? true : undefined);
    return (wanted ?? header.hasHeader) === header.hasHeader;
  });
}

/** A plain list of words, or pairs with an equals sign or a delimiter between them. */
function isPlainReport({ split, dropped, columns, codePage }: Report, pairs: readonly Pair[]): boolean {
  if (dropped.length > 0 || columns || codePage) return false;
  if (split.by === 'items')
    return pairs.every(({ front }) => /^[^\s!-&(-,./:-@[-`{-~]+$/.test(front) && !/\S-\S/.test(front));
  return split.by === 'separator' && ['=', ...DELIMITERS].includes(split.separator);
}

function faultIn(
  pairs: readonly Pair[],
  { skipped, leftOut }: Report,
  part: Part,
  options: ReadOptions,
): DeckFault | undefined {
  const [commonest] = leftOut.toSorted((a, b) => b[1].length - a[1].length);
  const lostTo = (reasons: readonly Reason[]): number =>
    leftOut.reduce((sum, [reason, lines]) => sum + (reasons.includes(reason) ? lines.length : 0), 0);
  const isTooFew = pairs.length < MIN_PAIRS;
  // Long lines and cloze notes were understood. If most lines were not, the pairs that were found are suspect too.
  const isMisread =
    !options.separator &&
    !options.columns &&
    lostTo(['heading', 'no-separator', 'half-pair', 'extra-column', 'damaged']) >
      pairs.length + (skipped.repeat ?? 0) + lostTo(['long', 'cloze', 'media', 'unreadable']);
  if (commonest && (isMisread || (isTooFew && commonest[1].length >= pairs.length)))
    return new DeckFault((words) => words.mostly[commonest[0]], commonest[1][0]);
  if (isTooFew) return new DeckFault((words) => words.tooFew(pairs.length), piecesOf(part).at(-1)?.line ?? 1);
  if (part.directives?.html && shareOf(sampleOf(pairs), repeatsFront) > 0.9) return otherFormat('ankiCards');
  return canDeal(pairs) ? undefined : new DeckFault((words) => words.allShareAFace);
}

/** The answer on a card that Anki has rendered repeats its question. */
const repeatsFront = ({ front, back }: Pair): boolean =>
  back.startsWith(front) && /^;? /.test(back.slice(front.length));
