// Settings, and what the home screen remembers. Only games that are begun from its list take their set-up from here.

import { type DeckFile, readingKey, type SideLanguages } from '../decks/deck.ts';
import { areAllBots, isSolo, type Player } from '../game/players.ts';
import { categoryOf, isForOne, type StoredSetup, storable } from '../game/setup.ts';
import type { Appearance } from './avatars.ts';

const RECENT_LISTS = 20;

/** Best first. */
export const CARD_STYLES = ['pixels', 'blocks', 'text'] as const;
export type CardStyle = (typeof CARD_STYLES)[number];

export const SOUND_SETTINGS = ['off', 'effects', 'words'] as const;
export type SoundSetting = (typeof SOUND_SETTINGS)[number];

export interface Preferences {
  readonly textCards: boolean;
  /** Whether pictures are drawn in blocks even on a terminal that claims to draw pixels. */
  readonly blocks?: boolean;
  /** A code such as `es`. Without one, the language is the system's. */
  readonly language?: string;
  readonly noMotion?: boolean;
  readonly noClock?: boolean;
  readonly sound?: SoundSetting;
  /** What the players said each side of a list is in, by `readingKey`. An empty code keeps a side silent. */
  readonly sideLanguages?: Readonly<Record<string, SideLanguages>>;
  readonly cheatSheet: boolean;
  /** In the order in which they first played. */
  readonly people: readonly Person[];
  /** Oldest first. */
  readonly renames?: readonly OldRename[];
  /** Who last played alone, in any game. */
  readonly lastAlone?: Player;
  /** Latest first. Each category keeps its latest set-up for each kind of table. */
  readonly setups: readonly StoredSetup[];
  /** Latest first. */
  readonly lists: readonly DeckFile[];
  /** The ids of those who get a helping hand. Older files have names here, and the key of a name is its id. */
  readonly helped: readonly string[];
}

export const NO_PREFERENCES: Preferences = {
  textCards: false,
  cheatSheet: true,
  people: [],
  setups: [],
  lists: [],
  helped: [],
};

export const cardStyleIn = ({ textCards, blocks }: Preferences): CardStyle =>
  textCards ? 'text' : blocks ? 'blocks' : 'pixels';

/** If the style is this terminal's best, no limit is stored, so another terminal can still use pixels. */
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

export function withLastAlone(preferences: Preferences, setup: StoredSetup): Preferences {
  const [player] = setup.players;
  return player && isSolo(setup)
    ? { ...preferences, lastAlone: { name: player.name, id: player.id } }
    : preferences;
}

function kindOfTable(setup: StoredSetup): 'alone' | 'only bots' | 'company' {
  if (isSolo(setup)) return 'alone';
  return areAllBots(setup.players) ? 'only bots' : 'company';
}

/** Remembers a set-up without its seed and its question, because the next game from the home screen has neither. */
export function withSetup(preferences: Preferences, setup: StoredSetup): Preferences {
  if (setup.day) return preferences;
  const category = categoryOf(setup);
  const players = setup.players.map(({ helped: _, ...player }) => player);
  const latest = {
    ...storable(setup),
    players,
    category,
    seed: undefined,
    topicToAskAgain: undefined,
    firstTurnMoves: undefined,
  };
  const others = preferences.setups.filter(
    (past) => past.category !== category || kindOfTable(past) !== kindOfTable(latest),
  );
  return { ...preferences, setups: [latest, ...others] };
}

export function withList(preferences: Preferences, file: DeckFile): Preferences {
  const others = preferences.lists.filter(({ path }) => path !== file.path);
  return { ...preferences, lists: [file, ...others].slice(0, RECENT_LISTS) };
}

/** A rename from before games stored ids. It holds for the games up to its time. */
export interface OldRename {
  readonly from: string;
  readonly to: string;
  /** In milliseconds since 1970. */
  readonly until: number;
}

export interface Person extends Appearance {
  /** The key of the name under which they first played. It never changes. */
  readonly id: string;
  /** The ids of those who turned out to be this person. */
  readonly otherIds?: readonly string[];
  readonly name: string;
  readonly isRemoved?: boolean;
}

/** Switches the cheat sheet, for Same again too. A solo game keeps its own, because one would rule out a record. */
export function withCheatSheet(preferences: Preferences, cheatSheet: boolean): Preferences {
  const setups = preferences.setups.map((past) => (isForOne(past.category) ? past : { ...past, cheatSheet }));
  return { ...preferences, cheatSheet, setups };
}

/** Notes which languages the sides of a list are in. */
export function withSideLanguages(
  preferences: Preferences,
  file: DeckFile,
  sides: SideLanguages = {},
): Preferences {
  const { sideLanguages } = preferences;
  const key = readingKey(file);
  return {
    ...preferences,
    sideLanguages: { ...sideLanguages, [key]: { ...sideLanguages?.[key], ...sides } },
  };
}
