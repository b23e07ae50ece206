import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { failure } from '../stop.ts';
import { causeOf, errorCode } from '../system-errors.ts';
import { drawColumns } from '../ui/table.ts';
import { printable } from '../ui/text.ts';
import { commandLine } from '../ui/words.ts';
import { BUILT_IN_DECKS } from './built-in.ts';
import { type Deck, faceFault } from './faces.ts';
import { DeckFault } from './fault.ts';

const MAX_BYTES = 5 * 2 ** 20;

/** A built-in deck or a file. A file comes with a line on how it was read. */
export async function openDeck(source: string): Promise<Deck & { summary?: string }> {
  const builtIn = BUILT_IN_DECKS.find(({ name }) => name === source);
  if (builtIn) return builtIn;
  const { parseDeck } = await import('./parse.ts');
  try {
    return { name: nameFor(source), ...parseDeck(readDeckFile(source)) };
  } catch (error) {
    if (!(error instanceof DeckFault)) throw error;
    throw failure(`${source}${error.line ? `, line ${error.line}` : ''}: ${error.message}`);
  }
}

export function deckListing(): string {
  const names = drawColumns(BUILT_IN_DECKS.map(({ name, pairs }) => [name, `${pairs.length} pairs`]));
  return `Built-in decks
${BUILT_IN_DECKS.map(({ about }, index) => `  ${names[index]}  ${about}`).join('\n')}

Your own deck is a text file with one pair on each line:
  # Spanish, week 1
  dog = perro
  cat = gato
A spreadsheet of two columns saved as CSV works too, as does Anki's text export.

Examples
  ${commandLine('deck animals --pairs 6')}
  ${commandLine('deck spanish.txt --players ann,bot:easy')}`;
}

function readDeckFile(path: string): Buffer {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new Error('it is a folder; name a file in it');
    if (!stats.isFile()) throw new Error('it is not an ordinary file');
    if (stats.size > MAX_BYTES) throw new Error('it is over 5 MB, which is too large for a deck');
    return readFileSync(path);
  } catch (error) {
    const names = BUILT_IN_DECKS.map(({ name }) => name).join(', ');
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
