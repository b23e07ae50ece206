// What the loop needs from a front end, and all that it tells one.

import type { BotPick } from '../bots/knowledge.ts';
import type { Position } from '../core/grid.ts';
import type { BoardView, Outcome, View } from '../core/view.ts';
import type { DeckRecipe } from '../decks/deal.ts';
import type { Pair } from '../decks/deck.ts';
import type { Effort } from '../history/records.ts';
import type { Result } from '../history/result.ts';
import type { Answer } from './answers.ts';
import type { Seating } from './seating.ts';

export interface Question<T> {
  readonly prompt: string;
  /** A dim line above the prompt, in the live front end only. */
  readonly hint?: string;
  read(text: string): Answer<T>;
}

/** The ways in which the end screen can change the set-up in one step. */
export const CHANGES = ['missed', 'bigger', 'smaller', 'harder', 'easier'] as const;
export type Change = (typeof CHANGES)[number];

/** What the end of a game can lead to. */
export type Offer = 'again' | Change | 'set-up' | 'home';

/** The ways to leave a game before its end, other than quitting. */
export type Departure = 'home' | 'new-deal';

/** A front end. Any method may throw a `Stop`, when the players end the run. */
export interface Ui {
  /** Asks until the answer is valid. Undefined, if the players go back a step. */
  ask<T>(question: Question<T>): Promise<T | undefined>;
  start(seating: Seating, view: View, cheatSheet?: BoardView): Promise<Departure | undefined>;
  /** The solo player's record, as soon as it is known. A front end without this shows no records. */
  showBest?(best: Effort): void;
  /** The pairs of this board that someone at the table has never seen, as soon as they are known. */
  showNew?(pairs: readonly Pair[]): void;
  /** `pointedAt` is the cell that a helping hand points out. */
  pick(view: View, pointedAt?: number): Promise<Position | Departure>;
  /** Shows a computer player making its pick. */
  watch(choice: BotPick, view: View): Promise<Departure | undefined>;
  show(outcome: Outcome, view: View): Promise<Departure | undefined>;
  /** `whole` is the same result with what the stored games add to it. A screen need not wait for that. */
  finish(result: Result, offers: readonly Offer[], whole: Promise<Result>): Promise<Offer | 'stop'>;
  /** Says how a list was read, before the questions and the game. A front end with a preview needs none. */
  introduce?(board: DeckRecipe): void;

  /** Gives the terminal back. It is called however the run ends. */
  close(): Promise<void> | void;
}
