// Settings, and what the home screen remembers. Only games that are begun from its list take their set-up from here.
import type { Shape } from '../core/grid.ts';
import type { Rules } from '../core/rules.ts';
import { PICTURE_DECKS } from '../decks/built-in.ts';
import { type DeckFile, type DeckLabel, deckLabelOf } from '../decks/deck.ts';
import { helpedNames, nameKey, type Player } from '../game/players.ts';
import type { Category, Setup } from '../game/setup.ts';
import { VARIANTS } from '../game/variants.ts';
import type { Person } from './avatars.ts';
import { isSolo } from './records.ts';

const RECENT_LISTS = 20;

/** A set-up without its seed, its deal, or its deck's pairs. */
export interface PastSetup {
  readonly category: Category;
  readonly rules: Exclude<Rules, 'daily'>;
  readonly shape: Shape;
  readonly deck?: DeckLabel;
  readonly count?: number;
  readonly players: readonly Player[];
  readonly cheatSheet: boolean;
  readonly faceUp?: boolean;
  readonly keepOrder?: boolean;
}

/** Best first. */
export const CARD_STYLES = ['pixels', 'blocks', 'text'] as const;
export type CardStyle = (typeof CARD_STYLES)[number];

export interface Preferences {
  readonly textCards: boolean;
  /** Whether pictures are drawn in blocks even on a terminal that claims to draw pixels. */
  readonly blocks?: boolean;
  /** A code such as `es`. Without one, the language is the system's. */
  readonly language?: string;
  readonly noMotion?: boolean;
  readonly noClock?: boolean;
  readonly cheatSheet: boolean;
  /** In the order in which they first played. */
  readonly people?: readonly Person[];
  /** Oldest first. */
  readonly renames?: readonly Rename[];
  /** Latest first. Each category keeps its latest solo game, and its latest other one. */
  readonly setups: readonly PastSetup[];
  /** Latest first. */
  readonly lists: readonly DeckFile[];
  /** The people who get a helping hand. */
  readonly helped: readonly string[];
}

export const NO_PREFERENCES: Preferences = {
  textCards: false,
  cheatSheet: true,
  setups: [],
  lists: [],
  helped: [],
};

export const cardStyleIn = ({ textCards, blocks }: Preferences): CardStyle =>
  textCards ? 'text' : blocks ? 'blocks' : 'pixels';

/** Choosing the best that this terminal has leaves a better terminal free to do better. */
export function withCardStyle(
  preferences: Preferences,
  style: CardStyle,
  best: CardStyle | undefined,
): Preferences {
  return {
    ...preferences,
    textCards: style === 'text',
    blocks: (style === 'blocks' && best !== style) || undefined,
  };
}

/** A game that was begun by a command belongs to the entry that offers its cards. */
export function categoryOf({ category, recipe }: Setup): Category {
  if (category) return category;
  if (recipe.rules !== 'deck') return VARIANTS[recipe.rules].dialogue;
  return recipe.deck.file?.isFolder || PICTURE_DECKS.includes(recipe.deck.id ?? '') ? 'pictures' : 'words';
}

export function withSetup(preferences: Preferences, setup: Setup): Preferences {
  const category = categoryOf(setup);
  const { recipe, cheatSheet, faceUp, keepOrder } = setup;
  if (recipe.rules === 'daily') return preferences;
  const deck = recipe.rules === 'deck' ? { deck: deckLabelOf(recipe.deck), count: recipe.count } : {};
  const players = setup.players.map(({ name, bot }) => ({ name, bot }));
  const latest = {
    category,
    rules: recipe.rules,
    shape: recipe.shape,
    ...deck,
    players,
    cheatSheet,
    faceUp,
    keepOrder,
  };
  const others = preferences.setups.filter(
    (past) => past.category !== category || isSolo(past) !== isSolo(latest),
  );
  return { ...preferences, setups: [latest, ...others] };
}

export function withList(preferences: Preferences, file: DeckFile): Preferences {
  const others = preferences.lists.filter(({ path }) => path !== file.path);
  return { ...preferences, lists: [file, ...others].slice(0, RECENT_LISTS) };
}

/** Remembers, for each person at this table, whether they get the helping hand. */
export function withHelped(preferences: Preferences, players: readonly Player[]): Preferences {
  const others = preferences.helped.filter(
    (name) => !players.some((player) => nameKey(player.name) === nameKey(name)),
  );
  return {
    ...preferences,
    helped: [...others, ...helpedNames(players)],
  };
}

export function withHelpingHands(players: readonly Player[], { helped }: Preferences): Player[] {
  const keys = helped.map(nameKey);
  return players.map((player) => ({
    ...player,
    helped: (!player.bot && keys.includes(nameKey(player.name))) || undefined,
  }));
}

/** It holds for the games up to that time, so that someone else may take the old name later. */
export interface Rename {
  readonly from: string;
  readonly to: string;
  /** In milliseconds since 1970. */
  readonly until: number;
}
