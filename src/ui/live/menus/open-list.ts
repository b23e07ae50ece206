import { basename } from 'node:path';
import { deckBoard } from '../../../decks/deal.ts';
import type { Deck, DeckFile } from '../../../decks/faces.ts';
import { DeckFault } from '../../../decks/fault.ts';
import { openDeckFile } from '../../../decks/file/open.ts';
import { printable } from '../../../text/safe.ts';
import { requireShowable } from '../../faces.ts';
import type { Pages } from './pages.ts';

/** If the file can't be used, the next page gives the reason. */
export async function openList(pages: Pages, file: DeckFile): Promise<Deck | undefined> {
  try {
    const deck = pages.terminal.interruptibly(() => {
      const opened = openDeckFile(file);
      deckBoard(opened);
      return opened;
    });
    requireShowable(deck.pairs, pages.theme, true);
    pages.notices = [{ text: deck.summary }];
    return deck;
  } catch (error) {
    if (!(error instanceof DeckFault)) throw error;
    pages.notices = [{ text: printable(error.describe(basename(file.path))), isFault: true }];
    return undefined;
  }
}
