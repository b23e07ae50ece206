import { commandFor } from '../app/session.ts';
import { commandName } from '../app/shell.ts';
import { builtInDeck, DECK_NAMES } from '../decks/built-in.ts';
import type { Deck } from '../decks/deck.ts';
import type { Host } from '../terminal/host.ts';
import { drawColumns } from '../ui/table.ts';
import { ENGLISH } from '../ui/words/english.ts';

export const HELP = `Memory for the terminal: turn up two cards, and keep them if they match.
With a screen reader, add --spoken to any game, or to stats.

Usage
  memory-game                           type names for letters, or pick any game
  memory-game [options]                 letters: levels 1 and 2, 2 to 4 players
  memory-game symbols [options]         symbols: any rectangle, 1 to 8 players
  memory-game deck NAME|PATH [options]  pictures, sums, your list or your photos
  memory-game deck                      list the decks, and how to write one
  memory-game learn [NAME|PATH]         today's lesson on a list, for one person
  memory-game daily [--players NAME]    today's board, the same for everyone
  memory-game resume                    go on with the latest unfinished game
  memory-game stats [--json]            wins, recall and best solo games

Options (what they leave open is asked)
  --players ann,ben    who plays; in symbols and deck also a count, such as 3
                       computers: bot:easy, bot:medium, bot:hard, bot:expert
  --level 1|2          letters: 1 is 4x4; 2 has a size, and may hide two singles
  --size N|CxR         letters: 2 to 7, at level 2; symbols: columns x rows
  --pairs N            deck: how many pairs to deal (8 unless you say)
  --columns A,B        a list's file: the two columns, by number or by name
  --separator TEXT     a list's file: what stands between the sides
  --header             a list's file: its first row is no pair (or --no-header)
  --sheet NAME|NUMBER  a list's file: which sheet or part has the pairs
  --encoding NAME      a list's file: its code page, such as windows-1250
  --seed TEXT          the same text gives the same deals
  --deal ROW/ROW/...   letters: the first game's cards, such as WEP/KWO/KO
  --keep-order         letters: take turns as listed, not in a random order
  --no-cheat-sheet     don't show all the cards before each game
  --spoken             short sentences, to play by ear
  --plain              scrolling text, for scripts
  --review             with those two, also tell how well each player remembered
  -h, --help           show this help (and -v or --version, the version)

Examples
  memory-game --players ann,bot:easy --level 1 --no-cheat-sheet
  memory-game symbols --size 6x4 --players 3
  memory-game deck animals --pairs 6 --spoken
  memory-game learn spanish.txt --players ann`;

const builtInDecks = (): (Deck & { about: string })[] =>
  DECK_NAMES.map((name) => ({ ...builtInDeck(name, false, ENGLISH.pictures), ...ENGLISH.decks[name] }));

export function deckListing(host: Host): string {
  const rows = builtInDecks().map(({ name, pairs, about }) => [name, `${pairs.length} pairs`, about]);
  return `Built-in decks
  ${drawColumns(rows, [0, 2]).join('\n  ')}

Your own deck is a text file with one pair on each line:
  # Spanish, week 1
  dog = perro
  cat = gato
Most other lists work too: Excel and Word files, CSV, JSON, a Markdown table,
Anki's text export, or lines with any sign between the sides.
A folder is a deck too: each photo in it becomes a pair.

Examples
  ${commandName(host)} deck animals --pairs 6
  ${commandName(host)} deck spanish.txt --players ann,bot:easy`;
}

/** The same listing, for a screen reader. */
export function deckSentences(host: Host): string {
  return [
    'These decks are built in.',
    ...builtInDecks().map(({ name, pairs, about }) => `${name} has ${pairs.length} pairs: ${about}.`),
    'Your own deck is a file with a pair on each line, such as dog, an equals sign, and perro.',
    `To play one, put its name after the word deck, as in: ${commandFor(host, 'spoken', 'deck', 'animals')}`,
  ].join('\n');
}
