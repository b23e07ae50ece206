// From a file's contents to its pairs, with a report of the reading that won, and the decisions behind it.

import { canDeal } from '../decks/deal.ts';
import { type Answers, MIN_PAIRS, type Pair } from '../decks/deck.ts';
import { DeckFault, otherFormat } from '../decks/fault.ts';
import type { Reason, Report, Split } from '../decks/report.ts';
import { quoted } from '../text/safe.ts';
import { bodyOf, rankReadings, type Scored, type Tidying, tidied } from './candidates.ts';
import { type Column, columnsNamed } from './columns.ts';
import { type Contents, structuredSheet, type TextContents } from './contents.ts';
import { DELIMITERS } from './delimited.ts';
import { type Directives, readDirectives } from './directives.ts';
import { type CodePageChoices, codePageChoices, codePageOf, decodeText } from './encoding.ts';
import { isFlashCardHeader } from './header.ts';
import { type Layout, layoutOfSheet, layoutsOf } from './layouts.ts';
import { type IsPicture, looksLikeHtml } from './markup.ts';
import { type FoundPairs, findPairs, leadingNumbers } from './pairs.ts';
import { MARGINS } from './score.ts';
import { filledCells, type NamedSheet, type Row, type Sheet, sampleOf, shareOf } from './sheet.ts';

/** A decision is `unsure` if another reading is so close that the players must be asked. */
export type Certainty = 'sure' | 'likely' | 'unsure';

/** One thing that was decided about a file, and what else it could have been. The choices start with the likeliest. */
export type Decision = { readonly certainty: Certainty; readonly line?: number } & (
  | { readonly topic: 'sheet'; readonly choices: readonly { name: string; sample: readonly string[] }[] }
  | { readonly topic: 'encoding'; choices(): CodePageChoices }
  | {
      readonly topic: 'separator';
      readonly choices: readonly { answers: Answers; split: Split; sample: readonly string[] }[];
    }
  | { readonly topic: 'header'; readonly hasHeader: boolean; readonly sample: readonly string[] }
  | { readonly topic: 'columns'; readonly choices: readonly Column[]; readonly sides: readonly Column[] }
  | { readonly topic: 'numbers'; readonly areDropped: boolean }
);

export interface Reading {
  readonly pairs: readonly Pair[];
  readonly report: Report;
  readonly decisions: readonly Decision[];
  /** Whether every row was a pair in the plainest of forms, so that nobody needs to check. */
  readonly isPlain: boolean;
  /** Why it should not be played as it is read, if it should not. Other answers may mend that. */
  readonly fault?: DeckFault;
}

/** The part of a file that is read, before anything is known of its lines. */
interface Source extends Omit<Tidying, 'isPicture'> {
  readonly layouts: readonly Layout[];
  readonly decisions: readonly Decision[];
  readonly lastLine?: number;
  readonly sheet?: string;
  readonly codePage?: string;
}

