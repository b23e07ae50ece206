// From a file's contents to its pairs, with a report of the reading that won, and the decisions behind it.

import { canDeal } from '../decks/deal.ts';
import { MIN_PAIRS, PARAGRAPHS, type Pair, type ReadOptions } from '../decks/deck.ts';
import { DeckFault, otherFormat } from '../decks/fault.ts';
import type { Dropped, Reason, Report } from '../decks/report.ts';
import { compact } from '../text/collections.ts';
import { quoted } from '../text/safe.ts';
import type { Directives } from './formats/directives.ts';
import type { Contents } from './formats/formats.ts';
import type { IsPicture } from './formats/markup.ts';
import { bodyOf, rankReadings, type Scored, type TidyTable, tidied } from './guess/candidates.ts';
import { columnsNamed } from './guess/columns.ts';
import { type Decision, decisionsBehind } from './guess/decisions.ts';
import { DELIMITERS } from './guess/delimited.ts';
import { isFlashCardHeader } from './guess/header.ts';
import { languageIn } from './guess/heading-words.ts';
import { type FoundPairs, findPairs, leadingNumbers, withLinesJoined } from './guess/pairs.ts';
import { readOwn } from './own/own-reading.ts';
import type { ListEntry, Reading } from './reading.ts';
import { type Source, sourceOf } from './source.ts';
import { asLine, type Row, sampleOf, shareOf } from './table.ts';

/** Throws a `DeckFault` if no answers could make the file playable, or if these ones don't suit it. */
export function readList(
  contents: Contents,
  fileName: string,
  answers: ReadOptions = {},
  isPicture: IsPicture = () => false,
): Reading {
  if (!('sheets' in contents && contents.paragraphs)) return readPart(contents, fileName, answers, isPicture);

  const decision = { topic: 'part', certainty: 'sure' } as const;
  if (answers.sheet?.toLowerCase() !== PARAGRAPHS) {
    const reading = readPart(contents, fileName, answers, isPicture);
    return { ...reading, decisions: [{ ...decision, part: 'tables' }, ...reading.decisions] };
  }
  const reading = readPart(contents.paragraphs, fileName, { ...answers, sheet: undefined }, isPicture);
  const skipped = { ...reading.report.skipped, table: contents.paragraphs.tablesSkipped };
  return {
    ...reading,
    report: { ...reading.report, skipped },
    decisions: [{ ...decision, part: PARAGRAPHS }, ...reading.decisions],
  };
}

function readPart(contents: Contents, fileName: string, answers: ReadOptions, isPicture: IsPicture): Reading {
  const own = 'bytes' in contents && readOwn(contents.bytes, fileName, answers, isPicture);
  if (own) return own;
  const source = sourceOf(contents, fileName, answers, isPicture);
  const tidying = { ...source, isPicture };
  const all = rankReadings(source.layouts, tidying, /\.csv$/i.test(fileName));
  const allowed = agreeingWith(answers, source.directives, all);
  const [best] = allowed;
  if (!best) throw new DeckFault((words) => words.noList);
  if (answers.separator && answers.separator !== '\t' && best.sides.length < 2)
    throw new DeckFault((words) => words.neverSplit(quoted(answers.separator ?? '')));

  const sides = answers.columns ? columnsNamed(answers.columns, best.columns) : best.sides;
  const table = tidied(best.layout.read('whole'), tidying);
  const rows = bodyOf(table, best.header);
  const body = answers.continued ? withLinesJoined(rows) : rows;
  const numbers = leadingNumbers(table, body, sides[0]?.index ?? 0);
  const numbering = (answers.numbered ?? numbers?.isNumbering) ? numbers?.pattern : undefined;
  const found = findPairs(table, body, {
    ...answers,
    sides: sides.map(({ index }) => index),
    numbering,
    isPicture,
  });

  const choice = { source, best: { ...best, sides }, table, rows, body, numbering, found };
  const report = reportOf(choice, answers, 'sheets' in contents);
  const decisions = compact<Decision>([
    ...source.decisions.filter(({ topic }) => topic !== 'skip'),
    ...decisionsBehind(choice.best, all, allowed, answers),
    ...source.decisions.filter(({ topic }) => topic === 'skip'),
    (answers.continued || found.leftOut.has('heading')) && { topic: 'continued', certainty: 'sure' },
    (answers.keepLong || found.leftOut.has('long')) && { topic: 'keepLong', certainty: 'sure' },
    numbers && { topic: 'numbers', certainty: 'sure', areDropped: numbering !== undefined },
  ]);
  return {
    pairs: found.pairs,
    sideLanguages: {
      front: languageIn(sides[0]?.name),
      back: answers.lastCell ? undefined : languageIn(sides[1]?.name),
    },
    report,
    decisions,
    omitted: () => omittedLines(choice),
    entries: () => entriesOf(choice),
    isPlain:
      isPlainReport(report, found.pairs) &&
      !found.hasLongSides &&
      decisions.every(({ certainty }) => certainty === 'sure'),
    fault: faultIn(found, source, answers),
  };
}

/** The reading that won, and what came of it. */
interface Chosen {
  readonly source: Source;
  readonly best: Scored;
  readonly table: TidyTable;
  /** The rows under the header. In `body`, lone lines may have been joined to them. */
  readonly rows: readonly Row[];
  readonly body: readonly Row[];
  readonly numbering?: RegExp;
  readonly found: FoundPairs;
}

