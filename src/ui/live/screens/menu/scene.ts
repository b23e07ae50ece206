// A menu as a scene: what it shows, and what each key does to it.

import type { Menu, Notice } from '../../../menus.ts';
import type { Window } from '../events.ts';
import { FIRST_PAGE, type Pager } from '../pager.ts';
import type { Stage } from '../stage.ts';

export interface MenuScene extends Window {
  readonly menu: Menu<unknown>;
  /** The place of the selected choice, or -1. */
  readonly selected: number;
  /** For the panels. */
  readonly pager: Pager;
  readonly notices: readonly Notice[];
  /** The game that the menu lies over. */
  readonly backdrop?: Stage;
  /** The line, while the line editor has it. */
  readonly typed?: string;
  readonly refusal?: string;
  /** The letters that were typed to jump to a choice. */
  readonly search?: string;
}

export type MenuReply =
  | { readonly kind: 'chosen' | 'back'; readonly value?: unknown; readonly name?: string }
  /** A character has been typed, so the line editor takes over. */
  | { readonly kind: 'typing' }
  | { readonly kind: 'line'; readonly text: string };

export function menuScene(menu: Menu<unknown>, window: Window, backdrop?: Stage): MenuScene {
  return {
    ...window,
    menu,
    selected: firstSelected(menu),
    pager: FIRST_PAGE,
    notices: [],
    backdrop,
    typed: menu.typing?.draft,
  };
}

function firstSelected({ choices, initialValue, startsOnLine }: Menu<unknown>): number {
  if (startsOnLine || choices.length === 0) return -1;
  const place = initialValue === undefined ? 0 : choices.findIndex(({ value }) => value === initialValue);
  return Math.max(0, place);
}

/** The scene with the choice of this name selected, if it has one. */
export function withSelected(scene: MenuScene, name: string | undefined): MenuScene {
  const place = scene.menu.choices.findIndex((choice) => choice.name === name);
  return place < 0 ? scene : { ...scene, selected: place };
}

/** In characters. It keeps a list well within the size that a deck may have. */
const LONGEST_PASTE = 500_000;

/** A menu with no line to type on has no use for a paste. */
export function refusesPaste({ menu }: MenuScene, text: string): boolean {
  return !menu.typing || text.length > LONGEST_PASTE;
}
