import type { DeckBoard } from '../../../decks/deal.ts';
import { listPreview } from '../../words.ts';
import { wrapped } from '../blocks.ts';
import { choose } from './choose.ts';
import type { Pages } from './pages.ts';

/** Shows how a list was read, and says whether to play it. */
export async function checkList(pages: Pages, board: DeckBoard): Promise<boolean> {
  const answer = await choose(pages, {
    message: 'Is that right?',
    choices: [
      { value: true, name: 'Start' },
      { value: false, name: 'Home' },
    ],
    above: ({ width }) => [...listPreview(board).flatMap((text) => wrapped(text, {}, width)), []],
  });
  return answer === true;
}
