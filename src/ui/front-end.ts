// What the places need from a front end, besides the turn loop's `Ui`. What one can do is in its type.

import type { Deck } from '../decks/deck.ts';
import type { Answer } from '../game/answers.ts';
import type { Ui } from '../game/play.ts';
import type { Result } from '../history/result.ts';
import type { Words } from './words/english.ts';

/** What the end of a game can lead to. */
export type Offer = 'again' | 'set-up' | 'home' | 'quit';

/** The specifications' dialogues do no more than this. They have no menus, and no way back from a question. */
export interface PlainFrontEnd extends Ui {
  readonly kind: 'plain';
  readonly words: Words;
  /** Asks until the answer is valid. Undefined, if the players go back a step. */
  ask<T>(question: Prompt<T>): Promise<T | undefined>;
  /** Says how a list was read, before the questions and the game. */
  introduce(deck: Deck): void;
  finish(result: Result, offers: readonly Offer[]): Promise<Offer>;
  /** Gives the terminal back. It is called however the run ends. */
  close(): Promise<void> | void;
}

export interface Prompt<T> {
  readonly prompt: string;
  read(text: string): Answer<T>;
}
