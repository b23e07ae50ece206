// A menu's choices, as cards with their names under them, or as a list.

import { range } from '../../../../core/grid.ts';
import { CellBuffer, type Size } from '../../../../terminal/cells.ts';
import { printable } from '../../../../text/safe.ts';
import { roomFor } from '../../../../text/width.ts';
import { shortened, wrapWords } from '../../../../text/wrap.ts';
import type { Choice } from '../../../menus.ts';
import { type Line, margin, NOTHING, sideBySide, stack, textBlock } from '../../blocks.ts';
import { drawIcon } from '../../cards/icons.ts';
import type { Theme } from '../../theme.ts';

type Choices = readonly Choice<unknown>[];

/** Choices lie in rows of `columns`. Those that don't fit are on further pages. */
export interface ChoiceLayout {
  readonly columns: number;
  readonly perPage: number;
  readonly height: number;
  /** Without one, the choices are a list. */
  readonly tile?: Tile;
}

/** It holds a card of so many `lines`, its ring and its caption. */
export interface Tile {
  readonly width: number;
  readonly lines: number;
  readonly captionLines: number;
}

const TALLEST_CARD = { usually: 7, inWideWindow: 11 };
const WIDE_WINDOW = 110;
const EMOJI_CARD_LINES = 3;
const MOST_ON_A_PAGE = 100;
const PAGED_TILE_WIDTH = 16;
/** A long list is measured by its start, so that drawing it stays quick. */
const ROWS_MEASURED = 200;
/** With fewer columns than this, what is said of a choice is cut short, and not wrapped. */
const NARROWEST_ABOUT = 30;

function captionOf({ name, state }: Choice<unknown>, width: number): { names: string[]; states: string[] } {
  const linesOf = (text: string): string[] => wrapWords(printable(text), width - 1);
  return { names: linesOf(name), states: state ? linesOf(state) : [] };
}

/** The largest cards that hold every choice with its words whole, or else pages of them. */
export function fitCards(choices: Choices, room: Size, theme: Theme): ChoiceLayout | undefined {
  if (!theme.large || !theme.pictures.canDraw || choices.length === 0 || !choices.every(({ icon }) => icon))
    return undefined;
  const fewestLines = theme.large.fewestLines.icon;
  const [best] = wholeLayouts(choices, room).sort(
    (a, b) => b.tile.lines - a.tile.lines || b.columns - a.columns,
  );
  if (best && best.tile.lines >= fewestLines) return best;

  // The terminal's own emoji need little room. But a photo can only be drawn, so photos go on pages.
  const hasStates = choices.some(({ state }) => state);
  if (best && best.tile.lines >= EMOJI_CARD_LINES && theme.emoji && (hasStates || !choices.some(hasPhoto)))
    return withTile(best.columns, best.perPage / best.columns, { ...best.tile, lines: EMOJI_CARD_LINES });
  if (hasStates) return undefined;

  const columns = Math.floor(room.width / PAGED_TILE_WIDTH);
  const rows = Math.min(
    Math.floor((room.height - 1) / (fewestLines + 3)),
    Math.ceil(choices.length / columns),
  );
  if (columns < 4 || rows < 2) return undefined;
  const paged = layoutIn(columns, rows, 2, { ...room, height: room.height - 1 });
  return { ...paged, height: paged.height + 1 };
}

const hasPhoto = ({ icon }: Choice<unknown>): boolean =>
  icon?.kind === 'faces' && icon.faces.some(({ kind }) => kind === 'photo');

type CardLayout = ChoiceLayout & { readonly tile: Tile };

function withTile(columns: number, rows: number, tile: Tile): CardLayout {
  return { columns, perPage: columns * rows, height: rows * (1 + tile.lines + tile.captionLines), tile };
}

function layoutIn(columns: number, rows: number, captionLines: number, room: Size): CardLayout {
  const width = Math.floor(room.width / columns);
  const tallest = room.width >= WIDE_WINDOW ? TALLEST_CARD.inWideWindow : TALLEST_CARD.usually;
  const lines = Math.min(
    tallest,
    Math.floor(room.height / rows) - 1 - captionLines,
    Math.floor((width - 2) / 2),
  );
  return withTile(columns, rows, { width, lines, captionLines });
}

/** Each way to have all the choices on one page, with no word of a caption cut. */
function wholeLayouts(choices: Choices, room: Size): CardLayout[] {
  if (choices.length > MOST_ON_A_PAGE) return [];
  return range(Math.min(choices.length, room.width / 8)).flatMap((index) => {
    const rows = Math.ceil(choices.length / (index + 1));
    const columns = Math.ceil(choices.length / rows);
    const width = Math.floor(room.width / columns);
    const captions = choices.map((choice) => captionOf(choice, width));
    const isWhole = captions.every(
      ({ names, states }) =>
        names.length <= 2 &&
        states.length <= 2 &&
        [...names, ...states].every((line) => roomFor(line) <= width),
    );
    const captionLines = Math.max(...captions.map(({ names, states }) => names.length + states.length));
    return isWhole ? layoutIn(columns, rows, captionLines, room) : [];
  });
}

