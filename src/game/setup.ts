import { PICTURE_DECKS } from '../decks/built-in.ts';
import { type Deck, type DeckLabel, deckLabelOf } from '../decks/deck.ts';
import type { Player } from './players.ts';
import { type BoardSpec, type BoardTopic, VARIANTS } from './variants.ts';

/** The entries of the home screen that lead to a set-up. */
export const CATEGORIES = ['pictures', 'letters', 'symbols', 'words', 'learn', 'solo'] as const;
export type Category = (typeof CATEGORIES)[number];

/** All that it takes to start a game. Options and menus make one, and preferences and stored games keep it. */
export interface Setup<D extends DeckLabel = Deck> extends BoardSpec<D> {
  /** In the order given, which need not be the turn order. */
  readonly players: readonly Player[];
  readonly cheatSheet: boolean;
  /** Whether the players asked for the cards to stay face up. `isFaceUp` says whether they do. */
  readonly faceUp?: boolean;
  readonly keepOrder?: boolean;
  /** The seed of the whole run, if one was given. */
  readonly seed?: string;
  /** The entry of the home screen that led to it, if one did. */
  readonly category?: Category;
  /** The question that is asked again before each later game. */
  readonly topicToAskAgain?: BoardTopic;
  /** How often the first turn has moved on to the next player, as it does at each Play again. */
  readonly firstTurnMoves?: number;
}

/** A set-up whose deck is named, and not open. */
export type StoredSetup = Setup<DeckLabel>;

export function storable(setup: StoredSetup): StoredSetup {
  return { ...setup, deck: setup.deck && deckLabelOf(setup.deck) };
}

export function withBoard(
  setup: Omit<Setup, keyof BoardSpec>,
  { rules, shape, deck, count, day }: BoardSpec,
): Setup {
  return { ...setup, rules, shape, deck, count, day };
}

/** A bot knows no meanings, so it can't play face up. */
export function isFaceUp({ faceUp = false, players }: Pick<Setup, 'faceUp' | 'players'>): boolean {
  return faceUp && !players.some(({ bot }) => bot);
}

/** A game that was begun by a command belongs to the entry that offers its cards. */
export function categoryOf({ category, rules, deck }: StoredSetup): Category {
  if (category) return category;
  if (!deck) return VARIANTS[rules].dialogue;
  return deck.file?.isFolder || PICTURE_DECKS.includes(deck.id ?? '') ? 'pictures' : 'words';
}

export const isLesson = ({ category }: Pick<Setup, 'category'>): boolean => category === 'learn';

/** Whether this entry of the home screen seats one person alone. */
export const isForOne = (category?: Category): boolean => category === 'solo' || category === 'learn';
