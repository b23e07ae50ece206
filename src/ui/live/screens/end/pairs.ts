// The pairs of a game of words, side by side.
import type { PlayedPair } from '../../../../game/missed.ts';
import { counted } from '../../../../text/phrases.ts';
import { roomFor } from '../../../../text/width.ts';
import { CellBuffer, type Size } from '../../../terminal/cells.ts';
import { paragraph, sideBySide, stack, textBlock, wrapped } from '../../blocks.ts';
import type { Theme } from '../../theme.ts';

const MISSED = 'missed';
const GAP = 2;

/** As many pages as the room needs. */
export function pairPages(pairs: readonly PlayedPair[], { width, height }: Size, theme: Theme): CellBuffer[] {
  const missed = pairs.filter(({ misses }) => misses > 0).length;
  const heading = paragraph(
    missed > 0 ? `${counted(missed, 'pair')} to practise` : 'No pair was missed.',
    theme.bold,
    width,
  );
  const room = width - MISSED.length - 1 - 3 * GAP;
  const [fronts, backs] = [pairs.map(({ front }) => roomFor(front)), pairs.map(({ back }) => roomFor(back))];
  const frontWidth = Math.min(Math.max(0, ...fronts), Math.max(room >> 1, room - Math.max(0, ...backs)));

  const rows = pairs.map(({ front, back, misses }) => {
    const style = misses > 0 ? theme.bold : {};
    const left = textBlock(wrapped(front, style, frontWidth));
    const column = new CellBuffer({ width: frontWidth, height: left.height });
    column.paste(0, 0, left);
    const note = textBlock([[{ text: misses > 0 ? MISSED : ' '.repeat(MISSED.length), style: theme.bad }]]);
    return sideBySide(
      [
        note,
        column,
        textBlock([[{ text: '=', style: theme.dim }]]),
        textBlock(wrapped(back, style, room - frontWidth)),
      ],
      GAP,
    );
  });

  const pages: CellBuffer[][] = [];
  for (const row of rows) {
    const last = pages.at(-1);
    if (last && [...last, row].reduce((sum, each) => sum + each.height, heading.height + 1) <= height)
      last.push(row);
    else pages.push([row]);
  }
  return pages.map((page) => stack([heading, stack(page, 0, 'left')], 1));
}
