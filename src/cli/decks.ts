// The deck command: a name or a file in, a request for a game out.

import { resolve } from 'node:path';
import { builtInDecks } from '../decks/built-in.ts';
import { deckBoard } from '../decks/deal.ts';
import { type Deck, type DeckFile, MIN_PAIRS } from '../decks/faces.ts';
import { DeckFault, TooManyPairs } from '../decks/fault.ts';
import { withList } from '../game/preferences.ts';
import { failure, usageError } from '../game/stop.ts';
import { requireShowable } from '../ui/faces.ts';
import { drawColumns } from '../ui/table.ts';
import { abilitiesOf } from '../ui/terminal/abilities.ts';
import type { Host } from '../ui/terminal/host.ts';
import type { Flags } from './arguments.ts';
import { commandName } from './command-name.ts';
import { ifGiven, playerTopics, readPairCount, tableOptions } from './options.ts';
import type { Run, Start } from './run.ts';

export function deckListing(host: Host): string {
  const rows = builtInDecks(false).map(({ name, pairs, about }) => [name, `${pairs.length} pairs`, about]);
  return `Built-in decks
  ${drawColumns(rows, [0, 2]).join('\n  ')}

Your own deck is a text file with one pair on each line:
  # Spanish, week 1
  dog = perro
  cat = gato
A spreadsheet of two columns saved as CSV works too, as does Anki's text export.

Examples
  ${commandName(host)} deck animals --pairs 6
  ${commandName(host)} deck spanish.txt --players ann,bot:easy`;
}

export async function deckRequest(source: string, flags: Flags, run: Run): Promise<Start> {
  const { host, live } = run;
  const table = tableOptions(flags, 'deck');
  const asked = ifGiven(flags.pairs, readPairCount);
  const abilities = abilitiesOf(host);
  try {
    const builtIn = builtInDecks(abilities.unicode).find(({ name }) => name === source);
    const list = builtIn ? undefined : await readList({ path: resolve(host.cwd, source) }, run);
    const deck = (builtIn ?? list) as Deck;
    requireShowable(deck.pairs, abilities, abilities.unicode || live !== undefined);
    const setup = { ...table, board: { rules: 'deck', ...deckBoard(deck, asked) } } as const;
    const file = list?.file;
    if (file) live?.preferences.change((old) => withList(old, file));
    return { setup, open: playerTopics(table, live !== undefined), note: list?.summary };
  } catch (error) {
    if (error instanceof TooManyPairs)
      throw usageError(`--pairs takes ${MIN_PAIRS} to ${error.most} here: ${error.message}`);
    throw error instanceof DeckFault ? failure(error.describe(source)) : error;
  }
}

export async function readList(file: DeckFile, { host, live }: Run): Promise<Deck & { summary: string }> {
  const { openDeckFile } = await import('../decks/file/open.ts');
  return (live?.ui.pages.terminal ?? host).interruptibly(() => {
    const deck = openDeckFile(file);
    deckBoard(deck);
    return deck;
  });
}
