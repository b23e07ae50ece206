// The part of a file that is read, before anything is known of its lines.

import { MIN_PAIRS, type ReadOptions } from '../decks/deck.ts';
import { DeckFault } from '../decks/fault.ts';
import type { Dropped } from '../decks/report.ts';
import { quoted } from '../text/safe.ts';
import { codePageOf, decodeText } from './encoding.ts';
import { readDirectives } from './formats/directives.ts';
import { type Contents, structuredSheets } from './formats/formats.ts';
import { type IsPicture, looksLikeHtml } from './formats/markup.ts';
import type { TidyOptions } from './guess/candidates.ts';
import { type Decision, encodingDecisions } from './guess/decisions.ts';
import { type Layout, layoutOfTable, layoutsOf } from './guess/layouts.ts';
import { asLine, filledCells, type NumberedLine, type Row, type Table, type Worksheet } from './table.ts';

export interface Source extends Omit<TidyOptions, 'isPicture'> {
  readonly layouts: readonly Layout[];
  readonly decisions: readonly Decision[];
  /** The lines before the list, which the players have said to skip. */
  readonly skipped: readonly NumberedLine[];
  readonly dropped?: readonly Dropped[];
  readonly lastLine?: number;
  readonly sheet?: string;
  readonly codePage?: string;
}

/** A list that starts later than this is better put right in a copy. */
const STARTS_OFFERED = 60;

export function sourceOf(
  contents: Contents,
  fileName: string,
  answers: ReadOptions,
  isPicture: IsPicture,
): Source {
  if ('sheets' in contents) {
    const source = chosenSheet(contents.sheets, answers);
    return contents.sheets.length > 1 ? source : { ...source, sheet: undefined };
  }
  const { bytes, readMarkdown, dropped } = contents;
  const codePage = codePageOf(bytes, answers.encoding);
  const text = decodeText(bytes, answers.encoding);
  const damage = text.indexOf('\0');
  if (damage >= 0) throw new DeckFault((words) => words.notText, text.slice(0, damage).split('\n').length);
  const sheets = structuredSheets(text, fileName);
  if (answers.sheet && sheets.length < 2) throw new DeckFault((words) => words.hasNoSheets);

  const { directives, body } = readDirectives(text);
  const common = { directives, codePage, dropped, lastLine: text.trimEnd().split('\n').length };
  const html = directives.html ?? (looksLikeHtml(text) ? 'seen' : 'none');
  const encoding = encodingDecisions(bytes, answers);
  if (sheets.length > 0) {
    const source = chosenSheet(sheets, answers);
    return {
      ...source,
      ...common,
      html,
      sheet: answers.sheet && source.sheet,
      decisions: [...encoding, ...source.decisions],
    };
  }

  const firstLines = (count: number): NumberedLine[] =>
    body
      .split('\n', count)
      .map((text, index) => ({ line: index + 1, text }))
      .filter(({ text }) => text.trim());
  // The lines become blank, so that the others keep their numbers.
  const rest = answers.skip ? body.split('\n').fill('', 0, answers.skip).join('\n') : body;
  return {
    ...common,
    html,
    layouts: layoutsOf(rest, answers.separator ?? directives.separator, readMarkdown?.(rest, isPicture)),
    skipped: firstLines(answers.skip ?? 0),
    decisions: [...encoding, { topic: 'skip', certainty: 'sure', starts: () => firstLines(STARTS_OFFERED) }],
  };
}

function chosenSheet(sheets: readonly Worksheet[], { sheet: wanted, skip = 0 }: ReadOptions): Source {
  const pairRowsOf = ({ rows }: Table): Row[] => rows.filter((row) => filledCells(row).length > 1);
  const withPairs = sheets.filter((sheet) => pairRowsOf(sheet).length >= MIN_PAIRS);
  const usable = withPairs.length > 0 ? withPairs : sheets.filter(({ rows }) => rows.length >= MIN_PAIRS);
  const visible = usable.filter(({ isHidden }) => !isHidden);
  const whole = wanted
    ? (sheets.find(({ name }) => name?.toLowerCase() === wanted.toLowerCase()) ?? sheets[Number(wanted) - 1])
    : (visible[0] ??
      sheets.find(({ isHidden, rows }) => !isHidden && rows.length >= MIN_PAIRS) ??
      usable[0] ??
      sheets[0]);
  if (!whole)
    throw new DeckFault((words) =>
      words.noSuchSheet(
        quoted(wanted ?? ''),
        sheets.map(({ name = '' }) => quoted(name)),
      ),
    );

  const sheet = skip ? { ...whole, rows: whole.rows.filter(({ line }) => line > skip) } : whole;
  const offered = [
    ...new Set([...visible, whole, ...usable, ...sheets.filter(({ rows }) => rows.length > 0)]),
  ];
  const choices = offered.map((each) => ({
    name: each.name ?? '',
    sample: ((pairRowsOf(each)[1] ?? each.rows[0])?.cells ?? []).filter(Boolean),
    hasPairs: usable.includes(each),
  }));
  const certainty = wanted || visible.length < 2 ? 'sure' : 'unsure';
  return {
    layouts: [layoutOfTable(pairRowsOf(sheet).length > 0 ? sheet : { ...sheet, form: 'items' })],
    decisions: [
      ...(choices.length > 1 ? [{ topic: 'sheet', choices, certainty } as const] : []),
      { topic: 'skip', certainty: 'sure', starts: () => whole.rows.slice(0, STARTS_OFFERED).map(asLine) },
    ],
    skipped: whole.rows.slice(0, whole.rows.length - sheet.rows.length).map(asLine),
    html: 'none',
    sheet: sheet.name,
  };
}
