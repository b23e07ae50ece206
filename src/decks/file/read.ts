// From a file's bytes to its pairs, and a line that owns up to every decision made on the way.
import { capitalised, counted } from '../../text/phrases.ts';
import { DeckFault, MIN_PAIRS, type Pair } from '../deck.ts';
import { MAX_FACE_WIDTH } from '../faces.ts';
import type { Ambiguity, Answers } from './ambiguity.ts';
import { chooseColumns } from './columns.ts';
import { decodeText } from './encoding.ts';
import { findHeader, isFlashCardHeader } from './header.ts';
import { type Html, hasMedia, looksLikeHtml, tidy } from './markup.ts';
import { type FoundPairs, findPairs, type Reason } from './pairs.ts';
import { readSettings, type Settings } from './settings.ts';
import { isComment, type Row, type Sheet, sampleOf, shareOf } from './sheet.ts';
import { splitText } from './split.ts';
import { EXPORT_NOTES, refuseUnplayable } from './unplayable.ts';

const LINES_NAMED = 5;

export interface ListReading {
  readonly pairs: readonly Pair[];
  readonly summary: string;
  /** Whether every row was a pair in the plainest of forms, so that nobody needs to check. */
  readonly isPlain: boolean;
  /** Each was settled by its first way. */
  readonly doubts: readonly Ambiguity[];
}

/** Throws a `DeckFault`, or an `Ambiguity` that more `answers` would settle. */
export function readList(bytes: Buffer, fileName: string, answers: Answers = {}): ListReading {
  const doubts: Ambiguity[] = [];
  const doubt = (ambiguity: Ambiguity): void => void doubts.push(ambiguity);
  const { text, codePage } = decodeText(bytes, answers.encoding, doubt);
  refuseUnplayable(text);
  const { settings, body: rest } = readSettings(text);
  const split = splitText(rest, fileName, answers.separator ?? settings.separator, doubt);
  const { sheet, mediaLines, emptied, comments } = tidied(
    split.sheet,
    settings,
    settings.html ?? (looksLikeHtml(text) ? 'seen' : 'none'),
  );

  const namesColumns = /[^\d\s,]/.test(answers.columns ?? '');
  const headerAt = findHeader(sheet, answers.header ?? (namesColumns || undefined), doubt);
  const header = sheet.rows[headerAt];
  const under = sheet.rows.slice(headerAt + 1);
  const body = header
    ? under.filter(({ cells }) => cells[0] !== header.cells[0] || cells.join() !== header.cells.join())
    : under;
  const columns = chooseColumns(body, header, answers.columns);
  if (answers.separator && answers.separator !== '\t' && columns.sides.length < 2) {
    throw new DeckFault(`no line has two sides with "${answers.separator}" between them`);
  }
  const found = findPairs(sheet, body, columns, mediaLines);
  requireEnough(found, text, settings);

  const { pairs, leftOut } = found;
  const skipped = {
    'title line': Math.max(0, headerAt),
    'header row': header ? 1 + under.length - body.length : 0,
    ...split.skipped,
    comment: (split.skipped.comment ?? 0) + comments,
    'empty row': (split.skipped['empty row'] ?? 0) + emptied,
    'repeated pair': found.repeats,
  };
  const skips = Object.entries(skipped).flatMap(([kind, count]) => (count > 0 ? counted(count, kind) : []));
  const headerLike = body.find(isFlashCardHeader)?.line;
  const how = [
    pairs.every(({ front, back }) => front === back) ? 'each item with itself' : sheet.how,
    ...(columns.hasOthers ? [`columns ${columns.sides.map((column) => column + 1).join(' and ')}`] : []),
    ...(codePage ? [`as ${capitalised(codePage)}`] : []),
  ];
  const summary = [
    `Read ${counted(pairs.length, 'pair')}, ${how.join(', ')}`,
    ...(skips.length > 0 || leftOut.size === 0 ? [`skipped ${skips.join(', ') || 'nothing'}`] : []),
    ...(leftOut.size > 0
      ? [`left out ${[...leftOut].map(([reason, lines]) => leftOutText(reason, lines)).join(', ')}`]
      : []),
    ...(headerLike ? [`line ${headerLike} looks like a header, but was read as a pair`] : []),
  ].join('; ');
  const isPlainForm = sheet.form === 'whole' || sheet.form === 'delimited' || sheet.separator === '=';
  return {
    pairs,
    summary,
    doubts,
    isPlain: isPlainForm && leftOut.size === 0 && !columns.hasOthers && !found.hasLongSides,
  };
}

