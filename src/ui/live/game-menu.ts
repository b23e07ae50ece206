// The menu that Esc opens over a game or its end screen.

import type { BoardView } from '../../core/view.ts';
import type { GameExit } from '../../game/play.ts';
import { VARIANTS } from '../../game/variants.ts';
import type { CardStyle } from '../../history/preferences.ts';
import { compact } from '../../text/collections.ts';
import type { ScreenFrontEnd } from '../menu-front-ends.ts';
import { type Choice, cardStyleChoices, iconOf } from '../menus.ts';
import type { Scene } from './screens/stage.ts';
import { chooseSound, type SoundPlace, soundRow } from './sound/sound-menu.ts';

type MenuPlace = SoundPlace & Pick<ScreenFrontEnd, 'cardStyles' | 'cardStyle' | 'chooseCardStyle'>;

type Chosen =
  { readonly kind: GameExit | 'quit' } | { readonly kind: 'cheat-sheet'; readonly sheet: BoardView };

/** Where a row leads when it is chosen. */
type Next = Chosen | 'game' | 'menu';
type Action = () => Next | Promise<Next>;

/** Shows the menu, and returns what was chosen. Undefined, if the game goes on. */
export async function chooseInGameMenu(
  scene: Scene,
  hasFlips: boolean,
  place: MenuPlace,
): Promise<Chosen | undefined> {
  const { menus, words } = place;
  for (;;) {
    const choices = rowsFor(scene, hasFlips, place);
    const action = await menus.choose({ id: 'game', title: words.menu.title, choices });
    const next = action ? await action() : 'game';
    if (next !== 'menu') return next === 'game' ? undefined : next;
  }
}

function rowsFor(scene: Scene, hasFlips: boolean, place: MenuPlace): Choice<Action>[] {
  const { menus, words } = place;
  const { info } = scene;
  const isInPlay = scene.kind === 'play';
  const sheet = isInPlay && scene.cheatSheet;
  const otherStyles = place.cardStyles.filter((style) => style !== place.cardStyle);
  const ifConfirmed = async (question: string, act: () => Next): Promise<Next> => {
    const isSure = await menus.confirm(question);
    if (isSure === undefined) return 'menu';
    return isSure ? act() : 'game';
  };
  const newDeal = (): Next => ({ kind: 'new-deal' });
  const styleAction = (style: CardStyle): Action => {
    const choose = (): Next => {
      place.chooseCardStyle(style);
      return 'game';
    };
    // A child who can't read would not find the way back to the pictures.
    return style === 'text' ? () => ifConfirmed(words.menu.takePicturesAway, choose) : choose;
  };
  return compact<Choice<Action>>([
    { name: words.menu.goOn, icon: iconOf('▶️'), value: () => 'game' },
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
        value: hasFlips ? () => ifConfirmed(words.menu.dropGame, newDeal) : newDeal,
      },
    ...cardStyleChoices(otherStyles, words).map((choice) => ({
      ...choice,
      value: styleAction(choice.value),
    })),
    { ...soundRow(place, info), value: async () => ((await chooseSound(place, info)) ? 'game' : 'menu') },
    {
      name: words.menu.home,
      about: isInPlay ? words.menu.keepsGame : undefined,
      icon: iconOf('🏠'),
      value: () => ({ kind: 'home' }),
    },
    {
      name: words.quit,
      about: isInPlay ? words.menu.keepsGame : undefined,
      icon: iconOf('👋'),
      value: () => ({ kind: 'quit' }),
    },
  ]);
}
