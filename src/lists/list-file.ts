// The bytes of a list's file.

import { readFileSync, statSync } from 'node:fs';
import { MOST_LIST_MEGABYTES } from '../decks/deck.ts';
import { DeckFault, otherFormat } from '../decks/fault.ts';
import { errorCode } from '../text/errors.ts';

export function readListFile(path: string): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new DeckFault((words) => words.notAFile);
    if (/\.(apkg|colpkg)$/i.test(path)) throw otherFormat('anki');
    if (stats.size > MOST_LIST_MEGABYTES * 2 ** 20)
      throw new DeckFault((words) => words.tooLarge(MOST_LIST_MEGABYTES));
    return readFileSync(path);
  } catch (error) {
    if (error instanceof DeckFault) throw error;
    throw new DeckFault((words) =>
      errorCode(error) === 'ENOENT' ? words.missing([]) : words.cannotOpen(error),
    );
  }
}
