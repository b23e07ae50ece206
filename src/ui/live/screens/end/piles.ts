// The pairs that each player took, in rows that start level, so that a child can see who has more.

import { range } from '../../../../core/grid.ts';
import type { View } from '../../../../core/view.ts';
import { type Face, faceOf } from '../../../../decks/faces.ts';
import { compareNames } from '../../../../game/players.ts';
import { faceIn, nameAt, type RoundInfo } from '../../../../game/round-info.ts';
import type { Result } from '../../../../history/result.ts';
import { CellBuffer, type Size } from '../../../../terminal/cells.ts';
import { roomFor } from '../../../../text/width.ts';
import { margin, sideBySide, stack, textBlock } from '../../blocks.ts';
import { FEWEST_LINES_ONCE_SEEN, fitLargeCards } from '../../cards/large-layout.ts';
import { faceText, markOf, subjectOf } from '../../cards/pictures.ts';
import { faceSprite } from '../../cards/sprites.ts';
import type { Theme } from '../../theme.ts';

/** A short pile gets small cards, or one card would fill the page. */
const TALLEST_CARD = { ofOnePair: 5, ofAny: 8 };
const WIDEST_CHIP = 14;
const MOST_ROWS_EACH = 3;

interface Pile {
  readonly label: CellBuffer;
  readonly seat: number;
  /** One side of each pair: its picture, if it has one. */
  readonly faces: readonly Face[];
}

/** The leader's comes first. */
export function pilesOf(info: RoundInfo, { view, pairs }: Result, theme: Theme): Pile[] {
  return seatsByScore(info, view).map((seat) => {
    const own = view.cells.flatMap((cell) =>
      cell.state === 'claimed' && cell.owner === seat ? cell.face : [],
    );
    const faces =
      pairs.length === 0
        ? own.sort().filter((_, place) => place % 2 === 0)
        : pairs.flatMap(({ front, back }) =>
            own.includes(front) ? (subjectOf(faceIn(info, back), theme) ? back : front) : [],
          );
    const text = `${markOf(seat, theme)} ${theme.words.labelled(nameAt(info, seat), view.scores[seat] ?? 0)}`;
    return {
      seat,
      faces: faces.map((text) => faceIn(info, text)),
      label: textBlock([[{ text, style: { ...theme.player(seat), bold: true } }]]),
    };
  });
}

/** Those who are level are in alphabetical order, as the letters specification asks. */
export function seatsByScore(info: RoundInfo, { scores }: View): number[] {
  return range(scores.length).sort(
    (a, b) => (scores[b] ?? 0) - (scores[a] ?? 0) || compareNames(nameAt(info, a), nameAt(info, b)),
  );
}

const labelWidth = (piles: readonly Pile[]): number => Math.max(...piles.map(({ label }) => label.width)) + 2;
const longest = (piles: readonly Pile[]): number => Math.max(1, ...piles.map(({ faces }) => faces.length));

/** Each pile's cards after its label, in rows of `columns`. */
function laidOut(
  piles: readonly Pile[],
  columns: number,
  cardOf: (face: Face, seat: number) => CellBuffer,
): CellBuffer {
  const blocks = piles.map(({ label, faces, seat }) => {
    const rows = range(Math.ceil(faces.length / columns)).map((row) =>
      sideBySide(
        faces.slice(row * columns, (row + 1) * columns).map((face) => cardOf(face, seat)),
        1,
      ),
    );
    const beside = new CellBuffer({ width: labelWidth(piles), height: rows[0]?.height ?? 1 });
    beside.paste(0, margin(1, beside.height), label);
    return sideBySide([beside, stack(rows, 0, 'left')], 0);
  });
  return stack(blocks, 0, 'left');
}

/** As paper cards, if they fit. */
export function largePiles(piles: readonly Pile[], room: Size, theme: Theme): CellBuffer | undefined {
  const shown = piles.flatMap(({ faces }) => faces);
  const empty = piles.filter(({ faces }) => faces.length === 0).length;
  const tallest = Math.min(TALLEST_CARD.ofAny, TALLEST_CARD.ofOnePair + longest(piles) - 1);
  const fits = range(theme.large && shown.length > 0 ? MOST_ROWS_EACH : 0).flatMap((more) => {
    const columns = Math.ceil(longest(piles) / (more + 1));
    const rows = piles.reduce((sum, { faces }) => sum + Math.ceil(faces.length / columns), 0);
    // A grid has a line and some columns for its numbers, which piles don't need.
    const height = 1 + Math.min(room.height - empty, rows * tallest);
    const space = { width: room.width - labelWidth(piles) + 3, height };
    const card = fitLargeCards({ columns, rows }, shown, [space], theme, FEWEST_LINES_ONCE_SEEN)?.grid.card;
    return card?.form === 'large' ? { columns, card } : [];
  });
  // One row each is easiest to compare, so rows are added only for much larger cards.
  const best = fits.find(({ card }) => fits.every((other) => other.card.height < card.height + 2));
  return best && laidOut(piles, best.columns, (face) => faceSprite(face, best.card, theme));
}

/** As a line of text for each pair. Where even that is too much, a pile is a bar. */
export function smallPiles(piles: readonly Pile[], room: Size, theme: Theme): CellBuffer {
  const free = Math.max(1, room.width - labelWidth(piles));
  const textOf = (face: Face): string => faceText(face, theme);
  const widest = Math.max(0, ...piles.flatMap(({ faces }) => faces.map((face) => roomFor(textOf(face)))));
  const chips = laidOut(piles, Math.max(1, Math.floor((free + 1) / (widest + 3))), (face, seat) => {
    const text = `[${textOf(face)}${' '.repeat(widest - roomFor(textOf(face)))}]`;
    return textBlock([[{ text, style: theme.player(seat) }]]);
  });
  if (widest <= WIDEST_CHIP && chips.height <= room.height && chips.width <= room.width) return chips;

  const scale = Math.min(2, free / longest(piles));
  const bars = piles.map((pile) => ({
    ...pile,
    faces: [faceOf(theme.glyphs.pile.repeat(Math.ceil(pile.faces.length * scale)))],
  }));
  return laidOut(bars, 1, ({ text }, seat) => textBlock([[{ text, style: theme.player(seat) }]]));
}
