// Who won, the board and the review. What doesn't fit on one page goes on the next.
import type { Result, Seating } from '../../../../game/ui.ts';
import { CellBuffer, type Size } from '../../../terminal/cells.ts';
import { nameAt, singlesText, tallyText, winnersText } from '../../../words.ts';
import { centred, hintLines, paragraph, stack, textBlock } from '../../blocks.ts';
import { drawGrid, fitGrid } from '../../cards/grid.ts';
import { memoized } from '../../memoized.ts';
import type { Theme } from '../../theme.ts';
import { reviewBlock } from './review.ts';
import type { EndScene } from './scene.ts';

const heightOf = (parts: readonly CellBuffer[]): number => parts.reduce((sum, { height }) => sum + height, 0);

/** None, if the window is too small. */
const pagesFor = memoized(
  4,
  (seating: Seating, result: Result, width: number, height: number, theme: Theme): CellBuffer[] => {
    const { view } = result;
    const keys = (tabShows?: string): CellBuffer => {
      const tab = tabShows ? [{ text: `Tab shows the ${tabShows}`, key: 'tab' }] : [];
      const hints = [{ text: 'Enter plays again', key: 'enter' }, ...tab, { text: 'q quits', key: 'q' }];
      return textBlock(hintLines(hints, theme, width), 'centre');
    };
    /** With a blank line between the parts, if there is room. */
    const page = (...parts: CellBuffer[]): CellBuffer | undefined =>
      [stack(parts, 1), stack(parts)].find((whole) => whole.height <= height);
    const withBoard = (above: CellBuffer, ...below: CellBuffer[]): CellBuffer | undefined => {
      const free = height - heightOf([above, ...below]);
      const rooms = [free - below.length - 1, free].map((height) => ({ width, height }));
      const grid = fitGrid(view, seating, rooms, theme)?.grid;
      return grid && page(above, drawGrid({ seating, board: view, fresh: [] }, grid, theme), ...below);
    };

    const winners = winnersBlock(seating, result, width, theme);
    const review = reviewBlock(seating, result, width, theme);
    const whole = withBoard(winners, review, keys());
    if (whole) return [whole];
    const tally = paragraph(tallyText(seating, result), {}, width);
    const first =
      withBoard(winners, tally, keys('review')) ??
      withBoard(winners, keys('review')) ??
      page(winners, keys('review'));
    return first ? [first, page(winners, review, keys('board')) ?? stack([keys('board'), review])] : [];
  },
);

function winnersBlock(seating: Seating, { view }: Result, width: number, theme: Theme): CellBuffer {
  const [winner = 0, rival] = view.winners;
  const name = nameAt(seating, winner);
  const cheer =
    seating.players.length === 1
      ? `Well done, ${name}!`
      : rival === undefined
        ? `${name} wins!`
        : "It's a tie!";
  const style = { ...(rival === undefined ? theme.player(winner) : {}), bold: true };
  const sentence = winnersText(seating, view);
  const oneLine = textBlock([[{ text: cheer, style }, { text: '  ' }, { text: sentence }]]);
  return stack([
    ...(oneLine.width <= width ? [oneLine] : [paragraph(`${cheer} ${sentence}`, style, width)]),
    paragraph(singlesText(view), {}, width),
  ]);
}

export function endFits({ seating, result }: EndScene, { width, height }: Size, theme: Theme): boolean {
  return pagesFor(seating, result, width, height, theme).length > 0;
}

export function viewEnd({ seating, result, pageTurns }: EndScene, size: Size, theme: Theme): CellBuffer {
  const pages = pagesFor(seating, result, size.width, size.height, theme);
  return centred(pages[pageTurns % pages.length] ?? new CellBuffer(size), size);
}
