// What the places need from a front end, besides the turn loop's `Ui`.

import type { Deck, Pair } from '../decks/deck.ts';
import type { Answer } from '../game/answers.ts';
import type { Change } from '../game/changes.ts';
import type { Ui } from '../game/play.ts';
import type { Effort } from '../history/records.ts';
import type { Result } from '../history/result.ts';

export interface Question<T> {
  readonly prompt: string;
  /** A dim line beside the prompt, on the full screen only. */
  readonly hint?: string;
  read(text: string): Answer<T>;
}

/** What the end of a game can lead to. */
export type Offer = 'again' | Change | 'set-up' | 'home';

export interface FrontEnd extends Ui {
  /** Asks until the answer is valid. Undefined, if the players go back a step. */
  ask<T>(question: Question<T>): Promise<T | undefined>;
  /** The solo player's record, as soon as it is known. A front end without this shows no records. */
  showBest?(best: Effort): void;
  /** The pairs of this board that someone at the table has never seen, as soon as they are known. */
  showNew?(pairs: readonly Pair[]): void;
  /** `whole` is the same result with what the stored games add to it. A screen need not wait for that. */
  finish(result: Result, offers: readonly Offer[], whole: Promise<Result>): Promise<Offer | 'stop'>;
  /** Says how a list was read, before the questions and the game. A front end with a preview needs none. */
  introduce?(deck: Deck): void;
  /** Gives the terminal back. It is called however the run ends. */
  close(): Promise<void> | void;
}
