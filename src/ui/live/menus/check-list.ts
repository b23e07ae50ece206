import type { DeckRecipe } from '../../../decks/deal.ts';
import { listPreview } from '../../sentences.ts';
import { wrapped } from '../blocks.ts';
import { choose } from './choose.ts';
import type { Pages } from './pages.ts';

/** Shows how a list was read, and says whether to play it. */
export async function checkList(pages: Pages, board: DeckRecipe): Promise<boolean> {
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
