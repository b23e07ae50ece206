// Who won, the board and the review. What doesn't fit on one page goes on the next.

import type { Result } from '../../../../game/result.ts';
import { nameAt, type Seating } from '../../../../game/seating.ts';
import type { Offer } from '../../../../game/ui.ts';
import { memoized } from '../../../../text/memoized.ts';
import { singlesText, tallyText, winnersText } from '../../../sentences.ts';
import { dailyLine, standingLines } from '../../../solo-sentences.ts';
import type { CellBuffer, Size, Style } from '../../../terminal/cells.ts';
import { centred, flowed, hintLines, NOTHING, paragraph, stack, textBlock } from '../../blocks.ts';
import { drawGrid, fitGrid } from '../../cards/grid.ts';
import type { Theme } from '../../theme.ts';
import type { News } from '../events.ts';
import { banner, drawConfetti } from './celebration.ts';
import { pairPages } from './pairs.ts';
import { reviewBlock } from './review.ts';
import { confettiTime, type EndScene } from './scene.ts';

const USUAL_HEIGHT = 24;
const TALL_WINDOW = 44;

const heightOf = (parts: readonly CellBuffer[]): number => parts.reduce((sum, { height }) => sum + height, 0);

/** None, if the window is too small. */
const pagesFor = memoized(
  4,
  (
    seating: Seating,
    result: Result,
    offers: readonly Offer[],
    selected: number,
    width: number,
    height: number,
    theme: Theme,
  ): CellBuffer[] => {
    const { view } = result;
    const keys = (tabShows?: string): CellBuffer => {
      const tab = tabShows ? [{ text: `Tab shows the ${tabShows}`, key: 'tab' }] : [];
      const enter = selected === 0 ? 'Enter plays again' : 'Enter takes this ';
      const hints = [
        { text: enter, key: 'enter' },
        { text: 'arrows choose' },
        ...tab,
        { text: 'q quits', key: 'q' },
      ];
      return stack([
        offersBlock(offers, selected, width, theme),
        textBlock(hintLines(hints, theme, width), 'centre'),
      ]);
    };
    /** With a blank line between the parts, if there is room. */
    const page = (...parts: CellBuffer[]): CellBuffer | undefined =>
      [stack(parts, 1), stack(parts)].find((whole) => whole.height <= height);
    const withBoard = (above: CellBuffer, ...below: CellBuffer[]): CellBuffer | undefined => {
      const free = height - heightOf([above, ...below]);
      const [airy, tight] = [free - below.length - 1, free].map(
        (height) => fitGrid(view, seating, [{ width, height }], theme)?.grid,
      );
      // Blank lines are given up for large cards or for rules.
      const grid = airy?.card.form === tight?.card.form ? airy : tight;
      return (
        grid &&
        page(above, drawGrid({ seating, board: view, fresh: [...view.cells.keys()] }, grid, theme), ...below)
      );
    };

    const winners = winnersBlock(seating, result, width, theme);
    const review = reviewBlock(seating, result, width, theme);
    const tally = paragraph(tallyText(seating, result), {}, width);
    const large = theme.large
      ? bannerFor(seating, result, { width, height: height >= TALL_WINDOW ? 7 : 5 }, theme)
      : NOTHING;
    const pairs =
      result.pairs.length > 0
        ? pairPages(result.pairs, { width, height: height - keys('other pairs').height - 1 }, theme)
        : [];
    const onward = pairs.length > 0 ? 'pairs' : undefined;
    const listed = pairs.flatMap(
      (block, index) => page(block, keys(index < pairs.length - 1 ? 'other pairs' : 'board')) ?? [],
    );

    for (const heading of [stack([large, winners], height > USUAL_HEIGHT ? 1 : 0), winners]) {
      const whole = withBoard(heading, review, keys(onward));
      if (whole) return [whole, ...listed];
      const first = withBoard(heading, tally, keys('review')) ?? withBoard(heading, keys('review'));
      const last = keys(onward ?? 'board');
      if (first) return [first, page(winners, review, last) ?? stack([last, review]), ...listed];
    }
    const bare = page(winners, keys(onward));
    return bare ? [page(winners, review, keys(onward)) ?? bare, ...listed] : [];
  },
);

function cheerFor(seating: Seating, { view }: Result, theme: Theme): { cheer: string; style: Style } {
  const [winner = 0, rival] = view.winners;
  if (rival !== undefined) return { cheer: "It's a tie!", style: theme.accent };
  const name = nameAt(seating, winner);
  return {
    cheer: seating.players.length === 1 ? `Well done, ${name}!` : `${name} wins!`,
    style: theme.player(winner),
  };
}

function bannerFor(seating: Seating, result: Result, room: Size, theme: Theme): CellBuffer {
  const { cheer, style } = cheerFor(seating, result, theme);
  const isBeaten = result.standing?.isRecord && result.standing.best;
  return banner(
    [isBeaten ? 'New record!' : cheer, nameAt(seating, result.view.winners[0] ?? 0), 'Well done!'],
    style,
    room,
  );
}

function winnersBlock(seating: Seating, result: Result, width: number, theme: Theme): CellBuffer {
  const { cheer, style } = cheerFor(seating, result, theme);
  const bold = { ...style, bold: true };
  const sentence = winnersText(seating, result.view);
  const oneLine = textBlock([[{ text: cheer, style: bold }, { text: '  ' }, { text: sentence }]]);
  const lines = oneLine.width <= width ? oneLine : paragraph(`${cheer} ${sentence}`, bold, width);
  const more = [singlesText(result.view), ...standingLines(result)].map((text) => paragraph(text, {}, width));
  return stack([lines, ...more, paragraph(dailyLine(result), theme.bold, width)]);
}

export function endFits(
  { seating, result, offers, selected }: EndScene,
  { width, height }: Size,
  theme: Theme,
): boolean {
  return pagesFor(seating, result, offers, selected, width, height, theme).length > 0;
}

export function viewEnd(scene: EndScene, size: Size, theme: Theme, now: number, notice?: News): CellBuffer {
  const pages = pagesFor(
    scene.seating,
    scene.result,
    scene.offers,
    scene.selected,
    size.width,
    size.height,
    theme,
  );
  const buffer = centred(pages[scene.pageTurns % pages.length] ?? NOTHING, size);
  if (notice)
    buffer.paste(0, 0, centred(paragraph(notice.text, theme.bold, size.width), { ...size, height: 1 }));
  const elapsed = confettiTime(scene, now);
  if (elapsed !== undefined && theme.large) drawConfetti(buffer, elapsed, theme);
  return buffer;
}

// The row of things to do next, with Play again selected.

const NAMES: Record<Offer, string> = {
  again: 'Play again',
  missed: 'Missed pairs again',
  bigger: 'Bigger',
  smaller: 'Smaller',
  harder: 'Harder bot',
  easier: 'Easier bot',
  'set-up': 'Change set-up',
  home: 'Home',
};

export function offersBlock(
  offers: readonly Offer[],
  selected: number,
  width: number,
  theme: Theme,
): CellBuffer {
  const spans = offers.map((offer, index) => ({
    text: `${index === selected ? theme.glyphs.arrows[0] : ' '}${NAMES[offer]} `,
    style: index === selected ? { ...theme.accent, bold: true, inverse: true } : {},
    target: offer,
  }));
  return textBlock(flowed(spans, { text: '' }, width), 'centre');
}
