// The lists in a JSON file. An entry's number stands for its line.

import { DeckFault } from '../../decks/fault.ts';
import { printable } from '../../text/safe.ts';
import {
  filledCells,
  MOST_CELLS,
  MOST_COLUMNS,
  MOST_ROWS,
  sampleOf,
  type Table,
  type Worksheet,
} from '../table.ts';

type Entry = unknown;

/** Under one of these keys, a nested list is the point of the file, and what holds it is only a category. */
const LIST_KEY =
  /^(words|wordlist|vocab\w*|cards|flashcards|items|entries|terms|pairs|phrases|questions|data)$/i;
const DEEPEST = 6;

const isRecord = (entry: Entry): entry is Record<string, Entry> =>
  typeof entry === 'object' && entry !== null && !Array.isArray(entry);

/** The likeliest comes first. The others are hidden, so they raise no question, but the preview offers them. */
export function jsonSheets(text: string): Worksheet[] {
  const json = parsedOrNothing(text);
  if (typeof json !== 'object' || json === null) return [];
  // A list is often the one large thing inside an object that names it.
  const [onlyList, otherList] = Object.values(json).filter(Array.isArray);
  const isWrapped = !otherList && onlyList?.some((entry) => typeof entry === 'object');
  const outer: Entry[] = Array.isArray(json) ? json : isWrapped && onlyList ? onlyList : Object.entries(json);

  const groups = new Map<string, { name: string; entries: Entry[] }>();
  gather(Array.isArray(json) || isWrapped ? outer : json, '', 0, groups);
  const nested = [...groups.values()].sort((a, b) => b.entries.length - a.entries.length).slice(0, 10);
  const [largest] = nested;
  const top = { name: 'JSON', entries: outer };
  const all = largest && LIST_KEY.test(largest.name) ? [...nested, top] : [top, ...nested];
  return all
    .flatMap(({ name, entries }) => {
      const sheet = tableOf(entries);
      return sheet ? { ...sheet, name: printable(name) } : [];
    })
    .map((sheet, place) => ({ ...sheet, isHidden: place > 0 }));
}

/** Joins the nested lists whose entries look alike, as those under several topics do. */
function gather(
  value: Entry,
  key: string,
  depth: number,
  groups: Map<string, { name: string; entries: Entry[] }>,
): void {
  if (typeof value !== 'object' || value === null || depth > DEEPEST) return;
  const members: Entry[] = Object.values(value);
  const [first] = members;
  const isList = Array.isArray(value)
    ? typeof first === 'object' && first !== null
    : depth === 1 && members.every((member) => typeof member === 'string');
  if (depth > 0 && isList && key !== '') {
    const looks = !Array.isArray(value)
      ? 'texts'
      : isRecord(first)
        ? Object.keys(first).slice(0, 2).join()
        : 'rows';
    const group = groups.get(looks) ?? { name: key, entries: [] };
    groups.set(looks, group);
    for (const entry of Array.isArray(value) ? value : Object.entries(value)) group.entries.push(entry);
  }
  for (const [name, member] of Object.entries(value))
    gather(member, Array.isArray(value) ? '' : name, depth + 1, groups);
}

/** A list of objects, of pairs or of words. */
function tableOf(entries: readonly Entry[]): Table | undefined {
  const names = [...new Set(sampleOf(entries).filter(isRecord).flatMap(Object.keys))].slice(0, MOST_COLUMNS);
  if (entries.length > MOST_ROWS || entries.length * names.length > MOST_CELLS)
    throw new DeckFault((words) => words.tooManyCells);
  const cellOf = (value: Entry): string =>
    typeof value === 'object' || value === undefined ? '' : String(value);
  const rows = entries.map((entry, index) => ({
    line: index + 1,
    cells: (isRecord(entry) ? names.map((name) => entry[name]) : [entry].flat().slice(0, MOST_COLUMNS)).map(
      cellOf,
    ),
  }));
  if (rows.every(({ cells }) => cells.length === 1))
    return rows.some(({ cells }) => cells[0]) || rows.length === 0
      ? { rows, form: 'items', split: { by: 'items' } }
      : undefined;
  if (!rows.some((row) => filledCells(row).length > 1)) return undefined;
  return { rows, form: 'cells', split: { by: 'cells' }, names: names.length > 0 ? names : undefined };
}

function parsedOrNothing(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
