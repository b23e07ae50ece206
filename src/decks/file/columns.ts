// Which two columns are the sides.
import { quoted } from '../../text/safe.ts';
import { DeckFault } from '../deck.ts';
import { Ambiguity } from './ambiguity.ts';
import { MOST_COLUMNS, type Row, sampleOf, shareOf } from './sheet.ts';

const MOST_OFFERED = 10;
const LINK = /^(https?:|www\.)\S+$|\.(mp3|ogg|wav|jpe?g|png|gif|svg|webp)$/i;

export interface Columns {
  /** From 0. A list of single items has one. */
  readonly sides: readonly number[];
  /** Whether other columns were passed over. */
  readonly hasOthers: boolean;
}

export function chooseColumns(
  body: readonly Row[],
  header: Row | undefined,
  given: string | undefined,
): Columns {
  const used = new Set<number>();
  for (const { cells } of header ? [header, ...body] : body) {
    for (let column = 0; column < cells.length; column++) if (cells[column]) used.add(column);
  }
  const all = [...used].sort((a, b) => a - b).slice(0, MOST_COLUMNS);
  const rows = sampleOf(body).filter(({ cells }) => cells.filter(Boolean).length > 1);
  const usualLength = commonestLength(body);
  const usual = rows.filter(({ cells }) => cells.length === usualLength);
  const example = usual.find(({ cells }) => cells.every(Boolean)) ?? usual[0];
  const nameOf = (column: number): string => header?.cells[column] || `column ${column + 1}`;
  const listing = (columns: readonly number[]): string =>
    columns
      .slice(0, MOST_OFFERED)
      .map((column) => `${column + 1} is ${quoted(header?.cells[column] || example?.cells[column] || '')}`)
      .join(', ');

  if (given !== undefined) {
    const sides = given.split(',').map((name) => columnNamed(name.trim(), header));
    const missing = sides.findIndex((column) => !used.has(column));
    if (missing >= 0)
      throw new DeckFault(
        `it has no column ${quoted(given.split(',')[missing]?.trim() ?? '')}; column ${listing(all)}`,
      );
    if (sides[0] === sides[1]) throw new DeckFault(`${quoted(given)} names one column twice`);
    return { sides, hasOthers: true };
  }
  if (all.length <= 2) return { sides: all, hasOthers: false };

  const sides = likelySides(all, rows);
  if (sides.length <= 2) return { sides: sides.length === 2 ? sides : all.slice(0, 2), hasOthers: true };
  if (body.length === 1)
    throw new DeckFault('it is all one line; put a pair on each line, as in dog = perro');
  const offered = sides.slice(0, MOST_OFFERED);
  const ways = offered.flatMap((front, index) =>
    offered.slice(index + 1).map((back) => ({
      answers: { columns: `${front + 1},${back + 1}` },
      name: `${nameOf(front)} and ${nameOf(back)}`,
      sample: `${example?.cells[front] ?? ''} = ${example?.cells[back] ?? ''}`,
    })),
  );
  throw new Ambiguity(
    `it has ${sides.length} columns that could be sides (${listing(sides)})`,
    undefined,
    'Which two columns make a pair?',
    ways,
  );
}

function columnNamed(name: string, header: Row | undefined): number {
  if (/^\d+$/.test(name)) return Number(name) - 1;
  return header?.cells.findIndex((cell) => cell.toLowerCase() === name.toLowerCase()) ?? -1;
}

/** Drops what is plainly no side, the plainest first, for as long as two columns remain. */
function likelySides(all: readonly number[], rows: readonly Row[]): number[] {
  const tests: ((cells: string[]) => boolean)[] = [
    (cells) => cells.length === 0,
    (cells) => shareOf(cells, (cell) => LINK.test(cell)) > 0.8,
    (cells) => cells.length <= rows.length / 2,
    (cells) => cells.length >= 3 && new Set(cells).size === 1,
    (cells) => countsUp(cells.map((cell) => Number(/^#?(\d+)[.)]?$/.exec(cell)?.[1]))),
  ];
  return tests.reduce(
    (columns, isNoSide) => {
      const kept = columns.filter((column) => !isNoSide(rows.flatMap(({ cells }) => cells[column] || [])));
      return kept.length >= 2 ? kept : columns;
    },
    [...all],
  );
}

/** It may skip, as in a sample of a long list, or start again under a new heading. */
export function countsUp(numbers: readonly number[]): boolean {
  const rises = (number: number, index: number): boolean =>
    index === 0 || number > (numbers[index - 1] ?? 0) || (number === 1 && numbers[index + 1] === 2);
  const isDense = shareOf(numbers.slice(1), (number, index) => number === (numbers[index] ?? 0) + 1) >= 0.5;
  return (
    numbers.length >= 2 &&
    isDense &&
    shareOf(numbers, (number, index) => number >= 0 && rises(number, index)) >= 0.9
  );
}

export function commonestLength(body: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of sampleOf(body))
    if (cells.length > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? Infinity;
}
