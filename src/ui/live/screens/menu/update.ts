import { toAscii } from '../../../../text/keyboards.ts';
import type { Choice } from '../../../menus.ts';
import { directionOf, does } from '../bindings.ts';
import type { IfReady, Input, Screen, ScreenEvent, Step } from '../events.ts';
import { turned } from '../pager.ts';
import { muteAfter } from '../presses.ts';
import { MORE } from './plan.ts';
import { type MenuReply, type MenuScene, refusesPaste, takesPasteWhole, withSelectionOf } from './scene.ts';
import { layoutOf, viewMenu } from './view.ts';

type MenuStep = Step<MenuScene, MenuReply>;

export const MENU_SCREEN: Screen<MenuScene, MenuReply> = {
  update: updateMenu,
  refresh,
  takesPasteWhole,
  view: viewMenu,
  takesLines: ({ menu, selected }) => menu.typing !== undefined && selected < 0,
  // Whoever deletes word after word may go on past the start of the line.
  ignoresAlt: ({ menu, selected }, key) => menu.typing !== undefined && (selected < 0 || key === 'backspace'),
};

/** The stored games may add or move a choice, and the selection stays on its own. */
function refresh(scene: MenuScene, ifReady: IfReady): MenuScene {
  const menu = ifReady(scene.menu);
  if (menu === scene.menu) return scene;
  return withSelectionOf(scene, { ...scene, menu });
}

function updateMenu(scene: MenuScene, event: ScreenEvent): MenuStep {
  switch (event.kind) {
    case 'window':
      return { model: { ...scene, size: event.size, theme: event.theme } };
    case 'notices':
      return { model: { ...scene, notices: [...scene.notices, ...event.notices] } };
    case 'paste':
      if (refusesPaste(scene, event.text))
        return { model: { ...scene, refusal: scene.theme.words.editor.pasteTooLong } };
      return { model: scene, reply: { kind: 'paste', text: event.text } };
    case 'tap':
    case 'tick':
      return { model: scene };
    default:
      return react({ ...scene, search: undefined }, event, scene.search);
  }
}

function react(scene: MenuScene, input: Input, search = ''): MenuStep {
  const { menu, selected } = scene;
  const layout = layoutOf(scene);
  const { choices } = layout;
  if (input.kind === 'click') return choose(scene, choices[input.cell ?? -1], input);
  if (does(input, 'back'))
    return { model: scene, reply: menu.kind === 'home' ? undefined : { kind: 'back' } };
  const isOnLine = menu.typing && (selected < 0 || (input.isPasted && menu.typing.readLines));
  if (isOnLine && input.name === 'enter')
    return { model: scene, reply: { kind: 'line', text: '' }, mute: muteAfter(input) };
  if (isOnLine && input.name === 'tab' && menu.typing.tab === 'is-text') return startTyping(scene, '\t');
  if (does(input, 'choose')) return isOnLine ? { model: scene } : choose(scene, choices[selected], input);
  if (input.isCharacter && menu.typing) return startTyping(scene, input.name);
  if (input.isCharacter) return { model: jump(scene, choices, search, toAscii(input.name).toLowerCase()) };

  if (layout.pages > 1 && pageStepOf(input))
    return { model: { ...scene, pager: turned(scene.pager, pageStepOf(input)) } };
  const place = placeAfter(input, selected, layout);
  if (place === undefined) return { model: scene };
  return {
    model: { ...scene, refusal: undefined, selected: Math.min(Math.max(0, place), choices.length - 1) },
  };
}

function startTyping(scene: MenuScene, typed: string): MenuStep {
  return { model: { ...scene, typed, refusal: undefined }, reply: { kind: 'typing' } };
}

function choose(scene: MenuScene, choice: Choice<unknown> | undefined, input: Input): MenuStep {
  if (!choice) return { model: scene };
  const { value } = choice;
  const place = scene.menu.choices.indexOf(choice);
  if (value === MORE) return { model: { ...scene, pager: turned(scene.pager) } };
  return { model: scene, reply: { kind: 'chosen', value, place }, mute: muteAfter(input) };
}

const pageStepOf = (input: Input): number =>
  Number(does(input, 'nextPage')) - Number(does(input, 'previousPage'));

/** Where a key moves the selection to, if it moves it. */
function placeAfter(
  input: Input,
  selected: number,
  { choices, rows, perPage }: ReturnType<typeof layoutOf>,
): number | undefined {
  const { length } = choices;
  // A step goes round the ends. With no selection, it reaches the first choice or the last.
  const step = (by: number): number =>
    selected < 0 ? (by > 0 ? 0 : length) : (selected + by + length) % length;
  if (does(input, 'next')) return step(1);
  if (does(input, 'previous')) return step(-1);
  if (does(input, 'first')) return 0;
  if (does(input, 'last')) return length;
  if (pageStepOf(input)) return selected + pageStepOf(input) * perPage;
  const down = directionOf(input)?.rows;
  if (!down) return undefined;
  if (selected < 0 || rows.length === 1) return step(down);
  const row = rows.findIndex((places) => places.includes(selected));
  const next = rows.at((row + down) % rows.length) ?? [];
  return next[rows[row]?.indexOf(selected) ?? 0] ?? next.at(-1);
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
