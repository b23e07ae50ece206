// How a menu's choices lie as cards. Their number and the room decide whether they are pictures. The labels only
// choose among those layouts, and are cut if they must be.

import { range } from '../../../../core/grid.ts';
import type { Size } from '../../../../terminal/cells.ts';
import { printable } from '../../../../text/safe.ts';
import { roomFor } from '../../../../text/width.ts';
import { shortened, wrapWords } from '../../../../text/wrap.ts';
import type { Choice } from '../../../menus.ts';
import { inRows } from '../../blocks.ts';
import type { Theme } from '../../theme.ts';

type Choices = readonly Choice<unknown>[];

/** Choices lie in rows of `columns`. Those that don't fit are on further pages. */
export interface ChoiceLayout {
  readonly columns: number;
  readonly perPage: number;
  readonly height: number;
  /** One for each row of a page. Without them, the choices are a list. */
  readonly tiles?: readonly Tile[];
  /** The first choice's own, if it stands large beside the rows. */
  readonly mainTile?: Tile;
}

/** It holds a card of so many `lines`, its ring and its caption. */
export interface Tile {
  readonly width: number;
  readonly lines: number;
  readonly captionLines: number;
}

/** Rows of cards, before their captions have been measured. */
interface Grid extends Omit<Tile, 'captionLines'> {
  readonly columns: number;
  readonly rows: number;
}

const TALLEST_CARD = { usually: 7, inWideWindow: 11 };
const WIDE_WINDOW = 110;
const EMOJI_CARD_LINES = 3;
const CAPTION_LINES = { kept: 2, most: 4 };
const TILE_WIDTH = { narrowest: 13, onPages: 16 };
const MAIN_SHARE_OF_WIDTH = 0.3;

/** Undefined, if the choices must be a list. */
export function fitCards(choices: Choices, room: Size, theme: Theme): ChoiceLayout | undefined {
  const [first, ...others] = choices;
  if (!theme.large || !theme.pictures.canDraw || !first || !choices.every(({ icon }) => icon))
    return undefined;
  const fewestLines = theme.large.fewestLines.icon;
  // The terminal's own emoji need little room. But a photo can only be drawn, so a sheet of them goes on pages.
  const hasStates = choices.some(({ state }) => state);
  const mayBeEmoji = theme.emoji && (hasStates || !choices.some(hasPhoto));
  if (!first.isMain)
    return (
      onOnePage(choices, room, fewestLines, mayBeEmoji) ??
      (hasStates ? undefined : onPages(choices, room, fewestLines))
    );

  const width = Math.floor(MAIN_SHARE_OF_WIDTH * room.width);
  const mainTile = { width, lines: cardLinesIn(width, room.height), captionLines: CAPTION_LINES.kept };
  const rows = onOnePage(others, { ...room, width: room.width - width }, fewestLines, mayBeEmoji);
  return (
    rows && { ...rows, mainTile, perPage: choices.length, height: Math.max(rows.height, heightOf(mainTile)) }
  );
}

const hasPhoto = ({ icon }: Choice<unknown>): boolean =>
  icon?.kind === 'faces' && icon.faces.some(({ kind }) => kind === 'photo');

/** A board is clearer with every line that it can get, as an emoji is not. */
const hasGrid = ({ icon }: Choice<unknown>): boolean => icon?.kind === 'grid';

export const heightOf = ({ lines, captionLines }: Tile): number => 1 + lines + captionLines;

/** The lines of the largest card that a tile of this size holds. */
function cardLinesIn(width: number, height: number): number {
  return Math.min(height - 1 - CAPTION_LINES.kept, Math.floor((width - 2) / 2));
}

function gridIn(columns: number, rows: number, room: Size): Grid {
  const width = Math.floor(room.width / columns);
  const tallest = room.width >= WIDE_WINDOW ? TALLEST_CARD.inWideWindow : TALLEST_CARD.usually;
  return {
    columns,
    rows,
    width,
    lines: Math.min(tallest, cardLinesIn(width, Math.floor(room.height / rows))),
  };
}

