import { canDrawLarge } from '../theme.ts';
import { type Choice, choose } from './choose.ts';
import type { Pages } from './pages.ts';

export type MenuAction = 'go-on' | 'new-deal' | 'cards' | 'home' | 'quit';

/** What Esc opens over a game or its end screen. */
export async function gameMenu(pages: Pages, isOver: boolean, hasOtherDeals: boolean): Promise<MenuAction> {
  const { theme } = pages;
  const cards: Choice<MenuAction> = theme.large
    ? { value: 'cards', name: 'Text cards', about: 'if the large ones look wrong in this terminal' }
    : { value: 'cards', name: 'Large cards', about: 'where they have room' };
  const newDeal = {
    value: 'new-deal',
    name: 'New deal',
    about: isOver ? undefined : 'drops this game, and starts another',
  } as const;
  const choices: Choice<MenuAction>[] = [
    { value: 'go-on', name: 'Go on' },
    ...(hasOtherDeals ? [newDeal] : []),
    ...(canDrawLarge(theme) ? [cards] : []),
    { value: 'home', name: 'Home', about: isOver ? undefined : 'keeps this game for Continue' },
    { value: 'quit', name: 'Quit', about: isOver ? undefined : 'keeps it too' },
  ];
  return (await choose(pages, { message: 'Menu', choices })) ?? 'go-on';
}
