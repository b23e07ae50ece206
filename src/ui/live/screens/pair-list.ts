// The pairs of a game of words, side by side.

import { range } from '../../../core/grid.ts';
import type { Pair } from '../../../decks/deck.ts';
import { faceOf } from '../../../decks/faces.ts';
import type { CellBuffer, Size } from '../../../terminal/cells.ts';
import { roomFor } from '../../../text/width.ts';
import { wrap } from '../../../text/wrap.ts';
import { type Line, paged, paragraph, type Span, stack, textBlock } from '../blocks.ts';
import { faceText } from '../cards/pictures.ts';
import type { Theme } from '../theme.ts';

const GAP = 2;

export interface PairList {
  readonly heading: string;
  readonly pairs: readonly (Pair & { readonly isMarked: boolean })[];
  /** The word that stands before a marked pair. */
  readonly mark: Span;
}

/** As many pages as the room needs. */
export function pairPages(list: PairList, { width, height }: Size, theme: Theme): CellBuffer[] {
  const heading = paragraph(list.heading, theme.bold, width);
  const showable = (face: string): string => faceText(faceOf(face), theme);
  const pairs = list.pairs.map((pair) => ({
    ...pair,
    front: showable(pair.front),
    back: showable(pair.back),
  }));
  const markWidth = roomFor(list.mark.text);
  const room = width - markWidth - 1 - 3 * GAP;
  const [fronts, backs] = [pairs.map(({ front }) => roomFor(front)), pairs.map(({ back }) => roomFor(back))];
  const frontWidth = Math.min(Math.max(0, ...fronts), Math.max(room >> 1, room - Math.max(0, ...backs)));

  const rows = pairs.map(({ front, back, isMarked }) => {
    const style = isMarked ? theme.bold : {};
    const [left, right] = [wrap(front, frontWidth), wrap(back, room - frontWidth)];
    return range(Math.max(left.length, right.length)).map(
      (line): Line => [
        isMarked && line === 0 ? list.mark : { text: ' '.repeat(markWidth) },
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
