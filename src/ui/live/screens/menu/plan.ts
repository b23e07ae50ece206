// Where the parts of a menu lie. They give way as the room shrinks, and its pictures do so last.

import { CellBuffer, type Size } from '../../../../terminal/cells.ts';
import { memoizedByFields } from '../../../../text/memoized.ts';
import { printable } from '../../../../text/safe.ts';
import { shortened, wrap } from '../../../../text/wrap.ts';
import type { Choice, Menu, Notice, Panel } from '../../../menus.ts';
import { margin, NOTHING, paragraph, stack } from '../../blocks.ts';
import { titleCards } from '../../cards/title.ts';
import { type Theme, withTextCards } from '../../theme.ts';
import { fitList } from './choices.ts';
import { promptOf } from './field.ts';
import { panelPages } from './panels.ts';
import { type ChoiceLayout, fitCards, squeezeCards } from './tiles.ts';

/** The value of the choice that turns to the panels' next page. */
export const MORE = Symbol('more');

const FOOTER_LINES = 2;
/** With fewer lines than this, a long list of choices is not worth a title. */
const FEWEST_LIST_LINES = 6;

/** All that a plan depends on. The selection is not among it, so nothing jumps as that moves. */
interface Content extends Size {
  readonly menu: Menu<unknown>;
  readonly notices: readonly Notice[];
  readonly theme: Theme;
  /** Those of the line that is typed on, and of the hint under it. */
  readonly fieldLines: number;
  readonly statusLines: number;
}

export interface Plan extends ChoiceLayout {
  readonly choices: readonly Choice<unknown>[];
  readonly heading: CellBuffer;
  readonly pages: readonly CellBuffer[];
  readonly fieldTop: number;
  readonly top: number;
  readonly gap: number;
}

type Fit = (choices: Plan['choices'], room: Size, theme: Theme) => ChoiceLayout | undefined;

const fitRoomyList: Fit = (choices, room) =>
  room.height >= Math.min(choices.length, FEWEST_LIST_LINES) ? fitList(choices, room) : undefined;

export const planFor = memoizedByFields(4, (content: Content): Plan => {
  const headings = headingsOf(content);
  const planAs = (shown: Content, fit: Fit): Plan | undefined => {
    for (const heading of headings) {
      const plan = planWith(shown, heading, fit);
      if (plan) return plan;
    }
    return undefined;
  };
  const asCards = (shown: Content): Plan | undefined =>
    planAs(shown, fitCards) ?? planAs(shown, squeezeCards);
  const roomy = planAs(content, fitCards);
  // The length of a text never decides whether there are pictures. The cards close up, and then the text is cut.
  const hasPictures = !roomy && planAs(withTextsCut(content, 0), fitCards);
  const squeezed = hasPictures
    ? (asCards(content) ?? asCards(withTextsCut(content, 2)) ?? asCards(withTextsCut(content, 1)))
    : undefined;
  return (
    roomy ??
    squeezed ??
    planAs(content, fitRoomyList) ??
    (planWith(content, headings.at(-1) ?? NOTHING, fitList) as Plan)
  );
});

/** The headings that a menu could have, the tallest first. It gets the first that leaves room for its choices. */
function headingsOf({ menu: { title }, width, theme }: Content): CellBuffer[] {
  if (title) return [paragraph(printable(title), theme.heading, width)];
  return [titleCards(width, theme), titleCards(width, withTextCards(theme)), NOTHING];
}

/** Each notice and each remark gets at most so many lines. */
function withTextsCut(content: Content, lines: number): Content {
  const { menu, notices } = content;
  const width = content.width - 2;
  const cut = <Text extends Notice>(whole: Text): Text[] => {
    const all = wrap(printable(whole.text), width);
    const text = [...all.slice(0, lines - 1), shortened(all.slice(lines - 1).join(' '), width)].join(' ');
    return lines === 0 ? [] : [{ ...whole, text }];
  };
  const panels = menu.panels?.flatMap((panel): Panel[] => (panel.kind === 'text' ? cut(panel) : [panel]));
  return { ...content, menu: { ...menu, panels }, notices: notices.flatMap(cut) };
}

function planWith(content: Content, title: CellBuffer, fit: Fit): Plan | undefined {
  const { menu, notices, width, theme, fieldLines, statusLines } = content;
  const said = notices.map(({ text, isFault }) => paragraph(text, isFault ? theme.bad : {}, width));
  const heading = stack([title, ...said]);
  const promptLines = menu.typing ? promptOf(menu.typing, width, theme).above.length : 0;
  const height = content.height - heading.height - promptLines - fieldLines - statusLines - FOOTER_LINES;

  const least = Math.min(menu.choices.length, menu.typing ? 3 : height - 3);
  const whole = panelPages(menu.panels, { width, height: height - least }, theme);
  const isPaged = whole.length > 1 && !menu.typing;
  // Above a line that is being typed, only the latest page matters.
  const pages = isPaged
    ? panelPages(menu.panels, { width, height: height - least - 1 }, theme)
    : whole.slice(-1);
  const choices = isPaged ? [{ value: MORE, name: theme.words.more }, ...menu.choices] : menu.choices;
  const pageHeight = Math.max(0, ...pages.map((page) => page.height));
  const layout = fit(choices, { width, height: height - pageHeight }, theme);
  if (!layout) return undefined;

  const spare = height - pageHeight - layout.height;
  const gaps = [pageHeight > 0, fieldLines > 0, !layout.tiles && layout.height > 0, true].filter(
    Boolean,
  ).length;
  const gap = spare >= gaps ? 1 : 0;
  const top = margin(gap * gaps, spare);
  const fieldTop = top + heading.height + (pageHeight > 0 ? gap + pageHeight : 0) + gap + promptLines;
  return {
    ...layout,
    choices,
    heading,
    pages: pages.map((page) => centredIn(page, width, pageHeight)),
    fieldTop,
    top,
    gap,
  };
}

function centredIn(page: CellBuffer, width: number, height: number): CellBuffer {
  const block = new CellBuffer({ width, height });
  block.paste(margin(page.width, width), 0, page);
  return block;
}
