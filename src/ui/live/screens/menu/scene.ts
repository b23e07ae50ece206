// A menu as a scene: what it shows, and what each key does to it.

import { isDeepStrictEqual } from 'node:util';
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
  | { readonly kind: 'chosen'; readonly value: unknown; readonly place: number }
  | { readonly kind: 'back'; readonly value?: undefined }
  /** A character has been typed, so the line editor takes over. */
  | { readonly kind: 'typing' }
  | { readonly kind: 'line' | 'paste'; readonly text: string };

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

/** Selects the choice with the same value. Values that are functions never compare equal, so those go by their place. */
export function withSelectionOf(before: MenuScene, scene: MenuScene): MenuScene {
  const [old, choices] = [before.menu.choices, scene.menu.choices];
  const taken = old[before.selected];
  if (!taken) return scene;
  const place = choices.findIndex(({ value }) => isDeepStrictEqual(value, taken.value));
  if (place >= 0) return { ...scene, selected: place };
  return old.length === choices.length ? { ...scene, selected: before.selected } : scene;
}

/** In characters. It keeps a list well within the size that a deck may have. */
const LONGEST_PASTE = 500_000;

/** A menu with no line to type on has no use for a paste. */
export function refusesPaste({ menu }: MenuScene, text: string): boolean {
  return !menu.typing || text.length > LONGEST_PASTE;
}

export function takesPasteWhole(scene: MenuScene, text: string): boolean {
  const hasSeveralLines = text.trim().includes('\n');
  return refusesPaste(scene, text) || (hasSeveralLines && scene.menu.typing?.readPaste !== undefined);
}
