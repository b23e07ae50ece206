// The menu that Esc opens over a game or its end screen.

import type { BoardView } from '../../core/view.ts';
import type { GameExit } from '../../game/play.ts';
import { VARIANTS } from '../../game/variants.ts';
import { compact } from '../../text/collections.ts';
import type { ScreenFrontEnd } from '../menu-front-ends.ts';
import { type Choice, cardStyleChoices, iconOf } from '../menus.ts';
import type { LiveMenus } from './live-menus.ts';
import type { Scene } from './screens/stage.ts';
import { type SoundPlace, soundRow } from './sound/sound-menu.ts';

interface MenuPlace extends SoundPlace, Pick<ScreenFrontEnd, 'cardStyles' | 'cardStyle' | 'chooseCardStyle'> {
  readonly menus: LiveMenus;
}

type Chosen =
  { readonly kind: GameExit | 'quit' } | { readonly kind: 'cheat-sheet'; readonly sheet: BoardView };

/** What a row does when it is chosen. Undefined goes on with the game. */
type Action = () => Chosen | undefined | Promise<Chosen | undefined>;

/** Shows the menu, and returns what was chosen. Undefined, if the game goes on. */
export async function chooseInGameMenu(
  scene: Scene,
  hasFlips: boolean,
  place: MenuPlace,
): Promise<Chosen | undefined> {
  const { menus, words } = place;
  menus.hasGoneBack = false;
  for (;;) {
    const action = await menus.choose({ title: words.menu.title, choices: rowsFor(scene, hasFlips, place) });
    if (!action) return undefined;
    const chosen = await action();
    // Going back from a row's own menu leads to this one.
    if (!menus.hasGoneBack) return chosen;
  }
}

function rowsFor(scene: Scene, hasFlips: boolean, place: MenuPlace): Choice<Action>[] {
  const { menus, words } = place;
  const { info } = scene;
  const isInPlay = scene.kind === 'play';
  const sheet = isInPlay && scene.cheatSheet;
  const otherStyles = place.cardStyles.filter((style) => style !== place.cardStyle);
  const confirmNewDeal: Action = async () =>
    !hasFlips || (await menus.confirm(words.menu.dropGame)) ? { kind: 'new-deal' } : undefined;
  return compact<Choice<Action>>([
    { name: words.menu.goOn, icon: iconOf('▶️'), value: () => undefined },
    sheet && {
      name: words.setUp.cheatSheet,
      icon: iconOf('👀'),
      value: () => ({ kind: 'cheat-sheet', sheet }),
    },
    isInPlay &&
      !info.lesson &&
      !VARIANTS[info.rules].isFixed && {
        ...words.menu.newDeal,
        icon: iconOf('🔀'),
        value: confirmNewDeal,
      },
    ...cardStyleChoices(otherStyles, words).map((choice) => ({
      ...choice,
      value() {
        place.chooseCardStyle(choice.value);
        return undefined;
      },
    })),
    soundRow(place, info),
    {
      name: words.menu.home,
      about: isInPlay ? words.menu.homeKeeps : undefined,
      icon: iconOf('🏠'),
      value: () => ({ kind: 'home' }),
    },
    {
      name: words.quit,
      about: isInPlay ? words.menu.quitKeeps : undefined,
      icon: iconOf('👋'),
      value: () => ({ kind: 'quit' }),
    },
  ]);
}
