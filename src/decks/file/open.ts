import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { causeOf, errorCode } from '../../text/errors.ts';
import { printable } from '../../text/safe.ts';
import { builtInDecks } from '../built-in.ts';
import { deckRecipe } from '../deal.ts';
import { type Deck, DeckFault, type DeckFile, type Pair } from '../deck.ts';
import { type ListReading, readList } from './read.ts';

const MAX_BYTES = 5 * 2 ** 20;

export type List = Deck & ListReading & { readonly file: DeckFile };

export function openDeckFile(file: DeckFile): List {
  const name = printable(basename(file.path));
  const reading = readList(readDeckFile(file.path), name, file);
  const list = { ...reading, id: fingerprint(reading.pairs), name, file };
  // It throws if no board can be dealt, and is the other slow step for a long list.
  deckRecipe(list);
  return list;
}

/** The same for the same pairs, in any order and whatever the file is called. */
function fingerprint(pairs: readonly Pair[]): string {
  const order = (a: string, b: string): number => (a < b ? -1 : Number(a > b));
  const hash = createHash('sha256');
  pairs
    .toSorted((a, b) => order(a.front, b.front) || order(a.back, b.back))
    .forEach(({ front, back }, index) => void hash.update(`${index > 0 ? '\n' : ''}${front}\t${back}`));
  return hash.digest('hex').slice(0, 16);
}

function readDeckFile(path: string): Buffer {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new Error('it is a folder; name a file in it');
    if (!stats.isFile()) throw new Error('it is not an ordinary file');
    if (stats.size > MAX_BYTES) throw new Error('it is over 5 MB, which is too large for a deck');
    return readFileSync(path);
  } catch (error) {
    const names = builtInDecks(false)
      .map(({ name }) => name)
      .join(', ');
    throw new DeckFault(
      errorCode(error) === 'ENOENT' ? `no such file; the built-in decks are ${names}` : causeOf(error),
    );
  }
}
