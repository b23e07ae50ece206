// The ending's pages: the winner, the review with the final board, and a list's pairs. Tab turns them.

import type { RoundInfo } from '../../../../game/round-info.ts';
import type { Result } from '../../../../history/result.ts';
import { CellBuffer, type Size } from '../../../../terminal/cells.ts';
import { memoized } from '../../../../text/memoized.ts';
import type { Offer } from '../../../front-end.ts';
import type { Words } from '../../../words/english.ts';
import { centred, hintLines, margin, NOTHING, paragraph, stack, textBlock } from '../../blocks.ts';
import { drawGrid, fitGrid } from '../../cards/grid.ts';
import { FEWEST_LINES_ONCE_SEEN } from '../../cards/large-layout.ts';
import type { GridLayout } from '../../cards/layout.ts';
import { type Theme, withTextCards } from '../../theme.ts';
import { hintFor } from '../bindings.ts';
import { buttonLines, framedButtons } from '../buttons.ts';
import type { News } from '../events.ts';
import { pageOf, turned } from '../pager.ts';
import { pairPages } from '../pair-list.ts';
import { drawConfetti } from './celebration.ts';
import { reviewPage } from './review.ts';
import { confettiTime, type EndScene } from './scene.ts';
import { winnersPage } from './winners.ts';

/** The blank line at the top, and the blank column at each side. */
const MARGIN = 1;

interface EndPage {
  readonly name: keyof Words['end']['tabShows'];
  /** It is drawn only when it is shown, because that orders its pictures. */
  draw(): CellBuffer;
}

/** The ending's pages. None, if the room is too small. */
const pagesFor = memoized(
  4,
  (info: RoundInfo, result: Result, width: number, height: number, theme: Theme): EndPage[] => {
    const room = { width, height };
    const first = winnersPage(info, result, room, theme);
    if (!first) return [];
    const pairs = missedPages(result, room, theme);
    return [
      { name: 'winner', draw: () => first },
      ...reviewPages(info, result, room, theme),
      ...pairs.map(
        (page, place): EndPage => ({ name: place === 0 ? 'pairs' : 'morePairs', draw: () => page }),
      ),
    ];
  },
);

function missedPages({ pairs }: Result, room: Size, theme: Theme): CellBuffer[] {
  const { end } = theme.words;
  const missed = pairs.filter(({ misses }) => misses > 0).length;
  return pairPages(missed > 0 ? end.toPractise(missed) : end.noneMissed, pairs, room, theme);
}

/** One page, unless the figures would leave the board no room for its rules. */
function reviewPages(info: RoundInfo, result: Result, room: Size, theme: Theme): EndPage[] {
  const { view } = result;
  const review = reviewPage(info, result, room, theme);
  // Text cards are marked with their owners' shapes, so the names under them are too.
  const reviewUnder = ({ card }: GridLayout): CellBuffer =>
    card.form === 'large' ? review : reviewPage(info, result, room, withTextCards(theme));
  const [under, alone] = [room.height - review.height - 1, room.height].map(
    (height) => fitGrid(view, info, [{ ...room, height }], theme, FEWEST_LINES_ONCE_SEEN)?.grid,
  );
  const board = (grid: GridLayout): CellBuffer =>
    drawGrid({ info, board: view, fresh: [...view.cells.keys()] }, grid, theme);
  if (under && (under.card.form !== 'compact' || alone?.card.form === 'compact'))
    return [{ name: 'review', draw: () => stack([board(under), reviewUnder(under)], 1) }];
  return [
    { name: 'review', draw: () => review },
    ...(alone ? [{ name: 'board' as const, draw: () => board(alone) }] : []),
  ];
}

const OFFER_EMOJI: Record<Offer, string> = { again: '🔁', 'set-up': '🔧', home: '🏠', quit: '👋' };
/** In a lower window, the frames round the offers would push out the piles. */
const FEWEST_LINES_WITH_FRAMES = 22;

/** The offers, with the selected one marked, and the keys. */
function footer({ offers, selected }: EndScene, next: EndPage['name'], size: Size, theme: Theme): CellBuffer {
  const { words } = theme;
  const buttons = offers.map((offer, place) => ({
    name: words.end.offers[offer],
    emoji: OFFER_EMOJI[offer],
    target: `offer-${offer}`,
    isSelected: place === selected,
  }));
  const frames = framedButtons(buttons, theme);
  const hasRoom = size.height >= FEWEST_LINES_WITH_FRAMES && frames.width <= size.width;
  const hints = [
    hintFor('choose', words),
    hintFor('turnPage', words, words.end.tabShows[next]),
    hintFor('decline', words),
  ];
  return stack([
    hasRoom ? frames : buttonLines(buttons, size.width, theme),
    textBlock(hintLines(hints, theme, size.width), 'centre'),
  ]);
}

function layoutOf(scene: EndScene, size: Size, theme: Theme): { pages: EndPage[]; room: Size } {
  const below = footer(scene, 'morePairs', size, theme).height;
  const room = { width: size.width - 2 * MARGIN, height: size.height - MARGIN - below };
  return { room, pages: pagesFor(scene.info, scene.result, room.width, room.height, theme) };
}

export const endFits = (scene: EndScene, size: Size, theme: Theme): boolean =>
  layoutOf(scene, size, theme).pages.length > 0;

export function viewEnd(scene: EndScene, size: Size, theme: Theme, now: number, notice?: News): CellBuffer {
  const { pages, room } = layoutOf(scene, size, theme);
  const next = pageOf(pages, turned(scene.pager));
  const body = pageOf(pages, scene.pager)?.draw() ?? NOTHING;
  const whole = stack(
    [body, footer(scene, next?.name ?? 'winner', size, theme)],
    body.height < room.height ? 1 : 0,
  );
  const buffer = new CellBuffer(size);
  buffer.paste(margin(whole.width, size.width), MARGIN + margin(whole.height, size.height - MARGIN), whole);
  if (notice)
    buffer.paste(0, 0, centred(paragraph(notice.text, theme.bold, size.width), { ...size, height: 1 }));
  const elapsed = confettiTime(scene, now);
  if (elapsed !== undefined && theme.large) drawConfetti(buffer, elapsed, theme);
  return buffer;
}
