// Where the players can be. Each place runs until they leave it, and returns the next one.

import type { Game } from '../core/game.ts';
import type { DeckLabel, ReadOptions } from '../decks/deck.ts';
import type { Player } from '../game/players.ts';
import type { GameOverrides, Round } from '../game/round.ts';
import { type Category, isLesson, type Setup, type StoredSetup } from '../game/setup.ts';
import type { BoardSpec } from '../game/variants.ts';
import type { StoredGame } from '../saves/stored-games.ts';
import type { Topic } from './questions.ts';

export type Place =
  // The way through a game.
  | QuestionsPlace
  | DeckPlace
  | { readonly kind: 'daily'; readonly players: readonly Player[] }
  | { readonly kind: 'resume'; readonly stored: StoredGame }
  | GamePlace
  | EndPlace
  | { readonly kind: 'exit' }
  // The places that need menus.
  | { readonly kind: 'home' | 'scores' | 'settings' }
  /** An entry of the home screen. Without a `setup`, it is filled in from last time. */
  | { readonly kind: 'set-up'; readonly category: Category; readonly setup?: Setup }
  | { readonly kind: 'same-again'; readonly past: StoredSetup }
  | LessonSetupPlace
  | { readonly kind: 'lesson'; readonly setup: Setup };

/** A set-up that lacks the answers on these topics. */
export interface QuestionsPlace {
  readonly kind: 'questions';
  readonly setup: Setup;
  readonly overrides?: GameOverrides;
  readonly topics: readonly Topic[];
  /** Whether the set-up is that of the last game, so that its answers can be offered again. */
  readonly isPlayAgain?: boolean;
}

/** A deck as the command line names it. */
export interface NamedDeck {
  /** A built-in deck's name, or a path. */
  readonly source: string;
  readonly options: ReadOptions;
  readonly pairCount?: number;
}

/** The `deck` command. */
export interface DeckPlace {
  readonly kind: 'deck';
  readonly deck: NamedDeck;
  readonly setup: Omit<Setup, keyof BoardSpec>;
  readonly topics: readonly Topic[];
}

export interface GamePlace {
  readonly kind: 'game';
  readonly setup: Setup;
  readonly overrides?: GameOverrides;
  readonly begun?: StoredGame;
}

export interface EndPlace {
  readonly kind: 'end';
  readonly setup: Setup;
  readonly round: Round;
  readonly game: Game;
}

/** The `learn` command, or the home screen's way to what is due. What it leaves open is asked. */
export interface LessonSetupPlace {
  readonly kind: 'lesson-set-up';
  readonly players: readonly Player[];
  readonly deck?: DeckLabel | NamedDeck;
}

/** A deck or a board that has been opened. If the players chose Play on the way, its game is next. */
export interface Opened<T> {
  readonly value: T;
  readonly next: 'game' | 'set-up';
}

export const HOME: Place = { kind: 'home' };
export const EXIT: Place = { kind: 'exit' };

/** Where a finished set-up leads. */
export function placeFor(setup: Setup, overrides?: GameOverrides): Place {
  return isLesson(setup) ? { kind: 'lesson', setup } : { kind: 'game', setup, overrides };
}
