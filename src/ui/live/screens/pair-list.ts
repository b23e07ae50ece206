// The pairs of a game of words, side by side.

import { range } from '../../../core/grid.ts';
import type { PlayedPair } from '../../../game/missed.ts';
import { roomFor } from '../../../text/width.ts';
import { wrap } from '../../../text/wrap.ts';
import type { CellBuffer, Size } from '../../terminal/cells.ts';
import { type Line, paged, paragraph, stack, textBlock } from '../blocks.ts';
import type { Theme } from '../theme.ts';

const GAP = 2;

/** As many pages as the room needs. */
export function pairPages(pairs: readonly PlayedPair[], { width, height }: Size, theme: Theme): CellBuffer[] {
  const { end } = theme.words;
  const missed = pairs.filter(({ misses }) => misses > 0).length;
  const heading = paragraph(missed > 0 ? end.toPractise(missed) : end.noneMissed, theme.bold, width);
  const room = width - end.missed.length - 1 - 3 * GAP;
  const [fronts, backs] = [pairs.map(({ front }) => roomFor(front)), pairs.map(({ back }) => roomFor(back))];
  const frontWidth = Math.min(Math.max(0, ...fronts), Math.max(room >> 1, room - Math.max(0, ...backs)));

  const rows = pairs.map(({ front, back, misses }) => {
    const style = misses > 0 ? theme.bold : {};
    const [left, right] = [wrap(front, frontWidth), wrap(back, room - frontWidth)];
    return range(Math.max(left.length, right.length)).map(
      (line): Line => [
        {
          text: (misses > 0 && line === 0 ? end.missed : '').padEnd(end.missed.length + GAP),
          style: theme.bad,
        },
        { text: left[line] ?? '', style },
        {
          text: `${line === 0 ? '=' : ' '}  `.padStart(frontWidth - roomFor(left[line] ?? '') + 2 * GAP + 1),
          style: theme.dim,
        },
        { text: right[line] ?? '', style },
      ],
    );
  });
  return paged(rows, height - heading.height - 1).map((lines) => stack([heading, textBlock(lines)], 1));
}