export function fitList(choices: Choices, room: Size): ChoiceLayout {
  const lines =
    choices.length > room.height ? Infinity : listTexts(choices, choices, room.width, true).flat().length;
  if (lines <= room.height) return { columns: 1, perPage: Math.max(1, choices.length), height: lines };
  if (choices.length <= room.height) return { columns: 1, perPage: choices.length, height: choices.length };
  const perPage = Math.max(1, room.height - 1);
  return { columns: 1, perPage, height: perPage + 1 };
}

/** Each choice with its second column aligned. If that `mayWrap`, a long one runs on to one more line. */
function listTexts(shown: Choices, all: Choices, width: number, mayWrap: boolean): string[][] {
  const nameWidths = all
    .slice(0, ROWS_MEASURED)
    .map(({ name, about, state }) => (about || state ? roomFor(name) : 0));
  const column = Math.min(Math.max(0, ...nameWidths), Math.floor(width / 2));
  // Two columns are the cursor's.
  const room = width - 2;
  return shown.map((choice) => {
    const [name, about] = [
      printable(choice.name),
      printable([choice.state, choice.about].filter(Boolean).join(': ')),
    ];
    if (!about) return [shortened(name, room)];
    const start = name + ' '.repeat(3 + Math.max(0, column - roomFor(name)));
    const left = room - roomFor(start);
    if (!mayWrap || left < NARROWEST_ABOUT) return [shortened(start + about, room)];
    const [first = '', ...rest] = wrapWords(about, left);
    const more = rest.length > 0 ? [' '.repeat(roomFor(start)) + shortened(rest.join(' '), left)] : [];
    return [start + shortened(first, left), ...more];
  });
}

/** The page that holds the selected choice. A click on a choice gives its place. */
export function drawChoices(
  choices: Choices,
  layout: ChoiceLayout,
  selected: number,
  width: number,
  theme: Theme,
): CellBuffer {
  const { columns, perPage, tile, height } = layout;
  const first = perPage * Math.floor(Math.max(0, selected) / perPage);
  const shown = choices.slice(first, first + perPage);
  const body = tile
    ? stack(
        range(Math.ceil(shown.length / columns)).map((row) =>
          sideBySide(
            shown.slice(row * columns, (row + 1) * columns).map((choice, column) => {
              const place = first + row * columns + column;
              return drawTile(choice, place, place === selected, tile, theme);
            }),
            0,
          ),
        ),
        0,
        'left',
      )
    : drawList(
        listTexts(shown, choices, width, height > perPage && perPage >= choices.length),
        first,
        selected,
        theme,
      );
  const block = new CellBuffer({ width, height });
  block.paste(margin(body.width, width), 0, body);
  if (choices.length <= perPage) return block;
  const [up, down] = theme.glyphs.pageArrows;
  const pager = textBlock([
    [
      { text: ` ${up} `, style: theme.button, target: 'page-up' },
      { text: ` ${theme.words.placeInList(Math.max(0, selected) + 1, choices.length)} `, style: theme.dim },
      { text: ` ${down} `, style: theme.button, target: 'page-down' },
    ],
  ]);
  block.paste(margin(pager.width, width), height - 1, pager);
  return block;
}

function drawList(texts: readonly string[][], first: number, selected: number, theme: Theme): CellBuffer {
  const lines = texts.flatMap((own, row) => {
    const isSelected = first + row === selected;
    const style = isSelected ? { ...theme.accent, bold: true } : {};
    return own.map(
      (text, line): Line => [
        {
          text: `${isSelected && line === 0 ? theme.glyphs.arrows[0] : ' '} ${text}`,
          style,
          target: first + row,
        },
      ],
    );
  });
  return textBlock(lines);
}

export function drawTile(
  choice: Choice<unknown>,
  place: number,
  isSelected: boolean,
  tile: Tile,
  theme: Theme,
): CellBuffer {
  const { names, states } = captionOf(choice, tile.width);
  const fitted = (lines: readonly string[]): string[] =>
    [lines[0] ?? '', lines.slice(1).join(' ')].filter(Boolean).map((line) => shortened(line, tile.width));
  const buffer = new CellBuffer({ width: tile.width, height: 1 + tile.lines + tile.captionLines });
  const icon = choice.icon
    ? drawIcon(choice.icon, { width: tile.width - 2, height: tile.lines }, theme)
    : NOTHING;
  const area = { x: margin(icon.width, tile.width), y: 1, width: icon.width, height: icon.height };
  buffer.paste(area.x, area.y, icon);
  if (isSelected) theme.large?.drawRing(buffer, area, () => theme.accent.ink);
  // With no ring, an arrow marks it where there is no colour.
  const arrow = isSelected && !theme.large ? theme.glyphs.arrows[0] : '';
  const caption = textBlock(
    [
      ...fitted(names).map((text, line) => [
        { text: line === 0 ? arrow + text : text, style: isSelected ? theme.selected : theme.bold },
      ]),
      ...fitted(states).map((text) => [{ text }]),
    ],
    'centre',
  );
  buffer.paste(margin(caption.width, tile.width), 1 + tile.lines, caption);
  buffer.addTarget({ x: 0, y: 0, width: buffer.width, height: buffer.height }, place);
  return buffer;
}
