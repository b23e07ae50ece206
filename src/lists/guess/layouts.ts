// The ways in which a text might hold its pairs. Nothing is decided here: `score.ts` weighs them.

import type { ReadOptions } from '../../decks/deck.ts';
import { DeckFault } from '../../decks/fault.ts';
import { htmlTables } from '../formats/html.ts';
import { joinedTables } from '../formats/joined-tables.ts';
import type { MarkdownPage } from '../formats/markdown.ts';
import {
  isComment,
  MOST_ROWS,
  type NumberedLine,
  type Row,
  sampleOf,
  shareOf,
  type Table,
} from '../table.ts';
import { asTypedWithTabs, DELIMITERS, delimitedRows } from './delimited.ts';
import {
  ANY_SIGN,
  DASH,
  EQUALS,
  GAP,
  isSplitBy,
  SIGNS,
  type Sign,
  signFor,
  signsFoundIn,
  splitOnce,
  typedRows,
} from './signs.ts';

export interface Layout {
  /** What picks this layout, and no other. */
  readonly answers: Pick<ReadOptions, 'separator' | 'layout'>;
  /** A spreadsheet's character between cells, or a typed sign. */
  readonly separator?: string | Sign;
  /** Whether the separator was found in this file, and is none of the usual ones. */
  readonly isFound?: boolean;
  /** A sample of the lines that it is to explain. */
  readonly texts: readonly string[];
  /** Whether it could be right though nothing in the file shows it. Then it is offered, but never wins. */
  readonly isOnlyOffered?: boolean;
  /** Each call makes new rows. Reading only a sample is quick enough to do for every layout. */
  read(extent: 'sample' | 'whole'): Table;
}

/** A text as lines, without what is plainly no part of the list. */
interface Lines extends Pick<Table, 'skipped' | 'dropped'> {
  readonly lines: readonly NumberedLine[];
  /** The text that they came from, if a quoted cell in it may span lines. */
  readonly text?: string;
  /** The lines that are left out as notes on the line above them. */
  readonly notes?: readonly NumberedLine[];
  /** A page with no list in it can't be a list of single items. */
  readonly isProse?: boolean;
}

const BULLET = /^\s*(?:[-*+–] +(?:\[[ xX]\] )?|[•◦▪‣·]\s*)(?=\S)/;
const SAMPLE_LENGTH = 100_000;

export function layoutOfTable(table: Table): Layout {
  const copyOf = (rows: readonly Row[]): Table => ({
    ...table,
    rows: rows.map(({ line, cells }) => ({ line, cells: [...cells] })),
  });
  return {
    answers: { layout: 'tables' },
    texts: [],
    read: (extent) => copyOf(extent === 'whole' ? table.rows : sampleOf(table.rows)),
  };
}

/** `given` is a separator that must be among them, however unlikely it looks. */
export function layoutsOf(text: string, given: string | undefined, page?: MarkdownPage): Layout[] {
  if (!page) return layoutsOfLines(linesOfText(text), given);

  const { tables, listItems, otherLines: all, dropped } = page;
  const otherLines = all.filter((line) => line.text.trim() !== '');
  const lineCount = listItems.length + otherLines.length;
  const { tables: inHtml, form } = htmlTables(tables.length === 0 ? text : '');
  const tableRows = [...tables, ...inHtml].reduce((sum, rows) => sum + rows.length - 1, 0);
  if (tableRows > 0 && 3 * tableRows >= listItems.length) {
    const table = tables.length > 0 ? joinedTables(tables, 'table') : joinedTables(inHtml, form);
    return [
      layoutOfTable({
        ...table,
        skipped: { ...table.skipped, 'other-line': lineCount },
        dropped: [...dropped],
      }),
    ];
  }
  const isList = listItems.length >= 2 && 3 * listItems.length >= otherLines.length;
  const lines = isList ? listItems : [...listItems, ...otherLines].sort((a, b) => a.line - b.line);
  const skipped = { 'other-line': lineCount - lines.length, table: tables.length };
  return layoutsOfLines({ lines, skipped, dropped: [...dropped], isProse: !isList }, given);
}