/** Throws a `DeckFault` if no answers could make the file playable, or if these ones don't suit it. */
export function readList(
  contents: Contents,
  fileName: string,
  answers: Answers = {},
  isPicture: IsPicture = () => false,
): Reading {
  const source =
    'sheets' in contents
      ? chosenSheet(contents.sheets, answers)
      : decodedText(contents, fileName, answers, isPicture);
  const tidying = { ...source, isPicture };
  const all = rankReadings(source.layouts, tidying, /\.csv$/i.test(fileName));
  const allowed = agreeingWith(answers, source.directives, all);
  const [best] = allowed;
  if (!best) throw new DeckFault((words) => words.noList);
  if (answers.separator && answers.separator !== '\t' && best.sides.length < 2)
    throw new DeckFault((words) => words.neverSplit(quoted(answers.separator ?? '')));

  const sides = answers.columns ? columnsNamed(answers.columns, best.columns) : best.sides;
  const sheet = tidied(best.layout.read('whole'), tidying);
  const body = bodyOf(sheet, best.header);
  const numbers = leadingNumbers(sheet, body, sides[0]?.index ?? 0);
  const numbering = (answers.numbered ?? numbers?.isNumbering) ? numbers?.pattern : undefined;
  const found = findPairs(
    sheet,
    body,
    sides.map(({ index }) => index),
    sheet.mediaLines,
    numbering,
  );

  const { pairs } = found;
  const titles = best.header.hasHeader ? best.header.at : 0;
  const report: Report = {
    pairs: pairs.length,
    split: pairs.every(({ front, back }) => front === back) ? { by: 'items' } : sheet.split,
    sheet: source.sheet,
    columns: answers.columns || best.columns.length > 2 ? sides.map(({ index }) => index + 1) : undefined,
    codePage: source.codePage,
    skipped: {
      ...sheet.skipped,
      title: titles,
      header: sheet.rows.length - body.length - titles,
      repeat: found.repeats,
    },
    leftOut: [...found.leftOut],
    dropped: [
      ...(numbering ? (['numbers'] as const) : []),
      ...(sheet.dropped ?? []),
      ...(sides.some(({ index }) => sheet.markedColumns.has(index)) ? (['markup'] as const) : []),
    ],
    headerLike: body.find(isFlashCardHeader)?.line,
  };
  const decisions: Decision[] = [
    ...source.decisions,
    ...decisionsBehind({ ...best, sides }, all, allowed, answers),
    ...(numbers
      ? [{ topic: 'numbers', certainty: 'sure', areDropped: numbering !== undefined } as const]
      : []),
  ];
  const isPlain =
    isPlainReport(report, pairs) &&
    !found.hasLongSides &&
    decisions.every(({ certainty }) => certainty === 'sure');
  return { pairs, report, decisions, isPlain, fault: faultIn(found, source, answers) };
}

function decodedText(
  { bytes, readMarkdown }: TextContents,
  fileName: string,
  answers: Answers,
  isPicture: IsPicture,
): Source {
  if (answers.sheet) throw new DeckFault((words) => words.hasNoSheets);
  const codePage = codePageOf(bytes, answers.encoding);
  const text = decodeText(bytes, answers.encoding);
  const damage = text.search(/[\0\ufffd]/);
  if (damage >= 0) throw new DeckFault((words) => words.notText, text.slice(0, damage).split('\n').length);
  const structured = structuredSheet(text, fileName);
  const { directives, body } = readDirectives(text);
  return {
    layouts: structured
      ? [layoutOfSheet(structured)]
      : layoutsOf(body, answers.separator ?? directives.separator, readMarkdown?.(body, isPicture)),
    decisions: codePage
      ? [
          {
            topic: 'encoding',
            choices: () => codePageChoices(bytes),
            certainty: answers.encoding === codePage ? 'sure' : 'unsure',
          },
        ]
      : [],
    directives,
    html: directives.html ?? (looksLikeHtml(text) ? 'seen' : 'none'),
    codePage,
    lastLine: text.trimEnd().split('\n').length,
  };
}

function chosenSheet(sheets: readonly NamedSheet[], { sheet: wanted }: Answers): Source {
  const pairRowsOf = ({ rows }: Sheet): Row[] => rows.filter((row) => filledCells(row).length > 1);
  const withPairs = sheets.filter((sheet) => pairRowsOf(sheet).length >= MIN_PAIRS);
  const usable = withPairs.length > 0 ? withPairs : sheets.filter(({ rows }) => rows.length >= MIN_PAIRS);
  const sheet = wanted
    ? (sheets.find(({ name }) => name?.toLowerCase() === wanted.toLowerCase()) ?? sheets[Number(wanted) - 1])
    : (usable[0] ?? sheets[0]);
  if (!sheet)
    throw new DeckFault((words) =>
      words.noSuchSheet(
        quoted(wanted ?? ''),
        sheets.map(({ name = '' }) => quoted(name)),
      ),
    );

  const choices = usable.map((each) => ({
    name: each.name ?? '',
    sample: (pairRowsOf(each)[1]?.cells ?? []).filter(Boolean),
  }));
  return {
    layouts: [layoutOfSheet(pairRowsOf(sheet).length > 0 ? sheet : { ...sheet, form: 'items' })],
    decisions: usable.length > 1 ? [{ topic: 'sheet', choices, certainty: wanted ? 'sure' : 'unsure' }] : [],
    html: 'none',
    sheet: sheets.length > 1 ? sheet.name : undefined,
  };
}

