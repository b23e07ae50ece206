// Who is playing, whose turn it is, and who has more: in words, and in marks and piles for those who can't read.

import { range } from '../../../../core/grid.ts';
import type { RoundInfo } from '../../../../game/round-info.ts';
import type { CellBuffer, Size } from '../../../../terminal/cells.ts';
import { roomFor } from '../../../../text/width.ts';
import { wrapWords } from '../../../../text/wrap.ts';
import { centred, type Line, NOTHING, stack, textBlock } from '../../blocks.ts';
import type { GridLayout } from '../../cards/layout.ts';
import { looseEmoji, markOf, portrait } from '../../cards/pictures.ts';
import type { Theme } from '../../theme.ts';
import { closeUp } from './close-up.ts';
import { cardsHoldingUpBot, type PlayScene } from './scene.ts';
import { soloFigures } from './solo.ts';

const GAP = 1;
const TITLE_LINES = 3;
const SOLO = { lines: 5, width: 12 };

/** Without the space, three of the longest names fit a line of 80 columns, which the largest boards need. */
function spaceAfterMark(players: RoundInfo['players']): string {
  return players.length > 6 && !players.some(({ helped }) => helped) ? '' : ' ';
}

/** Room for an arrow, a mark, a helping hand's sign, and any of the names with a score of two digits. */
function entryWidth({ players }: RoundInfo, theme: Theme): number {
  const widest = Math.max(...players.map(({ name }) => roomFor(theme.words.labelled(name, 10))));
  return 1 + roomFor(markOf(0, theme) + spaceAfterMark(players)) + widest;
}

export function columnWidth(info: RoundInfo, theme: Theme): number {
  return Math.max(entryWidth(info, theme), info.solo ? SOLO.width : 0);
}

export function columnHeight({ players, solo }: RoundInfo): number {
  return TITLE_LINES + players.length + (solo ? SOLO.lines : 0);
}

export function rowsHeight(info: RoundInfo, width: number, theme: Theme): number {
  return Math.ceil(info.players.length / entriesPerRow(info, width, theme)) + (info.solo ? 1 : 0);
}

/** A title, the mover's picture if there is room for it, and a column of scores. It stands beside the board. */
export function scoreColumn(
  scene: PlayScene,
  { width, height }: Size,
  card: GridLayout['card'],
  theme: Theme,
  now: number,
): CellBuffer {
  const { info } = scene;
  const seats = range(info.players.length);
  const figures = soloFigures(info, scene.solo, now, theme).map(([kind, figure]): Line => {
    const name = theme.words.columns[kind];
    return [
      { text: `${name} `, style: theme.dim },
      {
        text: figure.padStart(columnWidth(info, theme) - roomFor(name) - 1),
        style: kind === 'time' ? theme.dim : {},
      },
    ];
  });
  const free = height - TITLE_LINES - figures.length;
  const linesEach = Math.min(3, Math.floor(free / seats.length));
  const pictureLines = Math.min(Math.floor(width / 2), free - 3 * seats.length - 1);
  // Everyone's is ordered now, so that it is ready when their turn comes.
  const own = seats.map((seat) => portrait(seat, pictureLines, theme))[scene.view.turn] ?? NOTHING;
  const place = { width, height: own.height };
  const closer = card.form === 'large' && own.height > 0 ? closeUp(scene, card, place, theme) : undefined;
  // A bot's picture would say that it is moving, while it waits for the cards to be turned back.
  const pointer =
    own.height > 0 && info.players.some(({ bot }) => bot) && looseEmoji('👈', own.height, theme);
  const instead = closer ?? (cardsHoldingUpBot(scene).length > 0 && pointer);
  const mover = instead ? centred(instead, { ...place, width: instead.width }) : own;

  const entries = seats.flatMap((seat): Line[] => {
    const hand = ` ${theme.glyphs.glow} ${theme.words.play.isHelped}`;
    const hasHand = info.players[seat]?.helped && linesEach === 3 && roomFor(hand) <= width;
    return [
      entry(scene, seat, theme),
      ...(hasHand ? [[{ text: hand, style: theme.player(seat) }]] : []),
      [{ text: ' ' }, ...pile(scene, seat, width - 1, theme)],
      [],
    ].slice(0, linesEach);
  });
  const scores = textBlock([...(mover.height > 0 ? [[]] : []), ...entries, ...figures]);
  return stack([titleBlock(scene, width, theme), mover, scores], 0, 'left');
}

