// A menu as a scene: what it shows, and what each key does to it.

import type { Menu, Notice } from '../../../menus.ts';
import type { Window } from '../events.ts';
import type { Stage } from '../stage.ts';

export interface MenuScene extends Window {
  readonly menu: Menu<unknown>;
  /** The place of the selected choice, or -1. */
  readonly selected: number;
  /** How often More was chosen. The window decides how many pages the panels need. */
  readonly pageTurns: number;
  readonly notices: readonly Notice[];
  /** The game that the menu lies over. */
  readonly backdrop?: Stage;
  /** The line, while the line editor has it. */
  readonly typed?: string;
  readonly refusal?: string;
  /** The letters that were typed to jump to a choice. */
  readonly search?: string;
}

export type MenuMessage = { readonly kind: 'menu'; readonly menu: Menu<unknown> };

export type MenuReply =
  | { readonly kind: 'chosen' | 'back'; readonly value?: unknown; readonly name?: string }
  /** A character has been typed, so the line editor takes over. */
  | { readonly kind: 'typing' }
  | { readonly kind: 'line'; readonly text: string };

export function menuScene(menu: Menu<unknown>, window: Window, backdrop?: Stage): MenuScene {
  const selected = menu.selected === 'none' || menu.choices.length === 0 ? -1 : (menu.selected ?? 0);
  return { ...window, menu, selected, pageTurns: 0, notices: [], backdrop, typed: menu.typing?.draft };
}

/** The scene with the choice of this name selected, if it has one. */
export function withSelected(scene: MenuScene, name: string | undefined): MenuScene {
  const place = scene.menu.choices.findIndex((choice) => choice.name === name);
  return place < 0 ? scene : { ...scene, selected: place };
}