function linesOfText(text: string): Lines {
  const all = text.replace(/\n$/, '').split('\n');
  const lines: NumberedLine[] = [];
  let comments = 0;
  all.forEach((text, index) => {
    if (isComment(text)) comments++;
    else if (/[^\s,;|]/.test(text)) lines.push({ line: index + 1, text });
    if (lines.length > MOST_ROWS) throw new DeckFault((words) => words.tooManyCells);
  });
  const skipped = { comment: comments, 'empty-row': text === '' ? 0 : all.length - comments - lines.length };

  // Quizlet can export a whole list on one line, with semicolons between the pairs.
  const [only, second] = lines;
  const pieces = only && !second ? only.text.split(';', MOST_ROWS).filter(Boolean) : [];
  if (pieces.length > 1 && shareOf(pieces, (piece) => /[,:=\t]| - /.test(piece)) > 0.5)
    return { lines: pieces.map((text) => ({ line: only?.line ?? 1, text })), skipped };
  const notes = notesAmong(lines);
  if (notes.size === 0) return { lines, text, skipped };
  return {
    lines: lines.filter((line) => !notes.has(line)),
    notes: [...notes],
    skipped,
  };
}

/** Lines such as `Example: ...` that are indented under the pairs, with a label that comes again and again. */
function notesAmong(lines: readonly NumberedLine[]): Set<NumberedLine> {
  const labelOf = ({ text }: NumberedLine): string | undefined => /^\s+([^\s:]{1,12}): /.exec(text)?.[1];
  const labelled = /^\s/.test(lines[0]?.text ?? '') ? [] : lines.filter(labelOf);
  return new Set(new Set(labelled.map(labelOf)).size <= labelled.length / 2 ? labelled : []);
}

function withoutBullets(source: Lines): Lines {
  const sample = sampleOf(source.lines);
  // Beside `-3 + 5`, the dash in `- 1 + 5` is a minus sign too.
  if (shareOf(sample, ({ text }) => BULLET.test(text)) <= 0.5 || sample.some(({ text }) => /^-\d/.test(text)))
    return source;
  const lines = source.lines.map(({ line, text }) => ({ line, text: text.replace(BULLET, '') }));
  return { ...source, lines, text: undefined, dropped: [...(source.dropped ?? []), 'bullets'] };
}

