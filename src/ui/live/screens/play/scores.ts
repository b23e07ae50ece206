// Who is playing, whose turn it is, and who has more: in words, and in marks and piles for those who can't read.

import { range } from '../../../../core/grid.ts';
import type { Seating } from '../../../../game/seating.ts';
import { VARIANTS } from '../../../../game/variants.ts';
import { roomFor } from '../../../../text/width.ts';
import { shortened } from '../../../../text/wrap.ts';
import type { CellBuffer, Size } from '../../../terminal/cells.ts';
import { type Line, textBlock, wrapped } from '../../blocks.ts';
import type { Theme } from '../../theme.ts';
import type { PlayScene } from './scene.ts';
import { soloFigures } from './solo.ts';

const GAP = 1;
const TITLE_LINES = 3;
/** An arrow, a mark and two digits, with their spaces. */
const AROUND_NAME = 6;

const SOLO = { lines: 5, width: 11 };

function entryWidth({ players }: Seating): number {
  return AROUND_NAME + Math.max(...players.map(({ name }) => roomFor(name)));
}

export function columnWidth(seating: Seating): number {
  return Math.max(entryWidth(seating), seating.solo ? SOLO.width : 0);
}

export function columnHeight({ players, solo }: Seating): number {
  return TITLE_LINES + players.length + (solo ? SOLO.lines : 0);
}

export function rowsHeight(seating: Seating, width: number): number {
  return Math.ceil(seating.players.length / entriesPerRow(seating, width)) + (seating.solo ? 1 : 0);
}

/** A title over a column of scores, for beside the board. */
export function scoreColumn(
  scene: PlayScene,
  { width, height }: Size,
  theme: Theme,
  now: number,
): CellBuffer {
  const { rules, subtitle, players } = scene.seating;
  const figures = soloFigures(scene.seating, scene.solo, now).map(
    ([name, figure]): Line => [
      { text: name, style: theme.dim },
      {
        text: figure.padStart(columnWidth(scene.seating) - name.length),
        style: name === 'Time' ? theme.dim : {},
      },
    ],
  );
  const linesEach = Math.min(3, Math.floor((height - TITLE_LINES - figures.length) / players.length));
  const title =
    scene.phase.name === 'cheat-sheet' ? 'CHEAT SHEET' : scene.seating.practice ? 'PRACTICE' : 'MEMORY';
  const entries = range(players.length).flatMap((seat): Line[] => {
    const hand = [
      { text: shortened(` ${theme.glyphs.glow} helping hand`, width), style: theme.player(seat) },
    ];
    return [
      entry(scene, seat, theme),
      ...(players[seat]?.helped && linesEach === 3 ? [hand] : []),
      [{ text: ' ' }, ...pile(scene, seat, width - 1, theme)],
      [],
    ].slice(0, linesEach);
  });
  return textBlock([
    ...[
      ...wrapped(title, theme.bold, width),
      [{ text: shortened(subtitle ?? VARIANTS[rules].title, width), style: theme.dim }],
    ].slice(0, TITLE_LINES - 1),
    [],
    ...entries,
    ...figures,
  ]);
}

/** As many scores to a line as fit, for under the board. Piles get the room that is left. */
export function scoreRows(scene: PlayScene, width: number, theme: Theme, now: number): CellBuffer {
  const { seating, view } = scene;
  const perRow = Math.min(seating.players.length, entriesPerRow(seating, width));
  const spare = Math.floor((width + GAP) / perRow) - GAP - entryWidth(seating) - 1;
  const pileWidth = Math.min(spare, view.cells.length);
  const entries = range(seating.players.length).map(
    (seat): Line => [
      ...entry(scene, seat, theme),
      ...(pileWidth > 0 ? [{ text: ' ' }, ...pile(scene, seat, pileWidth, theme)] : []),
    ],
  );
  const rows = range(Math.ceil(entries.length / perRow)).map(
    (row): Line =>
      entries
        .slice(row * perRow, (row + 1) * perRow)
        .flatMap((line, index) => (index ? [{ text: ' '.repeat(GAP) }, ...line] : line)),
  );
  const figures = soloFigures(seating, scene.solo, now).map((figure) => figure.join(' '));
  return textBlock(figures.length > 0 ? [...rows, [{ text: figures.join('  '), style: theme.dim }]] : rows);
}

function entriesPerRow(seating: Seating, width: number): number {
  return Math.max(1, Math.floor((width + GAP) / (entryWidth(seating) + GAP)));
}

function entry({ seating, view }: PlayScene, seat: number, theme: Theme): Line {
  const { name = '', helped } = seating.players[seat] ?? {};
  const moves = seat === view.turn;
  const style = moves && seating.players.length > 1 ? theme.badge(seat) : theme.player(seat);
  return [
    `${moves ? theme.glyphs.arrows[0] : ' '}${theme.glyphs.marks[seat]}${helped ? theme.glyphs.glow : ' '}`,
    name,
    String(view.scores[seat]).padStart(entryWidth(seating) - 3 - roomFor(name)),
  ].map((text) => ({ text, style }));
}

/** A card for each pair. Where the leader's won't fit, they close up, and then all piles shrink to scale. */
function pile({ view }: PlayScene, seat: number, width: number, theme: Theme): Line {
  const [most, own] = [Math.max(...view.scores), view.scores[seat] ?? 0];
  const card = theme.glyphs.pile + (2 * most <= width ? ' ' : '');
  const text = card.repeat(most <= width ? own : Math.ceil((own * width) / most));
  return [{ text: text.padEnd(width), style: theme.player(seat) }];
}
