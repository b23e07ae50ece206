// The ending's figures, which wait behind Tab.

import { nameAt, type RoundInfo } from '../../../../game/round-info.ts';
import type { StarDay } from '../../../../history/daily.ts';
import type { Result } from '../../../../history/result.ts';
import type { CellBuffer, Size } from '../../../../terminal/cells.ts';
import { compact } from '../../../../text/collections.ts';
import { shortened } from '../../../../text/wrap.ts';
import { type ReviewColumn, reviewRows } from '../../../review-table.ts';
import { drawColumns } from '../../../table.ts';
import { paragraph, sideBySide, stack, textBlock } from '../../blocks.ts';
import { markOf, starText } from '../../cards/pictures.ts';
import { progressLines } from '../../progress-lines.ts';
import type { Theme } from '../../theme.ts';
import { seatsByScore } from './piles.ts';

/** What the stored games add is left out if the room is too low for it. */
export function reviewPage(info: RoundInfo, result: Result, room: Size, theme: Theme): CellBuffer {
  const table = reviewTable(info, result, room.width, theme);
  const whole = stack([table, historyBlock(result, room.width, theme)], 1);
  return whole.height <= room.height ? whole : table;
}

function historyBlock(result: Result, width: number, theme: Theme): CellBuffer {
  const { words } = theme;
  const { standing, progress = [], minutesToNextBoard: minutes } = result;
  const nextBoard =
    minutes === undefined ? undefined : words.end.nextBoard(Math.floor(minutes / 60), minutes % 60);
  return stack([
    paragraph(standing?.obstacle && words.noRecord[standing.obstacle], {}, width),
    textBlock(progressLines(progress, width, theme)),
    weekBlock(standing?.daily?.week ?? [], theme),
    paragraph(nextBoard, theme.dim, width),
  ]);
}

/** The last seven days by their dates, each over its stars. */
function weekBlock(week: readonly StarDay[], theme: Theme): CellBuffer {
  const days = week.map(({ day, stars }) =>
    textBlock(
      [
        [{ text: day.slice(-2), style: theme.dim }],
        [{ text: starText(stars, theme), style: stars ? { ink: theme.inkOf('gold') } : theme.dim }],
      ],
      'centre',
    ),
  );
  return sideBySide(days, 2);
}

const ROOMY = 72;

/** The winners come first. A narrow window gets fewer columns. */
function reviewTable(info: RoundInfo, result: Result, width: number, theme: Theme): CellBuffer {
  const seats = seatsByScore(info, result.view);
  const styles = [theme.dim, ...seats.map(theme.player)];
  // After a cheat sheet, a pair that was never turned up may still have been remembered.
  const without = compact<ReviewColumn>([
    info.faceUp && 'recall',
    (info.faceUp || info.hasCheatSheet) && 'lucky',
    ...(width < ROOMY && !info.faceUp ? (['turns', 'longestRun'] as const) : []),
  ]);
  const legend = (['recall', 'lucky'] as const).flatMap((column) =>
    without.includes(column) ? [] : theme.words.end.legend[column],
  );
  const rows = drawColumns(reviewRows(result, seats, theme.words, without), []);
  const figures = textBlock(rows.map((text, row) => [{ text, style: styles[row] }]));
  // Names stand apart, so that however a terminal draws one, the figures stay in line.
  const names = [
    theme.words.columns.player,
    ...seats.map((seat) => `${markOf(seat, theme)} ${nameAt(info, seat)}`),
  ];
  const nameColumn = textBlock(
    names.map((name, row) => [{ text: shortened(name, width - figures.width - 2), style: styles[row] }]),
  );
  return stack([sideBySide([nameColumn, figures], 2), paragraph(legend.join(' '), theme.dim, width)]);
}