function layoutsOfLines(marked: Lines, given: string | undefined): Layout[] {
  const source = withoutBullets(marked);
  const { skipped, dropped, notes } = source;
  const sample = {
    lines: sampleOf(source.lines),
    text: (source.text?.length ?? 0) < SAMPLE_LENGTH ? source.text : undefined,
  };
  const texts = sample.lines.map(({ text }) => text.slice(0, 1000).replace(/"[^"]*"/g, 'x'));
  // A quoted cell that spans lines hides its delimiter from `texts`.
  const unquoted = texts.join('\n') + (source.text?.slice(0, SAMPLE_LENGTH).replace(/"[^"]*"/g, '') ?? '');
  const layout = (facts: Omit<Layout, 'texts' | 'read'>, tableOf: (lines: Lines) => Table): Layout => ({
    ...facts,
    texts,
    read: (extent) => ({ skipped, dropped, notes, ...tableOf(extent === 'whole' ? source : sample) }),
  });
  const splitAt = (sign: Sign, separator: string, isFound?: boolean): Layout =>
    layout({ answers: { separator }, separator: sign, isFound }, ({ lines }) => typedTable(lines, sign));
  const delimitedBy = (separator: string): Layout =>
    layout({ answers: { separator }, separator }, (lines) => delimitedTable(lines, separator));
  const occurs = (sign: Sign): boolean => texts.some((text) => isSplitBy(text, sign));

  const isUsual = (run: string): boolean =>
    SIGNS.some((sign) => isSplitBy(`a${run}a`, sign)) ||
    (run === '-' && shareOf(texts, (text) => isSplitBy(text, DASH)) > 0.5);
  const layouts = [
    ...twoLineLayouts(marked),
    ...DELIMITERS.filter((delimiter) => unquoted.includes(delimiter)).map(delimitedBy),
    ...signsFoundIn(texts)
      .filter((run) => !isUsual(run))
      .map((run) => splitAt(signFor(run), run, true)),
    ...SIGNS.filter(
      (sign) => occurs(sign) || (sign === EQUALS && texts.some((text) => text.includes('='))),
    ).map((sign) => splitAt(sign, sign.text)),
    ...(occurs(GAP) ? [splitAt(GAP, ' ')] : []),
    ...(SIGNS.filter(occurs).length > 1
      ? [
          layout({ answers: { layout: 'any-sign' }, separator: ANY_SIGN }, ({ lines }) =>
            typedTable(lines, ANY_SIGN),
          ),
        ]
      : []),
    ...(source.isProse ? [] : [layout({ answers: { layout: 'items' } }, ({ lines }) => itemsTable(lines))]),
    ...(texts.every((text) => /\S \S/.test(text)) && !occurs(GAP) ? [splitAt(signFor(' '), ' ', true)] : []),
  ];
  if (given === undefined) return layouts;
  return [
    DELIMITERS.includes(given) ? delimitedBy(given) : splitAt(signFor(given), given),
    ...layouts.filter(({ answers }) => answers.separator !== given),
  ];
}

function delimitedTable({ lines, text }: Lines, separator: string): Table {
  const rows =
    text === undefined
      ? lines.flatMap(({ line, text }) =>
          delimitedRows(text, separator).map(({ cells }) => ({ line, cells })),
        )
      : delimitedRows(text, separator).filter(
          ({ cells }) =>
            cells.some((cell) => /[^\s,;|]/.test(cell)) || cells.filter((cell) => cell.trim()).length > 1,
        );
  return {
    rows: separator === '\t' ? asTypedWithTabs(rows) : rows,
    form: 'cells',
    split: { by: 'separator', separator },
  };
}

function typedTable(lines: readonly NumberedLine[], sign: Sign): Table {
  // A sign is named as the list writes it, which for a dash may be any of several.
  const example =
    sign === EQUALS ? undefined : lines.slice(0, 20).findLast(({ text }) => isSplitBy(text, sign));
  const written = sign.text === GAP.text ? ' ' : (example && splitOnce(example.text, sign)?.[2]) || sign.text;
  return {
    rows: typedRows(lines, sign),
    form: 'typed',
    split: sign === ANY_SIGN ? { by: 'any-sign' } : { by: 'separator', separator: written },
  };
}

/** A spreadsheet of one column still quotes a cell, and may have empty ones beside it. */
function itemsTable(lines: readonly NumberedLine[]): Table {
  const rows = lines.map(({ line, text }) => {
    const item = text.slice(0, 1000).replace(/^[\s,;]+|[\s,;]+$/g, '');
    return { line, cells: [/^"((?:[^"]|"")*)"$/.exec(item)?.[1]?.replaceAll('""', '"') ?? item] };
  });
  return { rows, form: 'items', split: { by: 'items' } };
}

/** Pairs that take two lines each. Their lines are labelled, as by `Q:` and `A:`, or a blank line or a remark follows each pair. */
function twoLineLayouts({ lines: all, skipped, text }: Lines): Layout[] {
  if (text === undefined || all.length < 4) return [];
  const hasRemarks = hasRemarkUnderEachPair(all);
  const lines = hasRemarks ? all.filter((_, index) => index % 3 < 2) : all;
  const labelOf = ({ text }: NumberedLine): string =>
    /^ *(?:[A-Za-z]{1,10}:|[-|=:>]{1,2}(?= ))/.exec(text)?.[0] ?? '';
  const labels = lines.slice(0, 2).map(labelOf);
  const isLabelled =
    labels[1] !== '' &&
    labels[0] !== labels[1] &&
    lines.every((line, index) => labelOf(line) === labels[index % 2]);
  const follows = (index: number): boolean => lines[index]?.line === (lines[index - 1]?.line ?? -1) + 1;
  const isInTwos =
    lines.length >= 6 &&
    lines.every(({ text }) => !/[\t=;,|:]| [-–—] /.test(text)) &&
    (hasRemarks || lines.every((_, index) => follows(index) === (index % 2 === 1)));
  const side = (index: number): string =>
    (lines[index]?.text ?? '').slice(isLabelled ? labels[index % 2]?.length : 0);
  const read = (extent: 'sample' | 'whole'): Table => {
    const taken = extent === 'whole' ? lines : lines.slice(0, 200);
    const rows = taken.flatMap(({ line }, index) =>
      index % 2 === 0 ? { line, cells: [side(index), side(index + 1)] } : [],
    );
    return {
      rows,
      form: 'typed',
      split: { by: 'two-lines' },
      skipped: hasRemarks ? { ...skipped, 'other-line': all.length - lines.length } : skipped,
      dropped: isLabelled ? ['labels'] : [],
    };
  };
  return [
    {
      answers: { layout: 'two-lines' },
      texts: [],
      isOnlyOffered: lines.length % 2 === 1 || !(isLabelled || isInTwos),
      read,
    },
  ];
}

/** Whether every third line starts with one mark, such as `›`, that no other line starts with. */
function hasRemarkUnderEachPair(lines: readonly NumberedLine[]): boolean {
  const [mark] = /^[^\p{L}\p{N}\s] /u.exec(lines[2]?.text ?? '') ?? [];
  return mark !== undefined && lines.every(({ text }, index) => text.startsWith(mark) === (index % 3 === 2));
}
