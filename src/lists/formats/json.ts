// The lists in a JSON file. An entry's number stands for its line.

import { MIN_PAIRS } from '../../decks/deck.ts';
import { DeckFault, otherFormat } from '../../decks/fault.ts';
import { printable } from '../../text/safe.ts';
import { hasTwoCells, MOST_CELLS, MOST_COLUMNS, MOST_ROWS, type Row, sampleOf } from '../table.ts';
import { jsonFault } from './json-fault.ts';
import { htmlIn } from './markup.ts';
import type { ListFile, TablePart } from './part.ts';

/** Entries that look alike, as those under several topics do. An object's entries are its keys with their values. */
interface EntryList {
  readonly name: string;
  readonly isKeyed: boolean;
  readonly entries: unknown[];
}

const DEEPEST = 100;
const MOST_LISTS = 1000;
const MOST_USES_OF_KEY = 100;
/** A string that never ends matches too, or it would be searched again from each of its quotation marks. */
const STRING_OR_BRACE = /("[^"\\]*(?:\\.[^"\\]*)*)"?(\s*:)?|[{}]/gs;

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isRecord = (value: unknown): value is Record<string, unknown> =>
  isNested(value) && !Array.isArray(value);
/** A value that fits one cell. Several meanings do, as its lines. */
const isFlat = (value: unknown): boolean =>
  !isNested(value) || (Array.isArray(value) && !value.some(isNested));

function cellOf(value: unknown): string {
  if (!isNested(value)) return String(value ?? '');
  return Array.isArray(value) && isFlat(value) ? value.join('\n') : '';
}

/** The list with the most pairs comes first. */
export function jsonParts(text: string, { name }: ListFile): TablePart[] {
  // A plain list under the wrong name is left to the reader of text.
  const isMeantAsJson = /\.json$/i.test(name) && /^\s*(?:[[{]|\/[/*])/.test(text);
  const json = parsedOrNothing(text);
  if (json === undefined && isMeantAsJson) throw jsonFault(text);
  if (!isNested(json)) return [];
  const lists = new Map<string, EntryList>();
  gather(json, 'JSON', 0, lists);
  const html = htmlIn(text);
  const ranked = [...lists.values()].map((list) => {
    const part = { ...partOf(list), html };
    return { part, rank: rankOf(part, list) };
  });
  ranked.sort((a, b) => b.rank - a.rank);
  if (!ranked[0]?.rank && isMeantAsJson) throw otherFormat('program');
  return ranked[0]?.rank ? ranked.map(({ part }) => part) : [];
}

/** A list of single items comes after any two pairs, and before a lone one such as a title. */
const RANK_OF_ITEMS = MIN_PAIRS - 0.5;

/** Any other list ranks by its number of pairs. */
function rankOf({ rows, form }: TablePart, { isKeyed }: EntryList): number {
  const isOfItems = form === 'items' && !isKeyed && rows.some(({ cells }) => cells[0]);
  return isOfItems ? RANK_OF_ITEMS : rows.filter(hasTwoCells).length;
}

function gather(container: object, name: string, depth: number, lists: Map<string, EntryList>): void {
  if (depth > DEEPEST || lists.size > MOST_LISTS) throw new DeckFault((words) => words.tooManyCells);
  const isKeyed = !Array.isArray(container);
  const entries: unknown[] = Array.isArray(container) ? container : Object.entries(container);
  const [first] = entries;
  const looks = JSON.stringify([depth === 0, isKeyed, isRecord(first) && Object.keys(first).slice(0, 2)]);
  const list = lists.get(looks) ?? { name: freeName(name, lists), isKeyed, entries: [] };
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

/** Two lists that look different may have one key, but each needs a name by which it can be chosen. */
const freeName = (name: string, lists: ReadonlyMap<string, EntryList>): string =>
  [...lists.values()].some((list) => list.name === name) ? `${name}-${lists.size + 1}` : name;

function partOf({ name, isKeyed, entries }: EntryList): TablePart {
  const records = sampleOf(entries).filter(isRecord);
  const keys = [...new Set(records.flatMap(Object.keys))].slice(0, MOST_COLUMNS);
  if (entries.length > MOST_ROWS || entries.length * keys.length > MOST_CELLS)
    throw new DeckFault((words) => words.tooManyCells);
  const rowOf = (entry: unknown, index: number): Row => {
    if (!isRecord(entry))
      return { line: index + 1, cells: (Array.isArray(entry) ? entry : [entry]).map(cellOf) };
    const unused = Object.keys(entry).flatMap((key) => (!keys.includes(key) && cellOf(entry[key])) || []);
    const cells = keys.map((key) => cellOf(entry[key]));
    return { line: index + 1, cells, unused: unused.length > 0 ? unused : undefined };
  };
  const all = entries.map(rowOf);

  // Keys that come again and again are the names of fields, and no words to learn.
  const isOfFields = isKeyed && new Set(all.map(({ cells }) => cells[0])).size <= all.length / 2;
  const rows = isOfFields ? all.map(({ line, cells }) => ({ line, cells: [cells.join(': ')] })) : all;
  const label = { kind: 'key', name: printable(name) } as const;
  if (rows.every(({ cells }) => cells.length === 1))
    return { ...label, rows, form: 'items', split: { by: 'items' } };
  const names = keys.length > 0 ? keys : undefined;
  return {
    ...label,
    rows,
    form: 'cells',
    split: { by: 'cells' },
    names,
    spareColumns: listsBesideTexts(keys, records),
  };
}

/** Beside two texts that could be the sides, a list of values more often holds tags than meanings. */
function listsBesideTexts(keys: readonly string[], records: readonly Record<string, unknown>[]): number[] {
  const isText = (key: string): boolean => records.some((record) => typeof record[key] === 'string');
  const isList = (key: string): boolean => !isText(key) && records.some((record) => isNested(record[key]));
  return keys.filter(isText).length > 1 ? keys.flatMap((key, column) => (isList(key) ? column : [])) : [];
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
  let result = '';
  let copied = 0;
  for (const { 0: token, 1: key = '', 2: colon, index } of text.matchAll(STRING_OR_BRACE)) {
    if (token === '{') open.push(new Map());
    if (token === '}') open.pop();
    if (open.length > DEEPEST) return text;
    const uses = colon ? open.at(-1) : undefined;
    const before = uses?.get(key) ?? 0;
    uses?.set(key, before + 1);
    if (before === 0) continue;
    result += text.slice(copied, index + key.length) + ' '.repeat(before % MOST_USES_OF_KEY);
    copied = index + key.length;
  }
  return result + text.slice(copied);
}
