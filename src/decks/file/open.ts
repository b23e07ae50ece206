import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { causeOf, errorCode } from '../../text/errors.ts';
import { printable } from '../../text/safe.ts';
import { builtInDecks } from '../built-in.ts';
import { type Deck, faceFault } from '../faces.ts';
import { DeckFault } from '../fault.ts';
import { parseDeck } from './parse.ts';

const MAX_BYTES = 5 * 2 ** 20;

/** The deck, and a line on how it was read. */
export function openDeckFile(path: string): Deck & { summary: string } {
  return { name: nameFor(path), ...parseDeck(readDeckFile(path)) };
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

/** It is stored with the game and shown in the statistics, so it keeps to the limits of a face. */
function nameFor(path: string): string {
  const name = [...printable(basename(path))].slice(0, 20).join('');
  return faceFault(name) ? 'deck' : name;
}
