// The pairs of a game of words, side by side.

import { range } from '../../../core/grid.ts';
import type { Pair } from '../../../decks/deck.ts';
import { faceOf } from '../../../decks/faces.ts';
import type { CellBuffer, Size } from '../../../terminal/cells.ts';
import { roomFor } from '../../../text/width.ts';
import { wrap } from '../../../text/wrap.ts';
import { type Line, paged, paragraph, stack, textBlock } from '../blocks.ts';
import { faceText } from '../cards/pictures.ts';
import type { Theme } from '../theme.ts';

const GAP = 2;

/** A list of pairs on as many pages as the room needs. Those with `misses` are marked. */
export function pairPages(
  title: string,
  listed: readonly (Pair & { readonly misses?: number })[],
  { width, height }: Size,
  theme: Theme,
): CellBuffer[] {
  const heading = paragraph(title, theme.bold, width);
  const mark = { text: theme.words.end.missed, style: theme.bold };
  const showable = (face: string): string => faceText(faceOf(face), theme);
  const pairs = listed.map((pair) => ({
    ...pair,
    front: showable(pair.front),
    back: showable(pair.back),
  }));
  const markWidth = pairs.some(({ misses }) => misses) ? roomFor(mark.text) : 0;
  const room = width - markWidth - 1 - 3 * GAP;
  const [fronts, backs] = [pairs.map(({ front }) => roomFor(front)), pairs.map(({ back }) => roomFor(back))];
  const frontWidth = Math.min(Math.max(0, ...fronts), Math.max(room >> 1, room - Math.max(0, ...backs)));

  const rows = pairs.map(({ front, back, misses }) => {
    const style = misses ? theme.bold : {};
    const [left, right] = [wrap(front, frontWidth), wrap(back, room - frontWidth)];
    return range(Math.max(left.length, right.length)).map(
      (line): Line => [
        misses && line === 0 ? mark : { text: ' '.repeat(markWidth) },
        { text: ' '.repeat(GAP) },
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
