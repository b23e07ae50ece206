// The deck command: a name or a file in, a request for a game out.
import { resolve } from 'node:path';
import { builtInDecks, PICTURE_NAMES } from '../decks/built-in.ts';
import { deckBoard } from '../decks/deal.ts';
import { type Deck, facesOf, hasEmoji, MIN_PAIRS } from '../decks/faces.ts';
import { DeckFault, TooManyPairs } from '../decks/fault.ts';
import { failure, usageError } from '../game/stop.ts';
import { drawColumns } from '../ui/table.ts';
import { abilitiesOf } from '../ui/terminal/abilities.ts';
import type { Host } from '../ui/terminal/host.ts';
import type { Flags } from './arguments.ts';
import { commandName } from './command-name.ts';
import { ifGiven, type Request, readPairCount, tableOptions } from './options.ts';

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

/** A file comes with a note on how it was read. */
export async function deckRequest(
  source: string,
  flags: Flags,
  host: Host,
): Promise<Request & { note?: string }> {
  const table = tableOptions(flags, 'deck');
  const asked = ifGiven(flags.pairs, readPairCount);
  try {
    const deck = await openDeck(source, host);
    requireShowable(deck.name, facesOf(deck.pairs), host);
    const board = host.interruptibly(() => deckBoard(deck, asked));
    return {
      setup: { ...table, board: { rules: 'deck', ...board } },
      open: table.players.length ? [] : ['count'],
      note: deck.summary,
    };
  } catch (error) {
    if (error instanceof TooManyPairs)
      throw usageError(`--pairs takes ${MIN_PAIRS} to ${error.most} here: ${error.message}`);
    throw error instanceof DeckFault ? failure(error.describe(source)) : error;
  }
}

async function openDeck(source: string, host: Host): Promise<Deck & { summary?: string }> {
  const builtIn = builtInDecks(abilitiesOf(host).unicode).find(({ name }) => name === source);
  if (builtIn) return builtIn;
  const { openDeckFile } = await import('../decks/file/open.ts');
  return host.interruptibly(() => openDeckFile(resolve(host.cwd, source)));
}

export function requireShowable(name: string, faces: readonly string[], host: Host): void {
  const { unicode, emoji } = abilitiesOf(host);
  if (emoji || !faces.some((face) => hasEmoji(face) && !(unicode && PICTURE_NAMES.has(face)))) return;
  throw failure(
    unicode
      ? `${name} has emoji, which this terminal can't show`
      : `${name} has emoji, which can be shown only in a UTF-8 locale; set one, such as LANG=C.UTF-8`,
  );
}
