// Where no card turns, the picked ones are marked instead.

import type { Seating } from '../../../../game/seating.ts';
import type { CardMark } from '../../cards/tabletop.ts';
import type { PlayScene } from './scene.ts';

/** The face that matches this one. */
export function partnerOf(face: string, { pairs }: Seating): string {
  const pair = pairs.find(({ front, back }) => front === face || back === face);
  return pair?.front === face ? pair.back : (pair?.front ?? face);
}

/** After a wrong pick, the first card is marked together with its true mate. */
export function marksOf({ faceUp, phase, view, seating }: PlayScene): CardMark[] {
  if (!faceUp) return [];
  const [first, second] = phase.name === 'miss' ? phase.cards : [];
  if (!first || !second)
    return view.cells.flatMap(({ state }, cell) => (state === 'open' ? { cell, kind: 'picked' } : []));

  const mate = faceUp.cells.findIndex(
    (card, cell) =>
      cell !== first.cell &&
      view.cells[cell]?.state === 'down' &&
      'face' in card &&
      card.face === partnerOf(first.face, seating),
  );
  // A single letter has no mate.
  if (mate < 0) return [first, second].map(({ cell }) => ({ cell, kind: 'wrong' }));
  return [
    { cell: second.cell, kind: 'wrong' },
    { cell: first.cell, kind: 'mate' },
    { cell: mate, kind: 'mate' },
  ];
}
