// The home screen. Each part has lines that are kept for it, so nothing moves from one day to the next.

import { CellBuffer } from '../../../../terminal/cells.ts';
import { printable } from '../../../../text/safe.ts';
import { shortened } from '../../../../text/wrap.ts';
import type { Choice } from '../../../menus.ts';
import { margin, paragraph, sideBySide, stack, textBlock } from '../../blocks.ts';
import { titleCards } from '../../cards/title.ts';
import type { Theme } from '../../theme.ts';
import { type Button, buttonLines } from '../buttons.ts';
import { drawTile } from './choices.ts';
import { drawField } from './field.ts';
import type { MenuScene } from './scene.ts';
import type { Tile } from './tiles.ts';

const TILES = 5;
const TILE = { narrowest: 14, widest: 26, fewestLines: 3, mostLines: 11, textLines: 5, captionLines: 2 };
/** The welcome, the title and a blank line. Notices take their place. */
const HEADER_LINES = 7;
/** The header, the instruction, the question, its status, what is waiting, the ring, captions, and three more below. */
const LINES_BESIDES_PICTURES = HEADER_LINES + 5 + TILE.captionLines + 3;

interface HomePlan {
  readonly top: number;
  readonly fieldTop: number;
  readonly tile: Tile;
}

/** Where the home screen's parts lie. Undefined, for any other menu and in a window so small that it needs a list. */
export function homePlanOf({ menu, size, theme }: MenuScene): HomePlan | undefined {
  if (menu.kind !== 'home') return undefined;
  const width = Math.min(TILE.widest, Math.floor(size.width / TILES));
  const tallest = theme.large ? TILE.mostLines : TILE.textLines;
  const lines = Math.min(tallest, Math.floor((width - 2) / 2), size.height - LINES_BESIDES_PICTURES);
  if (width < TILE.narrowest || lines < TILE.fewestLines) return undefined;
  const top = Math.ceil((size.height - LINES_BESIDES_PICTURES - lines) / 2);
  return { top, fieldTop: top + HEADER_LINES + 1, tile: { width, lines, captionLines: TILE.captionLines } };
}

export function placesIn(row: Choice<unknown>['row'], choices: readonly Choice<unknown>[]): number[] {
  return choices.flatMap((choice, place) => (choice.row === row ? place : []));
}

export function viewHome(scene: MenuScene, { top, fieldTop, tile }: HomePlan): CellBuffer {
  const { menu, size, theme } = scene;
  const { choices } = menu;
  const selected = scene.typed === undefined ? scene.selected : -1;
  const buffer = new CellBuffer(size);
  const put = (y: number, block: CellBuffer): void => buffer.paste(margin(block.width, size.width), y, block);

  const header = headerOf(scene);
  put(Math.max(0, top + Math.min(0, HEADER_LINES - header.height)), header);
  put(fieldTop - 1, textBlock([[{ text: ` ${menu.title} `, style: theme.banner }]]));
  const waitingTop = menu.typing ? drawField(buffer, fieldTop, menu.typing, scene) : fieldTop;
  const waiting = waitingButtons(choices, selected, size.width, theme);
  put(waitingTop, buttonLines(waiting, size.width, theme));

  const tiles = sideBySide(
    choices.flatMap((choice, place) =>
      choice.row === 'tiles' ? drawTile(choice, place, place === selected, tile, theme) : [],
    ),
    0,
  );
  put(waitingTop + 1, tiles);
  const smallTop = waitingTop + 1 + tiles.height;
  put(smallTop, buttonLines(buttonsIn('small', choices, selected), size.width, theme));

  const about = printable(choices[selected]?.about ?? '');
  const isSaidAbove = waiting.some(({ name }) => name.endsWith(about));
  const [panel] = menu.panels ?? [];
  const remark = panel?.kind === 'text' ? printable(panel.text) : '';
  const lastLine = about && !isSaidAbove ? about : remark;
  put(smallTop + 2, paragraph(shortened(lastLine, size.width), theme.dim, size.width));
  return buffer;
}

function headerOf({ notices, size, theme }: MenuScene): CellBuffer {
  const welcome = paragraph(theme.words.home.welcome, theme.dim, size.width);
  const said = notices.map(({ text, isFault }) => paragraph(text, isFault ? theme.bad : {}, size.width));
  const under = said.length > 0 ? stack(said) : titleCards(size.width, theme);
  return stack([welcome, under], welcome.height + under.height < HEADER_LINES - 1 ? 1 : 0);
}

function buttonsIn(
  row: Choice<unknown>['row'],
  choices: readonly Choice<unknown>[],
  selected: number,
): Button[] {
  return choices.flatMap(({ name, icon, row: own }, place) => {
    const emoji = icon?.kind === 'faces' ? icon.faces[0]?.text : undefined;
    return own === row ? { name, emoji, target: place, isSelected: place === selected } : [];
  });
}

/** From the first, each says what it holds, as long as they all stay on one line. */
function waitingButtons(
  choices: readonly Choice<unknown>[],
  selected: number,
  width: number,
  theme: Theme,
): Button[] {
  let buttons = buttonsIn('waiting', choices, selected);
  for (const [index, button] of buttons.entries()) {
    const name = theme.words.labelled(button.name, printable(choices[index]?.about ?? ''));
    const fuller = buttons.with(index, { ...button, name });
    const lines = buttonLines(fuller, width, theme);
    if (lines.height === 1 && lines.width <= width) buttons = fuller;
  }
  return buttons;
}
