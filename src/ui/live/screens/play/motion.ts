// Motion is drawn from the time alone, over a game that has already moved on. So it delays nothing.
import type { BoardView } from '../../../../core/view.ts';
import type { BoardDrawing } from '../../cards/board-drawing.ts';

const TURN_MS = 150;
const FLOURISH_MS = 600;
const FRAME_MS = 30;

export const MATCH_MS = TURN_MS + FLOURISH_MS;

/** The latest change of the cards. It cuts short any earlier one. */
export interface Motion {
  readonly at: number;
  readonly cells: readonly number[];
  readonly from: BoardView;
  readonly isMatch: boolean;
}

export function motionBetween(from: BoardView, to: BoardView, at: number): Motion | undefined {
  const cells = [...to.cells.keys()].filter(
    (cell) => (from.cells[cell]?.state === 'down') !== (to.cells[cell]?.state === 'down'),
  );
  const isMatch = to.cells.some(
    ({ state }, cell) => state === 'claimed' && from.cells[cell]?.state !== 'claimed',
  );
  return cells.length > 0 || isMatch ? { at, cells, from, isMatch } : undefined;
}

export function nextFrameAt(motion: Motion | undefined, now: number): number | undefined {
  if (!motion) return undefined;
  const end = motion.at + (motion.isMatch ? MATCH_MS : TURN_MS);
  return now < end ? Math.min(end, now + FRAME_MS) : undefined;
}

export function frameOf(motion: Motion | undefined, now: number): Pick<BoardDrawing, 'turning' | 'flourish'> {
  if (!motion) return {};
  const elapsed = now - motion.at;
  // The very first frame has already moved, so a key is answered at once.
  if (elapsed < TURN_MS)
    return { turning: { ...motion, progress: (elapsed + FRAME_MS) / (TURN_MS + FRAME_MS) } };
  return motion.isMatch && elapsed < MATCH_MS ? { flourish: (elapsed - TURN_MS) / FLOURISH_MS } : {};
}