/** Cells lose their markup, and rows that then hold nothing are dropped. */
function tidied(
  sheet: Sheet,
  { ignoredColumns }: Settings,
  html: Html,
): { sheet: Sheet; mediaLines: Set<number>; emptied: number; comments: number } {
  const mediaLines = new Set<number>();
  const rows: Row[] = [];
  let comments = 0;
  for (const row of sheet.rows) {
    const { cells, line } = row;
    let texts = 0;
    cells.forEach((raw, column) => {
      cells[column] = ignoredColumns.has(column) ? '' : tidy(raw, html);
      if (cells[column]) texts++;
      else if (hasMedia(raw)) mediaLines.add(line);
    });
    // A spreadsheet puts quotes round a comment that has a comma in it.
    if (texts === 1 && isComment(cells.find(Boolean) ?? '')) comments++;
    else if (texts > 0 || mediaLines.has(line) || (sheet.form === 'table' && row === sheet.rows[0]))
      rows.push(row);
  }
  return {
    sheet: { ...sheet, rows },
    mediaLines,
    comments,
    emptied: sheet.rows.length - rows.length - comments,
  };
}

function leftOutText(reason: Reason, lines: readonly number[]): string {
  const kinds =
    lines.length === 1
      ? reason
      : reason.replace(/^picture or|^line|$/, (start) =>
          start === 'picture or' ? 'pictures or' : `${start}s`,
        );
  const named = lines.slice(0, LINES_NAMED).join(', ') + (lines.length > LINES_NAMED ? ' and more' : '');
  return `${lines.length} ${kinds} (${lines.length === 1 ? 'line' : 'lines'} ${named})`;
}

const MOSTLY: Record<Reason, string> = {
  heading: 'most lines do not have two sides; put a pair on each line, as in dog = perro',
  'half pair': 'most lines are half a pair; add their other sides',
  'long line': `most lines have a side that is over ${MAX_FACE_WIDTH} columns wide, which no card can hold`,
  'picture or sound': 'most lines have a picture or a sound for a side, and a card can hold only text',
  'cloze note':
    "it holds Anki's cloze notes, which have no two sides; export notes that have a front and a back",
  'line with an extra column':
    'most lines have more columns than the others; put quotes round a side that holds the separator',
  'unprintable line': 'most lines have a control character',
};

function requireEnough({ pairs, repeats, leftOut }: FoundPairs, text: string, settings: Settings): void {
  const [commonest] = [...leftOut].sort((a, b) => b[1].length - a[1].length);
  const lost = [...leftOut.values()].reduce((sum, lines) => sum + lines.length, 0);
  if (commonest && lost > pairs.length + repeats) throw new DeckFault(MOSTLY[commonest[0]], commonest[1][0]);
  if (pairs.length < MIN_PAIRS) {
    const besides = commonest ? `, and ${leftOutText(...commonest)}` : '';
    const cause = `the file ends with ${counted(pairs.length, 'pair')}${besides}; a deck needs at least ${MIN_PAIRS}`;
    throw new DeckFault(cause, text.trimEnd().split('\n').length);
  }
  // A rendered card's answer repeats its question.
  if (settings.html && shareOf(sampleOf(pairs), ({ front, back }) => back.startsWith(`${front} `)) > 0.9)
    throw new DeckFault(EXPORT_NOTES);
}
