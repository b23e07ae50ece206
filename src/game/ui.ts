// What the loop needs from a front end, and all that it tells one.

import type { Choice } from '../bots/knowledge.ts';
import type { Position } from '../core/grid.ts';
import type { Review } from '../core/review.ts';
import type { Rules } from '../core/rules.ts';
import type { BoardView, Outcome, View } from '../core/view.ts';
import type { DeckBoard } from '../decks/deal.ts';
import type { Answer } from './answers.ts';
import type { PlayedPair } from './missed.ts';
import type { Player } from './players.ts';

export interface Question<T> {
  readonly prompt: string;
  /** A dim line above the prompt, in the live front end only. */
  readonly hint?: string;
  read(text: string): Answer<T>;
}

/** What a screen may know of a round. */
export interface Seating {
  readonly rules: Rules;
  readonly deckName?: string;
  readonly players: readonly Player[];
  /** What a card must have room for. It is sorted, so it says nothing of where a face lies. */
  readonly faces: readonly string[];
  /** Those of them that are the second side of a pair of unlike faces, also sorted. */
  readonly backs: readonly string[];
  readonly resumed: boolean;
}

export interface Result {
  readonly view: View;
  /** Each seat's wins in this run. A tie is a win for all who share it. */
  readonly wins: readonly number[];
  readonly reviews: readonly Review[];
  /** For a solo game, the turns to expect with a perfect memory. */
  readonly par?: number;
  /** For a game of words or sums. */
  readonly pairs: readonly PlayedPair[];
  /** Those that can be had. */
  readonly changes: readonly Change[];
}

/** The ways to change the set-up in one step. */
export const CHANGES = ['missed', 'bigger', 'smaller', 'harder', 'easier'] as const;
export type Change = (typeof CHANGES)[number];

/** What the players want after a game. */
export type Next = 'again' | 'stop' | 'new-deal' | 'set-up' | 'home' | Change;

/** Thrown by a front end when the players leave a game for another, or for the home screen. */
export class Leave extends Error {
  readonly next: 'new-deal' | 'home';

  constructor(next: 'new-deal' | 'home') {
    super(next);
    this.next = next;
  }
}

/** A front end. Any method may throw a `Stop`, when the players end the run. */
export interface Ui {
  /** Comes before all else that is said. */
  greet(): void;
  /** Asks until the answer is valid. Undefined, if the players go back a step. */
  ask<T>(question: Question<T>): Promise<T | undefined>;
  start(seating: Seating, view: View, cheatSheet?: BoardView): Promise<void>;
  pick(view: View): Promise<Position>;
  /** Shows a computer player making its pick. */
  watch(choice: Choice, view: View): Promise<void>;
  show(outcome: Outcome, view: View): Promise<void>;
  finish(result: Result): Promise<Next>;
  /** Says how a list was read, before the questions and the game that follow. */
  introduce(board: DeckBoard): void;
  /** Reports a fault that does not stop the game. */
  warn(message: string): void;
  /** Gives the terminal back. It is called however the run ends. */
  close(): void;
}
