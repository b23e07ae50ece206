// In blocks, a photo can be hard to make out on its card. While it is up, it takes the portrait's place.

import { faceIn, truePairOf } from '../../../../game/round-info.ts';
import type { CellBuffer, Size } from '../../../../terminal/cells.ts';
import { cardOfSize } from '../../cards/icons.ts';
import type { LargeCard } from '../../cards/layout.ts';
import { subjectOf } from '../../cards/pictures.ts';
import { pictureSprite } from '../../cards/sprites.ts';
import type { Theme } from '../../theme.ts';
import type { PlayScene } from './scene.ts';

/** The photo that is up, drawn larger. Undefined, if it would be no clearer in this room. */
export function closeUp(scene: PlayScene, card: LargeCard, room: Size, theme: Theme): CellBuffer | undefined {
  if (card.style.hasRealPixels) return undefined;
  const photo = facesUp(scene)
    .map((text) => faceIn(scene.info, text))
    .findLast(({ kind }) => kind === 'photo');
  const subject = photo && room.height > card.height + 1 && subjectOf(photo, theme);
  const size = { width: Math.min(room.width, 2 * room.height), height: room.height };
  return subject ? pictureSprite(subject, cardOfSize([], size, theme), theme) : undefined;
}

/** The cards of this turn, or after a miss the pair that it should have been. */
function facesUp({ phase, view, fresh, info }: PlayScene): string[] {
  if (phase.name === 'cheat-sheet') return [];
  if (phase.name === 'miss') {
    const faces = phase.cards.map(({ face }) => face);
    return truePairOf(faces[0] ?? '', info) ?? faces;
  }
  const cells = view.cells.filter(({ state }, cell) => state === 'open' || fresh.includes(cell));
  return cells.flatMap((cell) => ('face' in cell ? cell.face : []));
}
