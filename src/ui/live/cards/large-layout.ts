// A large card is an odd number of pixels tall. The pixel under it is the gap, and holds the cursor's ring.
import type { Shape } from '../../../core/grid.ts';
import type { Size } from '../../terminal/cells.ts';
import { type Fit, gridOf, type LargeCard } from './layout.ts';
import { canLetter, letteringWidth, scaleFor } from './lettering.ts';
import { isPicture } from './pictures.ts';

/** Nine pixels hold a letter of seven. */
const FEWEST_LINES = 5;
const SHORT_SUM = /^[\d+\-×x÷*/=?.,:% ]{1,7}$/;

/** The largest cards in any of the rooms, if every face can be drawn large. */
export function fitLargeCards<Room extends Size>(
  shape: Shape,
  faces: readonly string[],
  rooms: readonly Room[],
): Fit<Room> | undefined {
  const arePictures = faces.every(isPicture);
  if (!arePictures && !faces.every((face) => (face.length === 1 || SHORT_SUM.test(face)) && canLetter(face)))
    return undefined;

  const linesIn = ({ height }: Size): number => Math.floor((height - 1) / shape.rows);
  for (let lines = Math.max(...rooms.map(linesIn)); lines >= FEWEST_LINES; lines--) {
    for (const room of rooms.filter((room) => linesIn(room) >= lines)) {
      for (const gap of [2, 1]) {
        const empty: LargeCard = { form: 'large', width: 0, height: lines, gap };
        const widest = Math.floor((room.width - gridOf(shape, empty).width) / shape.columns);
        const card = arePictures ? pictureCard(empty, widest) : letteredCard(empty, widest, faces);
        if (card) return { grid: gridOf(shape, card), room };
      }
    }
  }
  return undefined;
}

function pictureCard(empty: LargeCard, widest: number): LargeCard | undefined {
  return widest >= 2 * empty.height ? { ...empty, width: 2 * empty.height } : undefined;
}

function letteredCard(empty: LargeCard, widest: number, faces: readonly string[]): LargeCard | undefined {
  const square = 2 * empty.height;
  const pixels = square - 1;
  const scale = scaleFor(faces, Math.min(widest, 2 * square) - 2, pixels - 2 * Math.floor(pixels / 9));
  if (!scale || widest < 0.7 * square) return undefined;
  const needed = 2 + Math.max(...faces.map((face) => letteringWidth(face, scale)));
  return { ...empty, width: Math.min(widest, Math.max(square, needed + 2)), scale };
}
