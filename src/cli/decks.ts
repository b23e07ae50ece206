// The deck command: a name or a file in, a request for a game out.

import { resolve } from 'node:path';
import { commandName } from '../app/shell-command.ts';
import { builtInDeck, builtInDecks } from '../decks/built-in.ts';
import { deckRecipe } from '../decks/deal.ts';
import { DeckFault, type DeckFile, MIN_PAIRS, TooManyPairs } from '../decks/deck.ts';
import type { List } from '../decks/file/open.ts';
import { failure, usageError } from '../game/stop.ts';
import { requireShowable } from '../ui/faces.ts';
import { drawColumns } from '../ui/table.ts';
import { abilitiesOf } from '../ui/terminal/abilities.ts';
import type { Host } from '../ui/terminal/host.ts';
import { FILE_FLAGS, type Flags } from './arguments.ts';
import { fileOptions, ifGiven, playerTopics, readPairCount, tableOptions } from './options.ts';
import type { Run, Start } from './run.ts';

export function deckListing(host: Host): string {
  const rows = builtInDecks(false).map(({ name, pairs, about }) => [name, `${pairs.length} pairs`, about]);
  return `Built-in decks
  ${drawColumns(rows, [0, 2]).join('\n  ')}

Your own deck is a text file with one pair on each line:
  # Spanish, week 1
  dog = perro
  cat = gato
Most other lists work too: a spreadsheet saved as CSV, a Markdown table, Anki's
text export, or lines with a dash or a colon between the sides.

Examples
  ${commandName(host)} deck animals --pairs 6
  ${commandName(host)} deck spanish.txt --players ann,bot:easy`;
}

/** Undefined, if the players go back from a question about the file. */
export async function deckRequest(source: string, flags: Flags, run: Run): Promise<Start | undefined> {
  const { host, live, frontEnd } = run;
  const table = tableOptions(flags, 'deck');
  const asked = ifGiven(flags.pairs, readPairCount);
  const open = playerTopics(table, frontEnd !== 'plain');
  const abilities = abilitiesOf(host);
  const builtIn = builtInDeck(source, abilities.unicode);
  const misplaced = builtIn && FILE_FLAGS.find((flag) => flag in flags);
  if (misplaced) throw usageError(`--${misplaced} is for a deck's file, and ${source} is built in`);
  try {
    const list = builtIn
      ? undefined
      : await openList({ path: resolve(host.cwd, source), ...fileOptions(flags) }, open.length > 0, run);
    const deck = builtIn ?? list;
    if (!deck) return undefined;
    requireShowable(deck.pairs, abilities, frontEnd !== 'plain');
    const recipe = deckRecipe(deck, asked);
    // With no question left, this is the last chance to see how an untidy file came out.
    const mustCheck = live && open.length === 0 && list?.isPlain === false;
    if (
      mustCheck &&
      !(await (await import('../ui/live/menus/check-list.ts')).checkList(live.ui.pages, recipe))
    )
      return undefined;
    return { setup: { ...table, recipe: { rules: 'deck', ...recipe } }, open };
  } catch (error) {
    if (error instanceof TooManyPairs)
      throw usageError(`--pairs takes ${MIN_PAIRS} to ${error.most} here: ${error.message}`);
    throw error instanceof DeckFault ? failure(error.describe(source)) : error;
  }
}

async function openList(file: DeckFile, thorough: boolean, run: Run): Promise<List | undefined> {
  const { openAsking, openUnasked, warnOfDoubts } = await import('./lists.ts');
  const remembered = run.live?.preferences.current.lists.find(({ path }) => path === file.path);
  const list = run.live
    ? await openAsking(file, { remembered, thorough }, run, run.live)
    : openUnasked(file, run);
  if (list) warnOfDoubts(list, run);
  return list;
}