function reportOf(
  { source, best, table, rows, numbering, body, found }: Chosen,
  answers: ReadOptions,
  hasCells: boolean,
): Report {
  const { pairs } = found;
  const { sides, header } = best;
  const titles = header.hasHeader ? header.at : 0;
  const namesColumns = !answers.lastCell && (answers.columns || best.columns.length > 2);
  // In a text, the lines before the start were made blank.
  const blanked = hasCells ? 0 : source.skipped.length;
  return {
    pairs: pairs.length,
    split: pairs.every(({ front, back }) => front === back) ? { by: 'items' } : table.split,
    sheet: source.sheet,
    columns: namesColumns ? sides.map(({ index }) => index + 1) : undefined,
    codePage: source.codePage,
    skipped: {
      ...table.skipped,
      'empty-row': Math.max(0, (table.skipped?.['empty-row'] ?? 0) - blanked),
      title: titles + source.skipped.length,
      header: table.rows.length - rows.length - titles,
      repeat: found.repeats,
    },
    leftOut: [...found.leftOut],
    dropped: compact<Dropped>([
      numbering && 'numbers',
      ...(table.dropped ?? []),
      ...(source.dropped ?? []),
      sides.some(({ index }) => table.markedColumns.has(index)) && 'markup',
    ]),
    headerLike: body.find(isFlashCardHeader)?.line,
  };
}

function entriesOf(choice: Chosen): ListEntry[] {
  const { table, best, found } = choice;
  const rows = new Map(table.rows.map((row) => [row.line, row]));
  const omitted = omittedLines(choice).map(({ line, text }) => {
    const sides = best.sides.map(({ index }) => rows.get(line)?.cells[index] ?? '');
    const hasColumns = (rows.get(line)?.cells.length ?? 0) > 1 && sides.some(Boolean);
    return {
      line,
      text:
        hasColumns && !found.leftOut.get('extra-column')?.includes(line) ? sides.join(' = ').trim() : text,
    };
  });
  const played = found.pairs.map((pair, index) => ({ line: found.lines[index] ?? 0, text: '', pair }));
  return [...omitted, ...played].sort((a, b) => a.line - b.line);
}

function omittedLines({
  source,
  best: { header },
  table,
  body,
  found,
}: Chosen): ReturnType<Reading['omitted']> {
  const reasons = new Map(
    [...found.leftOut].flatMap(([reason, lines]) => lines.map((line) => [line, reason])),
  );
  const top = table.rows.slice(0, header.hasHeader ? header.at + 1 : 0);
  const lost = body.filter(({ line }) => reasons.has(line));
  const lines = [...source.skipped, ...[...top, ...lost].map(asLine), ...(table.notes ?? [])];
  return lines.map((each) => ({ ...each, reason: reasons.get(each.line) })).sort((a, b) => a.line - b.line);
}

/** A file's own directives count as answers, unless the players have given others. */
function agreeingWith(
  answers: ReadOptions,
  directives: Directives | undefined,
  readings: readonly Scored[],
): Scored[] {
  const separator = answers.layout ? undefined : (answers.separator ?? directives?.separator);
  const inLayout = readings.filter(({ layout }) =>
    answers.layout
      ? layout.answers.layout === answers.layout
      : separator !== undefined && layout.answers.separator === separator,
  );
  // Columns that are asked for by name must have a header, unless the file names them in some other way.
  const needsNames = /[^\d\s,]/.test(answers.columns ?? '');
  return (inLayout.length > 0 ? inLayout : readings).filter(({ header, table }) => {
    const wanted = answers.header ?? (needsNames && !table.names ? true : undefined);
    return (wanted ?? header.hasHeader) === header.hasHeader;
  });
}

/** A plain list of words, or pairs with an equals sign or a delimiter between them, of which nothing is left out. */
function isPlainReport({ split, leftOut, columns, codePage }: Report, pairs: readonly Pair[]): boolean {
  if (leftOut.length > 0 || columns || codePage) return false;
  if (split.by === 'items')
    return pairs.every(({ front }) => /^[^\s!-&(-,./:-@[-`{-~]+$/.test(front) && !/\S-\S/.test(front));
  return split.by === 'separator' && ['=', ...DELIMITERS].includes(split.separator);
}

function faultIn(
  { pairs, repeats, leftOut }: FoundPairs,
  { directives, lastLine }: Source,
  answers: ReadOptions,
): DeckFault | undefined {
  const [commonest] = [...leftOut].sort((a, b) => b[1].length - a[1].length);
  const lostTo = (reasons: readonly Reason[]): number =>
    reasons.reduce((sum, reason) => sum + (leftOut.get(reason)?.length ?? 0), 0);
  const isTooFew = pairs.length < MIN_PAIRS;
  // Long lines and cloze notes were understood. If most lines were not, the pairs that were found are suspect too.
  const isMisread =
    !answers.separator &&
    !answers.columns &&
    lostTo(['heading', 'half-pair', 'extra-column', 'damaged']) >
      pairs.length + repeats + lostTo(['long', 'cloze', 'media', 'unreadable']);
  if (commonest && (isMisread || (isTooFew && commonest[1].length >= pairs.length)))
    return new DeckFault((words) => words.mostly[commonest[0]], commonest[1][0]);
  if (isTooFew) return new DeckFault((words) => words.tooFew(pairs.length), lastLine);
  // The answer on a card that Anki has rendered repeats its question.
  if (directives?.html && shareOf(sampleOf(pairs), ({ front, back }) => back.startsWith(`${front} `)) > 0.9)
    return otherFormat('ankiCards');
  return canDeal(pairs) ? undefined : new DeckFault((words) => words.allShareAFace);
}
