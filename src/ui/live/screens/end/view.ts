// The ending's pages: the winner, the review with the final board, and a list's pairs. Tab turns them.

import { nameAt, type Seating } from '../../../../game/seating.ts';
import type { Result } from '../../../../history/result.ts';
import { CellBuffer, type Size } from '../../../../terminal/cells.ts';
import { memoized } from '../../../../text/memoized.ts';
import { shortened } from '../../../../text/wrap.ts';
import { type ReviewColumn, reviewRows } from '../../../figures.ts';
import { present } from '../../../menus.ts';
import { winnersText } from '../../../sentences.ts';
import { drawColumns } from '../../../table.ts';
import type { Words } from '../../../words/english.ts';
import {
  centred,
  flowed,
  hintLines,
  margin,
  NOTHING,
  paragraph,
  sideBySide,
  stack,
  textBlock,
} from '../../blocks.ts';
import { drawGrid, fitGrid } from '../../cards/grid.ts';
import { FEWEST_LINES_ONCE_SEEN } from '../../cards/large-layout.ts';
import type { GridLayout } from '../../cards/layout.ts';
import { markOf } from '../../cards/pictures.ts';
import { type Theme, withTextCards } from '../../theme.ts';
import { hintFor } from '../bindings.ts';
import type { News } from '../events.ts';
import { pairPages } from '../pair-list.ts';
import { drawConfetti } from './celebration.ts';
import { seatsByScore } from './piles.ts';
import { confettiTime, type EndScene } from './scene.ts';
import { winnersPage } from './winners.ts';

/** The blank line at the top, and the blank column at each side. */
const MARGIN = 1;

interface EndPage {
  readonly name: keyof Words['end']['tabShows'];
  /** It is drawn only when it is shown, because that orders its pictures. */
  draw(): CellBuffer;
}

/** None, if the room is too small. */
const pagesFor = memoized(
  4,
  (seating: Seating, result: Result, width: number, height: number, theme: Theme): EndPage[] => {
    const room = { width, height };
    const first =
      winnersPage(seating, result, room, theme) ??
      winnersPage(seating, { ...result, progress: undefined }, room, theme);
    if (!first) return [];
    const pairs = missedPages(result, room, theme);
    return [
      { name: 'winner', draw: () => first },
      ...reviewPages(seating, result, room, theme),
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
function reviewPages(seating: Seating, result: Result, room: Size, theme: Theme): EndPage[] {
  const { view } = result;
  const sentence = paragraph(winnersText(seating, view, theme.words), theme.bold, room.width);
  const figures = reviewBlock(seating, result, room.width, theme);
  const gap = sentence.height + figures.height < room.height ? 1 : 0;
  const review = stack([sentence, figures], gap);
  // Text cards are marked with their owners' shapes, so the names under them are too.
  const reviewUnder = ({ card }: GridLayout): CellBuffer =>
    card.form === 'large'
      ? review
      : stack([sentence, reviewBlock(seating, result, room.width, withTextCards(theme))], gap);
  const [under, alone] = [room.height - review.height - 1, room.height].map(
    (height) => fitGrid(view, seating, [{ ...room, height }], theme, FEWEST_LINES_ONCE_SEEN)?.grid,
  );
  const board = (grid: GridLayout): CellBuffer =>
    drawGrid({ seating, board: view, fresh: [...view.cells.keys()] }, grid, theme);
  if (under && (under.card.form !== 'compact' || alone?.card.form === 'compact'))
    return [{ name: 'review', draw: () => stack([board(under), reviewUnder(under)], 1) }];
  return [
    { name: 'review', draw: () => review },
    ...(alone ? [{ name: 'board' as const, draw: () => board(alone) }] : []),
  ];
}

/** The offers, with the selected one marked, and the keys. */
function footer(
  { offers, selected }: EndScene,
  next: EndPage['name'],
  width: number,
  theme: Theme,
): CellBuffer {
  const { words } = theme;
  const { end } = words;
  const spans = offers.map((offer, index) => ({
    text: `${index === selected ? theme.glyphs.arrows[0] : ' '}${end.offers[offer]} `,
    style: index === selected ? theme.selected : {},
    target: offer,
  }));
  const hints = [
    hintFor(selected === 0 ? 'playAgain' : 'choose', words),
    hintFor('select', words),
    hintFor('turnPage', words, end.tabShows[next]),
    hintFor('quit', words),
  ];
  return textBlock([...flowed(spans, { text: '' }, width), ...hintLines(hints, theme, width)], 'centre');
}

function layoutOf(scene: EndScene, size: Size, theme: Theme): { pages: EndPage[]; room: Size } {
  const below = footer({ ...scene, selected: 0 }, 'morePairs', size.width, theme).height;
  const room = { width: size.width - 2 * MARGIN, height: size.height - MARGIN - below };
  return { room, pages: pagesFor(scene.seating, scene.result, room.width, room.height, theme) };
}

export const endFits = (scene: EndScene, size: Size, theme: Theme): boolean =>
  layoutOf(scene, size, theme).pages.length > 0;

export function viewEnd(scene: EndScene, size: Size, theme: Theme, now: number, notice?: News): CellBuffer {
  const { pages, room } = layoutOf(scene, size, theme);
  const [page, next] = [0, 1].map((ahead) => pages[(scene.pageTurns + ahead) % pages.length]);
  const body = page?.draw() ?? NOTHING;
  const whole = stack(
    [body, footer(scene, next?.name ?? 'winner', size.width, theme)],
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

const ROOMY = 72;

/** The winners come first. A narrow window gets fewer columns. */
function reviewBlock(seating: Seating, result: Result, width: number, theme: Theme): CellBuffer {
  const seats = seatsByScore(result.view);
  const styles = [theme.dim, ...seats.map(theme.player)];
  // After a cheat sheet, a pair that was never turned up may still have been remembered.
  const without = present<ReviewColumn>([
    seating.faceUp && 'recall',
    (seating.faceUp || seating.hasCheatSheet) && 'lucky',
    ...(width < ROOMY && !seating.faceUp ? (['turns', 'longestRun'] as const) : []),
  ]);
  const legend = (['recall', 'lucky'] as const).flatMap((column) =>
    without.includes(column) ? [] : theme.words.end.legend[column],
  );
  const rows = drawColumns(reviewRows(result, seats, theme.words, without), []);
  const figures = textBlock(rows.map((text, row) => [{ text, style: styles[row] }]));
  // Names stand apart, so that however a terminal draws one, the figures stay in line.
  const names = [
    theme.words.columns.player,
    ...seats.map((seat) => `${markOf(seat, theme)} ${nameAt(seating, seat)}`),
  ];
  const nameColumn = textBlock(
    names.map((name, row) => [{ text: shortened(name, width - figures.width - 2), style: styles[row] }]),
  );
  return stack([sideBySide([nameColumn, figures], 2), paragraph(legend.join(' '), theme.dim, width)]);
}
