// What a menu shows above its choices, on as many pages as the room needs.

import type { Pair } from '../../../../decks/deck.ts';
import type { Face } from '../../../../decks/faces.ts';
import type { CellBuffer, Size } from '../../../../terminal/cells.ts';
import { printable } from '../../../../text/safe.ts';
import { roomFor } from '../../../../text/width.ts';
import { shortened, wrap } from '../../../../text/wrap.ts';
import type { Panel } from '../../../menus.ts';
import { type Line, paged, sideBySide, textBlock, wrapped } from '../../blocks.ts';
import { cardOfSize } from '../../cards/icons.ts';
import { faceSprite } from '../../cards/sprites.ts';
import { progressLines } from '../../progress-lines.ts';
import type { Theme } from '../../theme.ts';
import { scoreSections } from './score-sections.ts';

const CARD = { tallest: 16, lowest: 5, gap: 3 };

export function panelPages(panels: readonly Panel[] = [], room: Size, theme: Theme): CellBuffer[] {
  if (room.height < 1) return [];
  const [first] = panels;
  const cards = first?.kind === 'pairs' && first.faces && asCards(first.faces, room, theme);
  if (cards) return [cards];
  const texts = panels.every(({ kind }) => kind === 'text' || kind === 'saved');
  const groups = panels.flatMap((panel) => groupsOf(panel, room.width - 2, theme));
  return paged(groups, room.height, texts ? [] : [[]]).map((lines) => textBlock(lines));
}

/** The lines of one group stay on one page, if they can. */
function groupsOf(panel: Panel, width: number, theme: Theme): Line[][] {
  switch (panel.kind) {
    case 'text':
      return [wrapped(printable(panel.text), panel.isFault ? theme.bad : {}, width)];
    case 'answers':
      return [
        wrapped(panel.answers.map((answer) => `${theme.glyphs.done} ${answer}`).join('   '), {}, width),
      ];
    case 'pairs':
      return [inTwoColumns(panel.pairs, width, theme)];
    case 'saved':
      return [];
    case 'progress':
      return [progressLines(panel.people, width, theme)];
    case 'scores':
      return scoreSections(panel.stats, panel.learning, panel.faults, theme).map(
        ({ lines, more, notes = [] }) => [
          ...lines.map((text, row) => [{ text, style: row === 0 ? theme.bold : {} }]),
          ...(more?.(width) ?? []),
          ...notes.flatMap((text) => wrapped(text, theme.dim, width)),
        ],
      );
  }
}

function inTwoColumns(pairs: readonly Pair[], width: number, { bold, dim, glyphs }: Theme): Line[] {
  const half = Math.floor((width - 6) / 2);
  const fronts = pairs.map(({ front }) => shortened(front, half));
  const widest = Math.max(0, ...fronts.map(roomFor));
  return pairs.map(({ back }, row) => [
    { text: `  ${fronts[row]}`, style: bold },
    { text: `${' '.repeat(widest - roomFor(fronts[row] ?? ''))} ${glyphs.rules.middle} `, style: dim },
    { text: shortened(back, width - 6 - widest), style: bold },
  ]);
}

/** Faces on large cards, side by side. Undefined, if they would not fit whole. */
function asCards(faces: readonly Face[], room: Size, theme: Theme): CellBuffer | undefined {
  const height = Math.min(CARD.tallest, room.height - 4);
  const width = Math.min(3 * height, Math.floor((room.width - CARD.gap) / 2) - 1);
  const fits = faces.every(
    ({ kind, text }) => kind !== 'words' || wrap(text, Math.max(1, width - 2)).length < height,
  );
  if (!theme.large || height < CARD.lowest || !fits) return undefined;
  const card = cardOfSize(faces, { width, height }, theme);
  return sideBySide(
    faces.map((face) => faceSprite(face, card, theme)),
    CARD.gap,
  );
}
