// In blocks, a word or a photo can be hard to make out on its card. While it is up, it takes the portrait's place.

import type { Face } from '../../../../decks/faces.ts';
import { faceIn } from '../../../../game/round-info.ts';
import type { CellBuffer, Size } from '../../../../terminal/cells.ts';
import { stack } from '../../blocks.ts';
import { cardOfSize } from '../../cards/icons.ts';
import { isShort } from '../../cards/large-layout.ts';
import type { LargeCard } from '../../cards/layout.ts';
import { subjectOf } from '../../cards/pictures.ts';
import { faceSprite, pictureSprite } from '../../cards/sprites.ts';
import type { Theme } from '../../theme.ts';
import type { PlayScene } from './scene.ts';

/** Undefined, if nothing that is up would be any clearer in this room. */
export function closeUp(scene: PlayScene, card: LargeCard, room: Size, theme: Theme): CellBuffer | undefined {
  if (theme.cell) return undefined;
  const faces = facesUp(scene);
  const words = card.scales?.word ? [] : faces.filter((face) => face.kind === 'words' && !isShort(face.text));
  if (words.length > 0) {
    // Both of a turn's words are shown if there is room, and otherwise the later one.
    for (const shown of [words, words.slice(-1)]) {
      const lines = Math.min(WORD_LINES, Math.floor(room.height / shown.length));
      const large = cardOfSize(shown, { width: room.width, height: lines }, theme);
      if (large.scales?.word) return stack(shown.map((face) => faceSprite(face, large, theme)));
    }
  }
  const photo = faces.findLast(({ kind }) => kind === 'photo');
  const subject = photo && room.height > card.height + 1 && subjectOf(photo, theme);
  const size = { width: Math.min(room.width, 2 * room.height), height: room.height };
  return subject ? pictureSprite(subject, cardOfSize([], size, theme), theme) : undefined;
}

const WORD_LINES = 6;

/** The cards of this turn. */
function facesUp({ phase, view, fresh, info }: PlayScene): Face[] {
  if (phase.name === 'cheat-sheet') return [];
  const cells = view.cells.filter(({ state }, cell) => state === 'open' || fresh.includes(cell));
  const texts =
    phase.name === 'miss'
      ? phase.cards.map(({ face }) => face)
      : cells.flatMap((cell) => ('face' in cell ? cell.face : []));
  return [...new Set(texts)].map((text) => faceIn(info, text));
}
