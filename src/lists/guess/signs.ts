// The signs that people type between two sides, and how a line is split at one.

import { WIDE_GAP } from '../../decks/report.ts';
import { insideQuotes } from '../quotes.ts';
import { type NumberedLine, type Row, sampleOf, shareOf } from '../table.ts';

export interface Sign {
  /** As it is named to people. */
  readonly text: string;
  /** A line is split by the first of these that it holds. */
  readonly patterns: readonly RegExp[];
  /** For a bracket: the one that closes it, which is on no card either. */
  readonly closer?: string;
}

const WIDE = '\\u0370-\\u1dff\\u3040-\\ud7ff';
/** Between a word in the Latin alphabet and one in another script. */
const CHANGE_OF_SCRIPT = new RegExp(
  `(?<!^\\d+[.)])(?<=^[^${WIDE}]*[a-zà-ÿ.)\\]])\\s(?=\\s*[${WIDE}])|(?<=^[^a-z]*[${WIDE}])\\s(?=\\s*[a-z][^${WIDE}]*$)`,
  'i',
);

export const ARROW: Sign = { text: '=>', patterns: [/<?(?:=|-{1,3})>|[→⇒↔⟶]/] };
export const EQUALS: Sign = { text: '=', patterns: [/\s=+\s/, /=+(?![=>])|＝/] };
export const DASH: Sign = {
  text: '-',
  patterns: [/\s[-–—−]+\s/, /-{2,}(?![->])|—+|(?<!\d)–(?!\d)/, /\s-(?=\p{L})|(?<=\p{L})-\s/u],
};
export const COLON: Sign = {
  text: ':',
  patterns: [/\s:+\s/, /:+\s|：|:{2,}/, /(?<!\d):(?!\/\/)|:(?![\d/])/],
};
export const GAP: Sign = { text: WIDE_GAP, patterns: [/(?<=\S)(?: {2,}|\u3000+)(?=\S)/, CHANGE_OF_SCRIPT] };
export const SPACE: Sign = { text: ' ', patterns: [...GAP.patterns, /(?<=\S) (?=\S)/] };
/** In `perro (m.) (dog)`, the meaning is in the brackets that end the line. */
const BRACKET: Sign = { text: '(', patterns: [/\((?=(?:[^()]|\([^()]*\))*\)\s*$)/, /\(/], closer: ')' };

/** For a list that has one of these on each line, but not always the same one. */
export const ANY_SIGN: Sign = {
  text: 'any',
  patterns: [ARROW, EQUALS, DASH, COLON].flatMap(({ patterns }) => patterns.slice(0, 2)),
};

/** People write each of these in several ways, even within one list. Any other sign is found as it is written. */
export const SIGNS: readonly Sign[] = [ARROW, EQUALS, DASH, COLON];

const MOST_FOUND = 4;

/** The runs of punctuation that most lines have. Those that belong to words, sentences and numbers are left out. */
export function signsFoundIn(texts: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const text of texts) {
    const runs = text.match(
      /(?<![\d\s])[!#-&*+\-/<>@\\^_`~·•→←…]+|[!#-&*+\-/<>@\\^_`~·•→←…]+(?! ?\d)|\.{3,}|[，；、]/g,
    );
    for (const run of new Set(runs)) counts.set(run, (counts.get(run) ?? 0) + 1);
  }
  const common = [...counts].filter(
    ([run, count]) => count > texts.length / 2 && run !== '!' && run.length <= 10,
  );
  return common
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_FOUND)
    .map(([run]) => run);
}

export function signFor(text: string): Sign {
  const known = [GAP, SPACE, BRACKET].find((sign) => sign.text === text);
  if (known) return known;
  const literal = text.trim().replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  const kin = SIGNS.find((sign) => sign.text === text.trim())?.patterns ?? [];
  return { text: text.trim(), patterns: [new RegExp(`\\s${literal}\\s`), ...kin, new RegExp(literal)] };
}

/** Past this, a line is too long for a card however it is split. */
const LONGEST_LINE = 1000;

/** The text before the sign, after it, and of it. Undefined if the line has none outside quotes. */
export function splitOnce(line: string, { patterns, closer }: Sign): [string, string, string] | undefined {
  const text = line.slice(0, LONGEST_LINE);
  const masked = text.includes('"') ? text.replace(/"[^"]*"/g, (part) => 'x'.repeat(part.length)) : text;
  for (const pattern of patterns) {
    const found = pattern.exec(masked);
    if (!found) continue;
    const after = text.slice(found.index + found[0].length);
    const end = closer ? after.lastIndexOf(closer) : -1;
    return [
      text.slice(0, found.index),
      end < 0 ? after : after.slice(0, end) + after.slice(end + 1),
      found[0].trim(),
    ];
  }
  return undefined;
}

export function isSplitBy(line: string, sign: Sign): boolean {
  const [before, after] = splitOnce(line, sign) ?? [];
  return Boolean(before?.trim() && after?.trim());
}

/** A line such as `--- Food ---` is a heading. */
export const isFramed = (text: string): boolean => /^\s*([-=*_~])\1.*\1\s*$/.test(text.slice(0, 200));

/** A line splits once, unless nearly all split more often, which makes columns of them. */
export function typedRows(lines: readonly NumberedLine[], sign: Sign): Row[] {
  const splitsAgain = (text: string): boolean => isSplitBy(splitOnce(text, sign)?.[1] ?? '', sign);
  // In `DE: Hund. EN: Dog`, each sign follows a label. Columns would glue the labels to the words.
  const sample = sampleOf(lines);
  const hasLabels = new Set(sample.map(({ text }) => splitOnce(text, sign)?.[0])).size === 1;
  const hasColumns =
    ![GAP, SPACE, BRACKET].includes(sign) &&
    !hasLabels &&
    shareOf(sample, ({ text }) => splitsAgain(text)) >= 0.8;
  const cellsOf = (text: string, more: number): string[] => {
    const [before, after] = splitOnce(text, sign) ?? [];
    if (before === undefined || after === undefined) return [unquoted(text)];
    return [unquoted(before), ...(more > 0 ? cellsOf(after, more - 1) : [unquoted(after)])];
  };
  return lines.map(({ line, text }) => ({
    line,
    cells: isFramed(text) ? [text] : cellsOf(text, hasColumns ? 10 : 0),
  }));
}

function unquoted(side: string): string {
  if (!side.includes('"')) return side;
  return insideQuotes(side.trim().replace(/,$/, '')) ?? side;
}
