// The cheat sheet's other pages, which show the board's pairs side by side.
import type { CellBuffer, Size } from '../../../../terminal/cells.ts';
import type { Theme } from '../../theme.ts';
import { pairPages } from '../pair-list.ts';
import type { PlayScene } from './scene.ts';

/** Undefined, while the board itself is shown. */
export function sheetPairsPage(
  { phase, seating, newPairs = [] }: PlayScene,
  room: Size,
  theme: Theme,
): CellBuffer | undefined {
  if (phase.name !== 'cheat-sheet' || !phase.pageTurns) return undefined;
  const { learning } = theme.words;
  const pairs = seating.pairs.map((pair) => ({
    ...pair,
    isMarked: newPairs.some(({ front }) => front === pair.front),
  }));
  const pages = pairPages(
    { heading: learning.thesePairs, pairs, mark: { text: learning.isNew, style: theme.accent } },
    room,
    theme,
  );
  return [undefined, ...pages][phase.pageTurns % (pages.length + 1)];
}
