// A menu's choices, as cards with their names under them, or as a list.

import { range } from '../../../../core/grid.ts';
import { CellBuffer, type Size } from '../../../../terminal/cells.ts';
import { printable } from '../../../../text/safe.ts';
import { roomFor } from '../../../../text/width.ts';
import { shortened, wrapWords } from '../../../../text/wrap.ts';
import type { Choice } from '../../../menus.ts';
import { centred, inRows, type Line, margin, NOTHING, sideBySide, stack, textBlock } from '../../blocks.ts';
import { drawIcon } from '../../cards/icons.ts';
import type { Theme } from '../../theme.ts';
import { type ChoiceLayout, captionOf, heightOf, type Tile } from './tiles.ts';

type Choices = readonly Choice<unknown>[];

/** A long list is measured by its start, so that drawing it stays quick. */
const ROWS_MEASURED = 200;
/** With fewer columns than this, what is said of a choice is cut short, and not wrapped. */
const NARROWEST_ABOUT = 30;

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
  const { perPage, tiles, height } = layout;
  const first = perPage * Math.floor(Math.max(0, selected) / perPage);
  const shown = choices.slice(first, first + perPage);
  const body = tiles
    ? drawTiles(shown, first, selected, layout, theme)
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

function drawTiles(
  shown: Choices,
  first: number,
  selected: number,
  { columns, tiles = [], mainTile, height }: ChoiceLayout,
  theme: Theme,
): CellBuffer {
  const draw = (index: number, tile: Tile): CellBuffer =>
    drawTile(shown[index] as Choice<unknown>, first + index, first + index === selected, tile, theme);
  const rows = inRows(range(shown.length).slice(mainTile ? 1 : 0), columns).map((indexes, row) =>
    sideBySide(
      indexes.map((index) => draw(index, tiles[row] as Tile)),
      0,
    ),
  );
  const grid = stack(rows, 0, 'left');
  if (!mainTile) return grid;
  const parts = [draw(0, mainTile), grid];
  return sideBySide(
    parts.map((part) => centred(part, { width: part.width, height })),
    0,
  );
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
  const { names, states } = captionOf(choice, tile);
  const buffer = new CellBuffer({ width: tile.width, height: heightOf(tile) });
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
      ...names.map((text, line) => [
        { text: line === 0 ? arrow + text : text, style: isSelected ? theme.selected : theme.bold },
      ]),
      ...states.map((text) => [{ text }]),
    ],
    'centre',
  );
  buffer.paste(margin(caption.width, tile.width), 1 + tile.lines, caption);
  buffer.addTarget({ x: 0, y: 0, width: buffer.width, height: buffer.height }, place);
  return buffer;
}
