// A menu, centred in the window or in a band across the board. Its parts give way as the room shrinks.

import { range } from '../../../../core/grid.ts';
import { CellBuffer, type Size } from '../../../../terminal/cells.ts';
import { memoized } from '../../../../text/memoized.ts';
import { printable } from '../../../../text/safe.ts';
import { roomFor } from '../../../../text/width.ts';
import { shortened } from '../../../../text/wrap.ts';
import { type Choice, HOME_ROWS, type Menu, type Notice } from '../../../menus.ts';
import type { Words } from '../../../words/english.ts';
import { hintLines, inRows, type Line, margin, NOTHING, paragraph, stack, textBlock } from '../../blocks.ts';
import { titleCards } from '../../cards/title.ts';
import { type Theme, withTextCards } from '../../theme.ts';
import { hintFor } from '../bindings.ts';
import { leavingButton } from '../buttons.ts';
import { pageOf } from '../pager.ts';
import { type Stage, viewStage } from '../stage.ts';
import { drawChoices, fitList } from './choices.ts';
import { drawField, fieldLines, promptOf, statusOf } from './field.ts';
import { homePlanOf, placesIn, viewHome } from './home.ts';
import { panelPages } from './panels.ts';
import type { MenuScene } from './scene.ts';
import { type ChoiceLayout, captionOf, fitCards } from './tiles.ts';

/** The value of the choice that turns to the panels' next page. */
export const MORE = Symbol('more');

/** Enough for two rows of small cards. */
const BAND_LINES = 15;
const FOOTER_LINES = 2;
/** With fewer lines than this, a long list of choices is not worth a title. */
const FEWEST_LIST_LINES = 6;

/** Where everything lies. It does not depend on the selection, so nothing jumps as that moves. */
interface Plan extends ChoiceLayout {
  readonly choices: readonly Choice<unknown>[];
  readonly heading: CellBuffer;
  readonly pages: readonly CellBuffer[];
  readonly fieldTop: number;
  readonly top: number;
  readonly gap: number;
}

/** The lines that the line editor writes on, and what stands before its text. */
export function fieldOf(scene: MenuScene): { top: number; lines: number; prompt: Line } {
  const { menu, size, theme } = scene;
  const prompt = menu.typing ? promptOf(menu.typing, size.width, theme).line : [];
  return { top: (homePlanOf(scene) ?? planOf(scene)).fieldTop, lines: fieldLines(scene), prompt };
}

/** The headings that a menu could have, the tallest first. It gets the first that leaves room for its choices. */
function headingsOf({ title }: Menu<unknown>, width: number, theme: Theme): CellBuffer[] {
  if (title) return [paragraph(printable(title), theme.heading, width)];
  return [titleCards(width, theme), titleCards(width, withTextCards(theme)), NOTHING];
}

const planFor = memoized(
  4,
  (
    menu: Menu<unknown>,
    notices: readonly Notice[],
    width: number,
    height: number,
    theme: Theme,
    field: number,
    status: number,
  ): Plan => {
    const said = stack(notices.map(({ text, isFault }) => paragraph(text, isFault ? theme.bad : {}, width)));
    const above = menu.typing
      ? paragraph(promptOf(menu.typing, width, theme).above.join(' '), theme.bold, width - 4)
      : NOTHING;
    const free = height - said.height - above.height - field - status - FOOTER_LINES;
    const headings = headingsOf(menu, width, theme);

    const planWith = (
      heading: CellBuffer,
      fit: (choices: Plan['choices'], room: Size) => ChoiceLayout | undefined,
    ): Plan | undefined => {
      const room = { width, height: free - heading.height };
      const least = Math.min(menu.choices.length, menu.typing ? 3 : room.height - 3);
      const whole = panelPages(menu.panels, { width, height: room.height - least }, theme);
      const isPaged = whole.length > 1 && !menu.typing;
      // Above a line that is being typed, only the latest page matters.
      const pages = isPaged
        ? panelPages(menu.panels, { width, height: room.height - least - 1 }, theme)
        : whole.slice(-1);
      const choices = isPaged ? [{ value: MORE, name: theme.words.more }, ...menu.choices] : menu.choices;
      const pageHeight = Math.max(0, ...pages.map((page) => page.height));
      const layout = fit(choices, { width, height: room.height - pageHeight });
      if (!layout) return undefined;
      const spare = room.height - pageHeight - layout.height;
      const gaps = [pageHeight > 0, field > 0, !layout.tiles && layout.height > 0, true].filter(
        Boolean,
      ).length;
      const gap = spare >= gaps ? 1 : 0;
      const top = margin(gap * gaps, spare);
      const parts = stack([heading, said]);
      const fieldTop = top + parts.height + (pageHeight > 0 ? gap + pageHeight : 0) + gap + above.height;
      return {
        ...layout,
        choices,
        heading: parts,
        pages: pages.map((page) => centredIn(page, width, pageHeight)),
        fieldTop,
        top,
        gap,
      };
    };
    const fits = [
      (choices: Plan['choices'], room: Size) => fitCards(choices, room, theme),
      (choices: Plan['choices'], room: Size) =>
        room.height >= Math.min(choices.length, FEWEST_LIST_LINES) ? fitList(choices, room) : undefined,
    ];
    for (const fit of fits) {
      for (const heading of headings) {
        const plan = planWith(heading, fit);
        if (plan) return plan;
      }
    }
    return planWith(headings.at(-1) ?? NOTHING, fitList) as Plan;
  },
);

function centredIn(page: CellBuffer, width: number, height: number): CellBuffer {
  const block = new CellBuffer({ width, height });
  block.paste(margin(page.width, width), 0, page);
  return block;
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
  return planFor(menu, notices, width, height, theme, fieldLines(scene), status);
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
  buffer.paste(0, 0, viewStage(stage));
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
