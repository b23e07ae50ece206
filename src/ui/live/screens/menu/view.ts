// A menu, centred in the window or in a band across the board. Its parts give way as the room shrinks.

import { range } from '../../../../core/grid.ts';
import { CellBuffer, type Size } from '../../../../terminal/cells.ts';
import { printable } from '../../../../text/safe.ts';
import { roomFor } from '../../../../text/width.ts';
import { shortened } from '../../../../text/wrap.ts';
import { HOME_ROWS } from '../../../menus.ts';
import type { Words } from '../../../words/english.ts';
import { hintLines, inRows, type Line, margin, NOTHING, stack, textBlock } from '../../blocks.ts';
import { hintFor } from '../bindings.ts';
import { leavingButton } from '../buttons.ts';
import { pageOf } from '../pager.ts';
import { type Stage, viewUnderMenu } from '../stage.ts';
import { drawChoices } from './choices.ts';
import { drawField, fieldLines, promptOf, statusOf } from './field.ts';
import { homePlanOf, placesIn, viewHome } from './home.ts';
import { type Plan, planFor } from './plan.ts';
import type { MenuScene } from './scene.ts';
import { captionOf } from './tiles.ts';

/** Enough for two rows of small cards. */
const BAND_LINES = 15;

/** The lines that the line editor writes on, and what stands before its text. */
export function fieldOf(scene: MenuScene): { top: number; lines: number; prompt: Line } {
  const { menu, size, theme } = scene;
  const prompt = menu.typing ? promptOf(menu.typing, size.width, theme).line : [];
  return { top: (homePlanOf(scene) ?? planOf(scene)).fieldTop, lines: fieldLines(scene), prompt };
}

/** Over a board, the menu has a band between two rules. */
function roomOf({ size, backdrop }: MenuScene): Size {
  const band = Math.max(BAND_LINES, Math.floor(0.4 * size.height));
  return backdrop && size.height >= band + 2 ? { ...size, height: band } : size;
}

function planOf(scene: MenuScene): Plan {
  const { menu, notices, theme } = scene;
  const { width, height } = roomOf(scene);
  const status = menu.typing ? statusOf(scene).height : 0;
  return planFor({ menu, notices, theme, width, height, fieldLines: fieldLines(scene), statusLines: status });
}

/** What is said of the selected card. If its caption was cut, that is given whole. */
function aboutCard(
  selected: number,
  { choices, tiles, mainTile, columns }: Plan,
  words: Words,
): string | undefined {
  const choice = choices[selected];
  if (!choice || !tiles) return undefined;
  const row = Math.floor((selected - (mainTile ? 1 : 0)) / columns);
  const tile = tiles[row % tiles.length];
  if (!tile || !captionOf(choice, tile).isCut) return choice.about;
  const more = choice.state ?? choice.about;
  return more ? words.labelled(choice.name, more) : choice.name;
}

function footerOf({ menu, selected, size, theme, typed }: MenuScene, plan: Plan): CellBuffer {
  const { words } = theme;
  const about = typed === undefined ? aboutCard(selected, plan, words) : undefined;
  const aboutLine = textBlock([[{ text: shortened(printable(about ?? ''), size.width) }]]);
  const hints = plan.choices.length > 0 ? [hintFor('select', words), hintFor('choose', words)] : [];
  if (menu.kind === 'home')
    return stack([aboutLine, textBlock(hintLines(hints, theme, size.width).slice(0, 1))]);
  const back = leavingButton(words.back, 'escape', theme);
  const [keys = []] = hintLines(
    [...hints, hintFor('back', words)],
    theme,
    size.width - roomFor(back.text) - 2,
  );
  return stack([aboutLine, textBlock([[back, { text: '  ' }, ...keys]])]);
}

export function viewMenu(scene: MenuScene): CellBuffer {
  const home = homePlanOf(scene);
  if (home) return viewHome(scene, home);
  const { menu, size, theme, typed, backdrop } = scene;
  const plan = planOf(scene);
  const room = roomOf(scene);
  const buffer = new CellBuffer(room);
  let y = plan.top;
  const add = (block: CellBuffer, gap = 0): void => {
    if (block.height === 0) return;
    buffer.paste(margin(block.width, room.width), y + gap, block);
    y += gap + block.height;
  };

  add(plan.heading);
  add(pageOf(plan.pages, scene.pager) ?? NOTHING, plan.gap);
  if (menu.typing) y = drawField(buffer, plan.fieldTop, menu.typing, scene);
  add(
    drawChoices(plan.choices, plan, typed === undefined ? scene.selected : -1, room.width, theme),
    plan.tiles ? 0 : plan.gap,
  );
  add(footerOf(scene, plan), plan.gap);
  return backdrop && room !== size ? overBoard(buffer, { ...backdrop, size, theme }) : buffer;
}

/** A click on the board around the band goes back to it. */
function overBoard(band: CellBuffer, stage: Stage): CellBuffer {
  const { size, theme } = stage;
  const rule = textBlock([
    [{ text: (theme.glyphs.rules.top ?? '').repeat(size.width), style: theme.accent }],
  ]);
  const framed = stack([rule, band, rule]);
  const buffer = new CellBuffer(size);
  const top = margin(framed.height, size.height);
  buffer.paste(0, 0, viewUnderMenu(stage));
  buffer.addTarget({ x: 0, y: 0, ...size }, 'escape');
  buffer.addTarget({ x: 0, y: top, width: size.width, height: framed.height }, -1);
  buffer.paste(0, top, framed);
  return buffer;
}

/** What the keys move among. `rows` holds the places of the choices, as they lie on the screen. */
export function layoutOf(scene: MenuScene): {
  choices: Plan['choices'];
  rows: number[][];
  perPage: number;
  pages: number;
} {
  if (homePlanOf(scene)) {
    const { choices } = scene.menu;
    const rows = HOME_ROWS.map((row) => placesIn(row, choices)).filter(({ length }) => length > 0);
    return { choices, rows, perPage: choices.length, pages: 1 };
  }
  const { choices, columns, perPage, pages, mainTile } = planOf(scene);
  const places = range(choices.length);
  const rows = mainTile ? [[0], ...inRows(places.slice(1), columns)] : inRows(places, columns);
  return { choices, rows, perPage, pages: pages.length };
}
