// The ways in which a text might hold its pairs. Nothing is decided here: `score.ts` weighs them.

import type { ReadOptions } from '../../decks/deck.ts';
import { WIDE_GAP } from '../../decks/report.ts';
import type { LinesPart, Part } from '../formats/part.ts';
import { insideQuotes } from '../quotes.ts';
import {
  hasTwoCells,
  isComment,
  isRule,
  type NumberedLine,
  sampleOf,
  shareOf,
  type Table,
} from '../table.ts';
import { asTypedWithTabs, DELIMITERS, delimitedRows } from './delimited.ts';
import { withoutMarkers } from './markers.ts';
import {
  ANY_SIGN,
  DASH,
  EQUALS,
  GAP,
  isSplitBy,
  SIGNS,
  type Sign,
  SPACE,
  signFor,
  signsFoundIn,
  splitOnce,
  typedRows,
} from './signs.ts';

export interface Layout {
  /** What picks this layout, and no other. */
  readonly options: Pick<ReadOptions, 'separator' | 'layout'>;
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

/** A part's lines, without what is plainly no part of the list. */
type Lines = Pick<LinesPart, 'lines' | 'text' | 'isProse'> & Pick<Table, 'dropped'>;

const BULLET = /^\s*(?:[-*+–] +(?:\[[ xX]\] )?|[•◦▪‣·]\s*)(?=\S)/;
const SAMPLE_LENGTH = 100_000;

/** `given` is a separator that must be among them, however unlikely it looks. */
export function layoutsOf(part: Part, given: string | undefined): Layout[] {
  if ('rows' in part) return [layoutOfTable(part)];
  return layoutsOfLines(part.text === undefined ? part : linesOfText(part), given);
}

function layoutOfTable({ rows, split, form, names, hiddenColumns, spareColumns }: Table): Layout {
  const hasPairs = rows.some(hasTwoCells);
  const read = (extent: 'sample' | 'whole'): Table => ({
    rows: (extent === 'whole' ? rows : sampleOf(rows)).map((row) => ({ ...row, cells: [...row.cells] })),
    form: hasPairs || form === 'table' ? form : 'items',
    split,
    names,
    hiddenColumns,
    spareColumns,
  });
  return { options: { layout: 'tables' }, texts: [], read };
}

function linesOfText({ lines: all, text, isProse }: LinesPart): Lines {
  const lines = all.filter(({ text }) => !isComment(text));
  const notes = notesAmong(lines);
  return notes.size === 0 ? { lines, text, isProse } : { lines: lines.filter((line) => !notes.has(line)) };
}

/** The label of an indented line such as `Example: ...`. */
export const noteLabelOf = ({ text }: NumberedLine): string | undefined =>
  /^\s+([^\s:]{1,12}): /.exec(text)?.[1];

/** The lines that are indented under the pairs, with a label that comes again and again. */
function notesAmong(lines: readonly NumberedLine[]): Set<NumberedLine> {
  const labelled = /^\s/.test(lines[0]?.text ?? '') ? [] : lines.filter(noteLabelOf);
  return new Set(new Set(labelled.map(noteLabelOf)).size <= labelled.length / 2 ? labelled : []);
}

function withoutBullets(source: Lines): Lines {
  const items = withoutMarkers(source.lines);
  if (items) return { ...source, lines: items, text: undefined, dropped: ['markers'] };
  const sample = sampleOf(source.lines);
  // Beside `-3 + 5`, the dash in `- 1 + 5` is a minus sign too.
  if (shareOf(sample, ({ text }) => BULLET.test(text)) <= 0.5 || sample.some(({ text }) => /^-\d/.test(text)))
    return source;
  const lines = source.lines.map(({ line, text }) => ({ line, text: text.replace(BULLET, '') }));
  return { ...source, lines, text: undefined, dropped: ['bullets'] };
}

function layoutsOfLines(marked: Lines, given: string | undefined): Layout[] {
  const source = withoutBullets(marked);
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
    read: (extent) => ({ dropped: source.dropped, ...tableOf(extent === 'whole' ? source : sample) }),
  });
  const splitAt = (
    sign: Sign,
    separator: string,
    facts?: Pick<Layout, 'isFound' | 'isOnlyOffered'>,
  ): Layout =>
    layout({ ...facts, options: { separator }, separator: sign }, ({ lines }) => typedTable(lines, sign));
  const delimitedBy = (separator: string): Layout =>
    layout({ options: { separator }, separator }, (lines) => delimitedTable(lines, separator));
  const occurs = (sign: Sign): boolean => texts.some((text) => isSplitBy(text, sign));

  const isUsual = (run: string): boolean =>
    SIGNS.some((sign) => isSplitBy(`a${run}a`, sign)) ||
    (run === '-' && shareOf(texts, (text) => isSplitBy(text, DASH)) > 0.5);
  const layouts = [
    ...twoLineLayouts(marked),
    ...DELIMITERS.filter((delimiter) => unquoted.includes(delimiter)).map(delimitedBy),
    ...signsFoundIn(texts)
      .filter((run) => !isUsual(run))
      .map((run) => splitAt(signFor(run), run, { isFound: true })),
    ...SIGNS.filter(
      (sign) => occurs(sign) || (sign === EQUALS && texts.some((text) => text.includes('='))),
    ).map((sign) => splitAt(sign, sign.text)),
    ...(occurs(GAP) ? [splitAt(GAP, WIDE_GAP)] : []),
    ...(SIGNS.filter(occurs).length > 1
      ? [
          layout({ options: { layout: 'any-sign' }, separator: ANY_SIGN }, ({ lines }) =>
            typedTable(lines, ANY_SIGN),
          ),
        ]
      : []),
    ...(source.isProse ? [] : [layout({ options: { layout: 'items' } }, ({ lines }) => itemsTable(lines))]),
    ...(occurs(GAP) || texts.every((text) => /\S \S/.test(text))
      ? [splitAt(SPACE, ' ', { isFound: true, isOnlyOffered: occurs(GAP) })]
      : []),
    ...(shareOf(texts, (text) => /\S.*\(.*\)\s*$/.test(text)) > 0.5
      ? [splitAt(signFor('('), '(', { isOnlyOffered: true })]
      : []),
  ];
  if (given === undefined) return layouts;
  return [
    DELIMITERS.includes(given) ? delimitedBy(given) : splitAt(signFor(given), given),
    ...layouts.filter(({ options }) => options.separator !== given),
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
  const written = (example && splitOnce(example.text, sign)?.[2]) || sign.text;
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
    return { line, cells: [insideQuotes(item) ?? item] };
  });
  return { rows, form: 'items', split: { by: 'items' } };
}

/** Pairs that take two lines each. Their lines are labelled, as by `Q:` and `A:`, or a blank line or a remark follows each pair. */
function twoLineLayouts({ lines: written, text }: Lines): Layout[] {
  const labelOf = ({ text }: NumberedLine): string =>
    /^ *(?:[A-Za-z]{1,10}:|[-|=:>]{1,2}(?= ))/.exec(text)?.[0] ?? '';
  const cards = written.filter(({ text }) => !isRule(text));
  const hasTwoLabels = cards.slice(0, 2).every(labelOf);
  // Outside plain text, only a label on each line is sure enough.
  const all = hasTwoLabels ? cards : written;
  if (all.length < 4 || (text === undefined && !hasTwoLabels)) return [];
  const hasRemarks = hasRemarkUnderEachPair(all);
  const lines = hasRemarks ? all.filter((_, index) => index % 3 < 2) : all;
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
      index % 2 === 0
        ? { line, laterLines: [lines[index + 1]?.line ?? line], cells: [side(index), side(index + 1)] }
        : [],
    );
    return { rows, form: 'typed', split: { by: 'two-lines' }, dropped: isLabelled ? ['labels'] : [] };
  };
  return [
    {
      options: { layout: 'two-lines' },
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