function onOnePage(
  choices: Choices,
  room: Size,
  fewestLines: number,
  mayBeEmoji: boolean,
): ChoiceLayout | undefined {
  const mostColumns = Math.min(choices.length, Math.floor(room.width / TILE_WIDTH.narrowest));
  const grids = range(mostColumns).map((index) => {
    const rows = Math.ceil(choices.length / (index + 1));
    return gridIn(Math.ceil(choices.length / rows), rows, room);
  });
  const drawn = grids.filter(({ lines }) => lines >= fewestLines);
  const asEmoji = grids
    .filter(({ lines }) => mayBeEmoji && lines >= EMOJI_CARD_LINES)
    .map((grid) => (choices.every(hasGrid) ? grid : { ...grid, lines: EMOJI_CARD_LINES }));
  const [best] = (drawn.length > 0 ? drawn : asEmoji)
    .map((grid) => ({ ...grid, ...withCaptions(grid, choices, room.height) }))
    .sort((a, b) => a.cutCaptions - b.cutCaptions || b.lines - a.lines || b.columns - a.columns);
  return best && layoutOfTiles(best.tiles, best.columns);
}

/** A row whose captions are long gets the lines that the cards have left over. */
function withCaptions(
  { columns, rows, width, lines }: Grid,
  choices: Choices,
  height: number,
): { tiles: Tile[]; cutCaptions: number } {
  const { kept, most } = CAPTION_LINES;
  const tiles: Tile[] = [];
  let spare = height - rows * (1 + lines + kept);
  let cutCaptions = 0;
  for (const row of inRows(choices, columns)) {
    const wanted = Math.max(
      ...row.map((choice) => captionOf(choice, { width, lines, captionLines: most }).lineCount),
    );
    const tile = { width, lines, captionLines: Math.min(wanted, kept + spare) };
    spare -= tile.captionLines - kept;
    cutCaptions += row.filter((choice) => captionOf(choice, tile).isCut).length;
    tiles.push(tile);
  }
  return { tiles, cutCaptions };
}

/** For cards that a long text has left too little room: one line for each caption, and if need be, one row. */
export function squeezeCards(choices: Choices, room: Size, theme: Theme): ChoiceLayout | undefined {
  if (!theme.large || choices.some(({ state, icon }) => state || !icon)) return undefined;
  return onPages(choices, room, theme.large.fewestLines.icon, { captionLines: 1, fewestRows: 1 });
}

function onPages(
  choices: Choices,
  room: Size,
  fewestLines: number,
  { captionLines, fewestRows } = { captionLines: CAPTION_LINES.kept, fewestRows: 2 },
): ChoiceLayout | undefined {
  // The last line is the pager's.
  const height = room.height - 1;
  const columns = Math.floor(room.width / TILE_WIDTH.onPages);
  const mostRows = Math.floor(height / (1 + fewestLines + captionLines));
  const rows = Math.min(mostRows, Math.ceil(choices.length / columns));
  if (columns < 4 || rows < fewestRows) return undefined;
  const { width, lines } = gridIn(columns, rows, { ...room, height });
  const tile = { width, lines: Math.max(fewestLines, lines), captionLines };
  const layout = layoutOfTiles(
    range(rows).map(() => tile),
    columns,
  );
  return { ...layout, height: layout.height + 1 };
}

function layoutOfTiles(tiles: readonly Tile[], columns: number): ChoiceLayout {
  const height = tiles.reduce((sum, tile) => sum + heightOf(tile), 0);
  return { columns, perPage: columns * tiles.length, height, tiles };
}

interface Caption {
  readonly names: readonly string[];
  readonly states: readonly string[];
  readonly lineCount: number;
  readonly isCut: boolean;
}

/** A choice's name and state, as far as they fit under its card. */
export function captionOf({ name, state = '' }: Choice<unknown>, { width, captionLines }: Tile): Caption {
  const names = linesOf(name, width, Math.min(2, captionLines - (state ? 1 : 0)));
  const states = state ? linesOf(state, width, Math.min(2, captionLines - names.length)) : [];
  const fitted = (line: string): string => shortened(line, width);
  return {
    names: names.map(fitted),
    states: states.map(fitted),
    lineCount: names.length + states.length,
    isCut: [...names, ...states].some((line) => roomFor(line) > width),
  };
}

/** The last of the `most` lines takes all that is left. A column stays free where it can, to part two captions. */
function linesOf(text: string, width: number, most: number): string[] {
  const lines = wrapWords(printable(text), width - 1);
  return lines.length > most ? [...lines.slice(0, most - 1), lines.slice(most - 1).join(' ')] : lines;
}