/** Words that don't fit whole are left out. */
function titleBlock({ phase, info }: PlayScene, width: number, { words, bold, dim }: Theme): CellBuffer {
  const title =
    phase.name === 'cheat-sheet'
      ? words.play.cheatSheetTitle
      : info.practice
        ? words.play.practiceTitle
        : info.lesson
          ? words.lesson.title
          : 'MEMORY';
  const lines: Line[] = [];
  for (const [text, style] of [
    [title, bold],
    [info.subtitle ?? words.games[info.rules].title, dim],
  ] as const) {
    const own = wrapWords(text, width);
    if (lines.length + own.length <= TITLE_LINES && own.every((line) => roomFor(line) <= width))
      lines.push(...own.map((line) => [{ text: line, style }]));
  }
  return textBlock(range(TITLE_LINES).map((line) => lines[line] ?? []));
}

/** As many scores to a line as fit, for under the board. Piles get the room that is left. */
export function scoreRows(scene: PlayScene, width: number, theme: Theme, now: number): CellBuffer {
  const { info, view } = scene;
  const perRow = Math.min(info.players.length, entriesPerRow(info, width, theme));
  const spare = Math.floor((width + GAP) / perRow) - GAP - entryWidth(info, theme) - 1;
  const pileWidth = Math.min(spare, view.cells.length);
  const entries = range(info.players.length).map(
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
  const figures = soloFigures(info, scene.solo, now, theme).map(
    ([kind, figure]) => `${theme.words.columns[kind]} ${figure}`,
  );
  return textBlock(figures.length > 0 ? [...rows, [{ text: figures.join('  '), style: theme.dim }]] : rows);
}

function entriesPerRow(info: RoundInfo, width: number, theme: Theme): number {
  return Math.max(1, Math.floor((width + GAP) / (entryWidth(info, theme) + GAP)));
}

function entry({ info, view }: PlayScene, seat: number, theme: Theme): Line {
  const { name = '', helped } = info.players[seat] ?? {};
  const moves = seat === view.turn;
  const style = moves && info.players.length > 1 ? theme.badge(seat) : theme.player(seat);
  const start = [
    moves ? theme.glyphs.arrows[0] : ' ',
    markOf(seat, theme),
    helped ? theme.glyphs.glow : spaceAfterMark(info.players),
  ];
  const score = theme.words.labelled(name, view.scores[seat] ?? 0);
  const padding = ' '.repeat(Math.max(0, entryWidth(info, theme) - roomFor(start.join('')) - roomFor(score)));
  return [...start, score, padding].map((text) => ({ text, style }));
}

/** A card for each pair. Where the leader's won't fit, they close up, and then all piles shrink to scale. */
function pile({ view }: PlayScene, seat: number, width: number, theme: Theme): Line {
  const [most, own] = [Math.max(...view.scores), view.scores[seat] ?? 0];
  // A small game has room for wide cards, which a small child can count.
  const isRoomy = theme.large && 3 * Math.floor(view.cells.length / 2) <= width + 1;
  const card = isRoomy ? '██ ' : theme.glyphs.pile + (2 * most <= width ? ' ' : '');
  const text = card.repeat(most <= width ? own : Math.ceil((own * width) / most));
  return [{ text: text.trimEnd().padEnd(width), style: theme.player(seat) }];
}
