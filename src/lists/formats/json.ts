// The lists in a JSON file. An entry's number stands for its line.

import { DeckFault } from '../../decks/fault.ts';
import { printable } from '../../text/safe.ts';
import { hasTwoCells, MOST_CELLS, MOST_COLUMNS, MOST_ROWS, type Row, sampleOf } from '../table.ts';
import { htmlIn } from './markup.ts';
import type { TablePart } from './part.ts';

/** Entries that look alike, as those under several topics do. An object's entries are its keys with their values. */
interface EntryList {
  readonly name: string;
  readonly isKeyed: boolean;
  readonly entries: unknown[];
}

const DEEPEST = 100;
const MOST_USES_OF_KEY = 100;

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isRecord = (value: unknown): value is Record<string, unknown> =>
  isNested(value) && !Array.isArray(value);
/** A value that fits one cell. Several meanings do, as its lines. */
const isFlat = (value: unknown): boolean =>
  !isNested(value) || (Array.isArray(value) && !value.some(isNested));
const cellOf = (value: unknown): string => (isFlat(value) ? [value].flat().join('\n') : '');

/** The list with the most pairs comes first. */
export function jsonParts(text: string): TablePart[] {
  const json = parsedOrNothing(text);
  if (!isNested(json)) return [];
  const lists = new Map<string, EntryList>();
  gather(json, 'JSON', 0, lists);
  const html = htmlIn(text);
  const parts = [...lists.values()].map((list) => ({ ...partOf(list), html }));
  const counts = new Map(parts.map((part) => [part, part.rows.filter(hasTwoCells).length]));
  const isOfItems =
    Array.isArray(json) && parts[0]?.form === 'items' && parts[0].rows.every(({ cells }) => cells[0]);
  if (!isOfItems && !parts.some((part) => counts.get(part))) return [];
  return parts.sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0));
}

function gather(container: object, name: string, depth: number, lists: Map<string, EntryList>): void {
  if (depth > DEEPEST) throw new DeckFault((words) => words.tooManyCells);
  const isKeyed = !Array.isArray(container);
  const entries: unknown[] = Array.isArray(container) ? container : Object.entries(container);
  const [first] = entries;
  const looks = JSON.stringify([depth === 0, isKeyed, isRecord(first) && Object.keys(first).slice(0, 2)]);
  const list = lists.get(looks) ?? { name, isKeyed, entries: [] };
  lists.set(looks, list);
  for (const entry of entries) list.entries.push(entry);

  // An entry's flat members are its cells. The others are lists of their own.
  const holders = isKeyed ? [container] : entries.filter(isNested);
  for (const holder of holders) {
    if (Array.isArray(holder) && holder.length > 0 && holder.every(isRecord))
      gather(holder, name, depth + 1, lists);
    else
      for (const [key, member] of Object.entries(holder))
        if (!isFlat(member)) gather(member, key, depth + 1, lists);
  }
}

function partOf({ name, isKeyed, entries }: EntryList): TablePart {
  const records = sampleOf(entries).filter(isRecord);
  const keys = [...new Set(records.flatMap(Object.keys))].slice(0, MOST_COLUMNS);
  if (entries.length > MOST_ROWS || entries.length * keys.length > MOST_CELLS)
    throw new DeckFault((words) => words.tooManyCells);
  // Beside two texts that could be the sides, a list of values holds tags or the like.
  const hasTwoTexts =
    keys.filter((key) => records.some((record) => typeof record[key] === 'string')).length > 1;
  const rowOf = (entry: unknown, index: number): Row => {
    if (!isRecord(entry))
      return { line: index + 1, cells: (Array.isArray(entry) ? entry : [entry]).map(cellOf) };
    const isCell = (key: string): boolean => keys.includes(key) && !(hasTwoTexts && isNested(entry[key]));
    const unused = Object.keys(entry).flatMap((key) => (!isCell(key) && cellOf(entry[key])) || []);
    return { line: index + 1, cells: keys.map((key) => (isCell(key) ? cellOf(entry[key]) : '')), unused };
  };
  const all = entries.map(rowOf);

  // Keys that come again and again are the names of fields, and no words to learn.
  const isOfFields = isKeyed && new Set(all.map(({ cells }) => cells[0])).size <= all.length / 2;
  const rows = isOfFields ? all.map(({ line, cells }) => ({ line, cells: [cells.join(': ')] })) : all;
  const label = { kind: 'key', name: printable(name) } as const;
  if (rows.every(({ cells }) => cells.length === 1))
    return { ...label, rows, form: 'items', split: { by: 'items' } };
  return { ...label, rows, form: 'cells', split: { by: 'cells' }, names: keys.length > 0 ? keys : undefined };
}

function parsedOrNothing(text: string): unknown {
  try {
    return JSON.parse(withKeysApart(text));
  } catch {
    return undefined;
  }
}

/** The parser keeps only the last value of a key. So a key that comes again gets spaces after it, which no card shows. */
function withKeysApart(text: string): string {
  const open: Map<string, number>[] = [];
  return text.replace(/("[^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?|[{}]/g, (token, key: string, colon?: string) => {
    if (token === '{') open.push(new Map());
    if (token === '}') open.pop();
    const uses = open.at(-1);
    if (!colon || !uses) return token;
    const before = uses.get(key) ?? 0;
    uses.set(key, before + 1);
    return `${key}${' '.repeat(before % MOST_USES_OF_KEY)}":`;
  });
}