/** A file's own directives count as answers, unless the players have given others. */
function agreeingWith(
  answers: Answers,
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
  return (inLayout.length > 0 ? inLayout : readings).filter(({ header, sheet }) => {
    const wanted = answers.header ?? (needsNames && !sheet.names ? true : undefined);
    return (wanted ?? header.hasHeader) === header.hasHeader;
  });
}

/** Each decision is as certain as the gap to the best reading that decides it otherwise. */
function decisionsBehind(
  best: Scored,
  all: readonly Scored[],
  allowed: readonly Scored[],
  answers: Answers,
): Decision[] {
  const certaintyAgainst = (differs: (other: Scored) => boolean): Certainty => {
    const gap = best.points - (allowed.find(differs)?.points ?? -Infinity);
    return gap < MARGINS.ask ? 'unsure' : gap < MARGINS.doubt ? 'likely' : 'sure';
  };
  const { layout, sheet, header, columns, sides } = best;
  const shown = ({ sheet }: Scored): string => JSON.stringify(sheet.rows.slice(0, 50).map(filledCells));
  const layouts = all.filter((one, place) => all.findIndex((other) => other.layout === one.layout) === place);
  const example = sheet.rows.find((row) => filledCells(row).length > 1) ?? sheet.rows[0];
  const sampleIn = ({ rows }: Sheet): string[] =>
    rows.find(({ line }) => line >= (example?.line ?? 0))?.cells.filter(Boolean) ?? [];
  const top = sheet.rows[header.at];

  const decisions: (Decision | false)[] = [
    layout.answers.layout !== 'tables' && {
      topic: 'separator',
      line: example?.line,
      choices: layouts.map(({ layout, sheet }) => ({
        answers: layout.answers,
        split: sheet.split,
        sample: sampleIn(sheet),
      })),
      certainty: certaintyAgainst(
        (other) =>
          other.layout !== layout &&
          best.points - other.points < MARGINS.doubt &&
          shown(other) !== shown(best),
      ),
    },
    top !== undefined && {
      topic: 'header',
      line: top.line,
      hasHeader: header.hasHeader,
      sample: filledCells(top),
      certainty: certaintyAgainst(
        (other) =>
          other.layout === layout &&
          other.header.hasHeader !== header.hasHeader &&
          other.header.points > -MARGINS.doubt,
      ),
    },
    columns.length > 1 && {
      topic: 'columns',
      choices: columns,
      sides,
      certainty:
        !answers.columns &&
        certaintyAgainst((other) => other.header === header && other.sides !== sides) === 'unsure'
          ? 'unsure'
          : 'sure',
    },
  ];
  return decisions.filter((decision) => decision !== false);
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
  answers: Answers,
): DeckFault | undefined {
  const [commonest] = [...leftOut].sort((a, b) => b[1].length - a[1].length);
  const lostTo = (reasons: readonly Reason[]): number =>
    reasons.reduce((sum, reason) => sum + (leftOut.get(reason)?.length ?? 0), 0);
  const isTooFew = pairs.length < MIN_PAIRS;
  // Long lines and cloze notes were understood. If most lines were not, the pairs that were found are suspect too.
  const isMisread =
    !answers.separator &&
    !answers.columns &&
    lostTo(['heading', 'half-pair', 'extra-column']) >
      pairs.length + repeats + lostTo(['long', 'cloze', 'media']);
  if (commonest && (isMisread || (isTooFew && commonest[1].length >= pairs.length)))
    return new DeckFault((words) => words.mostly[commonest[0]], commonest[1][0]);
  if (isTooFew) return new DeckFault((words) => words.tooFew(pairs.length), lastLine);
  // The answer on a card that Anki has rendered repeats its question.
  if (directives?.html && shareOf(sampleOf(pairs), ({ front, back }) => back.startsWith(`${front} `)) > 0.9)
    return otherFormat('ankiCards');
  return canDeal(pairs) ? undefined : new DeckFault((words) => words.allShareAFace);
}
