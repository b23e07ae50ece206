// Where the players can be. Each place runs until they leave it, and returns the next one.

import type { Game } from '../core/game.ts';
import type { DeckLabel, ReadOptions } from '../decks/deck.ts';
import type { Player } from '../game/players.ts';
import type { GameOverrides, Round } from '../game/round.ts';
import type { Category, Setup, StoredSetup } from '../game/setup.ts';
import type { BoardSpec } from '../game/variants.ts';
import type { StoredGame } from '../saves/stored-games.ts';
import type { Topic } from './questions.ts';

export type Place =
  | { readonly name: 'home' }
  | { readonly name: 'set-up'; readonly request: GameRequest }
  | {
      readonly name: 'game';
      readonly setup: Setup;
      readonly overrides?: GameOverrides;
      readonly begun?: StoredGame;
    }
  | { readonly name: 'end'; readonly setup: Setup; readonly round: Round; readonly game: Game }
  | { readonly name: 'lesson'; readonly setup: Setup }
  | { readonly name: 'scores' }
  | { readonly name: 'settings' }
  | { readonly name: 'exit' };

/** What the players have asked for, which the set-up turns into a game. */
export type GameRequest =
  | QuestionsRequest
  | DeckRequest
  /** An entry of the home screen. Without a `setup`, it is filled in from last time. */
  | { readonly kind: 'menu'; readonly category: Category; readonly setup?: Setup }
  | LessonRequest
  | { readonly kind: 'same-again'; readonly past: StoredSetup }
  | { readonly kind: 'daily'; readonly players: readonly Player[] }
  | { readonly kind: 'resume'; readonly stored: StoredGame };

/** A set-up that lacks the answers on these topics. */
export interface QuestionsRequest {
  readonly kind: 'questions';
  readonly setup: Setup;
  readonly overrides?: GameOverrides;
  readonly topics: readonly Topic[];
}

/** The `deck` command. */
export interface DeckRequest {
  readonly kind: 'deck';
  /** A built-in deck's name, or a path. */
  readonly source: string;
  readonly answers: ReadOptions;
  readonly pairCount?: number;
  readonly table: Omit<Setup, keyof BoardSpec>;
  readonly topics: readonly Topic[];
}

/** The `learn` command, or the home screen's way to what is due. What it leaves open is asked. */
export interface LessonRequest {
  readonly kind: 'lesson';
  readonly players: readonly Player[];
  readonly deck?: DeckLabel | Pick<DeckRequest, 'source' | 'answers'>;
}

export const HOME: Place = { name: 'home' };
export const EXIT: Place = { name: 'exit' };

export const setUpFor = (request: GameRequest): Place => ({ name: 'set-up', request });
