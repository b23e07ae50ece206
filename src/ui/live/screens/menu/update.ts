import { toAscii } from '../../../../text/keyboards.ts';
import type { Choice } from '../../../menus.ts';
import { directionOf, does } from '../bindings.ts';
import type { IfReady, Input, Screen, ScreenEvent, Step } from '../events.ts';
import { turned } from '../pager.ts';
import { muteAfter } from '../presses.ts';
import type { MenuReply, MenuScene } from './scene.ts';
import { forScreen, withSelected } from './scene.ts';
import { layoutOf, MORE, viewMenu } from './view.ts';

type MenuStep = Step<MenuScene, MenuReply>;

export const MENU_SCREEN: Screen<MenuScene, MenuReply> = {
  update: updateMenu,
  refresh,
  view: viewMenu,
  takesLines: ({ menu, selected }) => menu.typing !== undefined && selected < 0,
};

/** The stored games may add or move a choice, and the selection stays on its own. */
function refresh(scene: MenuScene, ifReady: IfReady): MenuScene {
  const menu = ifReady(scene.menu);
  if (menu === scene.menu) return scene;
  return withSelected({ ...scene, menu: forScreen(menu) }, scene.menu.choices[scene.selected]?.name);
}

function updateMenu(scene: MenuScene, event: ScreenEvent): MenuStep {
  switch (event.kind) {
    case 'window':
      return { model: { ...scene, size: event.size, theme: event.theme } };
    case 'notices':
      return { model: { ...scene, notices: [...scene.notices, ...event.notices] } };
    case 'tap':
    case 'tick':
      return { model: scene };
    default:
      return react({ ...scene, search: undefined }, event, scene.search);
  }
}

function react(scene: MenuScene, input: Input, search = ''): MenuStep {
  const { menu, selected } = scene;
  const { choices, rows, perPage, pages } = layoutOf(scene);
  const select = (place: number): MenuStep => ({
    model: { ...scene, refusal: undefined, selected: Math.min(Math.max(0, place), choices.length - 1) },
  });
  const turnPage = (step: number): MenuStep => ({
    model: { ...scene, pager: turned(scene.pager, step) },
  });
  const choose = (choice: Choice<unknown> | undefined): MenuStep => {
    if (choice?.value === MORE) return turnPage(1);
    return choice
      ? {
          model: scene,
          reply: { kind: 'chosen', value: choice.value, name: choice.name },
          mute: muteAfter(input),
        }
      : { model: scene };
  };
  /** It goes round the ends. With no selection, the first step reaches the first choice or the last. */
  const step = (by: number): MenuStep =>
    select(selected < 0 ? (by > 0 ? 0 : choices.length) : (selected + by + choices.length) % choices.length);

  if (input.kind === 'click') return choose(choices[input.cell ?? -1]);
  if (does(input, 'back'))
    return { model: scene, reply: menu.kind === 'home' ? undefined : { kind: 'back' } };
  if (menu.typing && selected < 0 && input.name === 'enter')
    return { model: scene, reply: { kind: 'line', text: '' }, mute: muteAfter(input) };
  if (does(input, 'choose')) return choose(choices[selected]);
  if (input.isCharacter && menu.typing)
    return { model: { ...scene, typed: input.name, refusal: undefined }, reply: { kind: 'typing' } };
  if (input.isCharacter) return { model: jump(scene, choices, search, toAscii(input.name).toLowerCase()) };

  if (does(input, 'next')) return step(1);
  if (does(input, 'previous')) return step(-1);
  if (does(input, 'first')) return select(0);
  if (does(input, 'last')) return select(choices.length);
  const pageStep = does(input, 'nextPage') ? 1 : does(input, 'previousPage') ? -1 : 0;
  if (pageStep) return pages > 1 ? turnPage(pageStep) : select(selected + pageStep * perPage);
  const down = directionOf(input)?.rows;
  if (!down) return { model: scene };
  if (selected < 0 || rows.length === 1) return step(down);
  const row = rows.findIndex((places) => places.includes(selected));
  const column = rows[row]?.indexOf(selected) ?? 0;
  const next = rows.at((row + down) % rows.length) ?? [];
  return select(next[column] ?? next.at(-1) ?? selected);
}

/** A digit selects the choice with that number, and letters the one whose name starts with them. */
function jump(
  scene: MenuScene,
  choices: readonly Choice<unknown>[],
  before: string,
  character: string,
): MenuScene {
  const isYesOrNo = scene.menu.kind === 'yes-or-no';
  const placeFor = (search: string): number => {
    if (/^\d+$/.test(search)) return !isYesOrNo && Number(search) <= choices.length ? Number(search) - 1 : -1;
    const start = isYesOrNo && search === 'y' ? scene.theme.words.yesKey : search;
    return choices.findIndex(({ name }) => name.toLowerCase().startsWith(start));
  };
  const search = [before + character, character].find((text) => placeFor(text) >= 0);
  return search ? { ...scene, search, selected: placeFor(search) } : scene;
}
