// A table's columns, and how much each looks like one side of the pairs.

import { range } from '../../core/grid.ts';
import { DeckFault } from '../../decks/fault.ts';
import { quoted } from '../../text/safe.ts';
import { isCloze } from '../formats/markup.ts';
import { countsUp, hasTwoCells, MOST_COLUMNS, type Row, shareOf, type Table } from '../table.ts';
import { headingWordOf } from './heading-words.ts';
import { isMarker } from './markers.ts';

export interface Column {
  /** Its place, from 0. */
  readonly index: number;
  readonly name?: string;
  readonly samples: readonly string[];
  /** Whether it could be a side at all, unlike a column of links or of running numbers. */
  readonly isPlausible: boolean;
  /** Whether an earlier column has its name, as in the second of two lists side by side. */
  readonly isRepeat: boolean;
  /** Whether it is a side only if someone chooses it, as a hidden column is. */
  readonly isSpare: boolean;
  readonly points: number;
}

const LINK = /^(https?:|www\.)\S+$|\.(mp3|ogg|wav|jpe?g|png|gif|svg|webp|avif)$/i;
/** Names of columns that tell about a word, rather than give it or its meaning. */
const ASIDE =
  /pron|phonet|translit|roma|pinyin|reading|kana|ipa|example|ejemplo|sentence|context|note|comment|tag|categor|topic|subject|group|level|lesson|session|type|^pos$|speech|gender|plural|s[iy]n[oó]n|^id$/i;

/** The points that a column loses for looking like no side. Each loss is large enough to spare the players a question. */
const FLAWS: readonly [points: number, (cells: readonly string[], rows: number) => boolean][] = [
  [-20, (cells) => cells.length === 0],
  [-16, (cells) => shareOf(cells, (cell) => LINK.test(cell)) > 0.8],
  [-12, (cells, rows) => cells.length <= rows / 2],
  [-8, (cells) => cells.length >= 3 && new Set(cells).size === 1],
  [
    -4,
    (cells) =>
      cells.every(isMarker) || countsUp(cells.map((cell) => Number(/^#?(\d+)[.)]?$/.exec(cell)?.[1]))),
  ],
];

/** The columns that hold anything, the likeliest side first. */
export function columnsOf(table: Table, body: readonly Row[], names: readonly string[] = []): Column[] {
  const { hiddenColumns = [], spareColumns = [] } = table;
  const withoutHidden = weighColumns(body, names, [...hiddenColumns, ...spareColumns]);
  const needsHidden =
    hiddenColumns.length > 0 && withoutHidden.filter(({ isPlausible }) => isPlausible).length < 2;
  return needsHidden ? weighColumns(body, names, spareColumns) : withoutHidden;
}

/** A `spare` column counts as empty, so it is never suggested, and makes no other look like its copy. */
function weighColumns(body: readonly Row[], names: readonly string[], spare: readonly number[]): Column[] {
  const rows = body.filter((row) => hasTwoCells(row) && !row.cells.some(isCloze));
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), names.length);
  const used = range(Math.min(width, MOST_COLUMNS)).filter(
    (index) => names[index] || body.some(({ cells }) => cells[index]),
  );
  const cellsIn = (index: number): string[] => rows.flatMap(({ cells }) => cells[index] || []);
  const cellsOf = used.map((index) => (spare.includes(index) ? [] : cellsIn(index)));

  const columns = used.map((index, place): Column => {
    const cells = cellsOf[place] ?? [];
    const name = names[index] || undefined;
    const isCopy =
      cells.length > 1 &&
      cellsOf
        .slice(0, place)
        .some(
          (earlier) => earlier.length === cells.length && earlier.every((cell, row) => cell === cells[row]),
        );
    const flaw =
      used.length <= 2 ? 0 : (FLAWS.find(([, has]) => has(cells, rows.length))?.[0] ?? (isCopy ? -8 : 0));
    const hasSameName = (other: number): boolean => names[other] === name && !spare.includes(other);
    const isRepeat = name !== undefined && used.length > 2 && used.slice(0, place).some(hasSameName);
    const points = used.length <= 2 ? 0 : flaw + likelihood(cells, name, place) - 1;
    const samples = [...new Set(cellsIn(index))].slice(0, 3);
    return {
      index,
      name,
      samples,
      isPlausible: flaw === 0,
      isRepeat,
      isSpare: spare.includes(index),
      points,
    };
  });
  return columns.sort((a, b) => b.points - a.points);
}

/** From 0 to 1. It only puts the columns in order for the question, because it is too small to settle it. */
function likelihood(cells: readonly string[], name: string | undefined, place: number): number {
  const signs = [
    new Set(cells).size / Math.max(1, cells.length) > 0.6,
    shareOf(cells, (cell) => cell.length <= 40) > 0.5,
    shareOf(cells, (cell) => /^[\d.,]+$/.test(cell)) < 0.5,
    // Tone marks, phonetic signs and readings in brackets show how a word sounds.
    shareOf(cells, (cell) => /[āǎēěīǐōǒūǔˈəɪ]|^[/[]|\[[\u3040-\u30ff]/.test(cell)) < 0.3,
    !ASIDE.test(name ?? ''),
    !ASIDE.test(name ?? '') && headingWordOf(name ?? '') !== undefined,
  ];
  const weights = [0.25, 0.1, 0.15, 0.15, 0.2, 0.08];
  return weights.reduce((sum, weight, index) => sum + (signs[index] ? weight : 0), 0.06 / (1 + place));
}

/** The two columns that an answer such as `1,3` or `Word,Meaning` names. */
export function columnsNamed(answer: string, columns: readonly Column[]): Column[] {
  const sides = answer.split(',').map((text) => {
    const wanted = text.trim();
    const found = columns
      .toSorted(byPlace)
      .find(({ index, name }) =>
        /^\d+$/.test(wanted) ? index + 1 === Number(wanted) : name?.toLowerCase() === wanted.toLowerCase(),
      );
    if (found) return found;
    throw new DeckFault((words) =>
      words.noSuchColumn(quoted(wanted), columns.toSorted(byPlace).slice(0, 10).map(columnText)),
    );
  });
  if (sides[0] === sides[1]) throw new DeckFault((words) => words.oneColumnTwice);
  return sides;
}

/** The two sides, and then those of each further list that stands beside them under the same headings. */
export function listsSideBySide(sides: readonly Column[], columns: readonly Column[]): Column[][] {
  const [fronts = [], backs = []] = sides.map((side) =>
    columns
      .filter(({ name, isSpare }) => name !== undefined && name === side.name && isSpare === side.isSpare)
      .sort(byPlace),
  );
  const isOfSeveral =
    fronts.length > 1 && fronts.length === backs.length && !sides.some(({ isRepeat }) => isRepeat);
  return isOfSeveral ? fronts.map((front, place) => [front, backs[place] as Column]) : [[...sides]];
}

/** The answer that takes these sides. Numbers mean two columns alone, so lists side by side go by their headings. */
export function answerFor(sides: readonly Column[], columns: readonly Column[]): string {
  const canBeNamed = sides.every(({ name = '' }) => !/,|^\d+$/.test(name));
  const isByName = canBeNamed && listsSideBySide(sides, columns).length > 1;
  return sides.map(({ name, index }) => (isByName ? name : index + 1)).join();
}

export const byPlace = (a: Column, b: Column): number => a.index - b.index;

/** Such as `1 "kanji"`. */
export const columnText = ({ index, name, samples }: Column): string =>
  `${index + 1} ${quoted(name ?? samples[0] ?? '')}`;
