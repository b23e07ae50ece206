// What the places need from a front end, besides the turn loop's `Ui`.

import type { Deck, Pair } from '../decks/deck.ts';
import type { Ui } from '../game/play.ts';
import type { PlayClock } from '../game/play-clock.ts';
import type { Round } from '../game/round.ts';
import type { CardStyle, Preferences } from '../history/preferences.ts';
import type { Result } from '../history/result.ts';
import type { Choice, Menus, Notice, Question } from './menus.ts';
import type { Words } from './words/english.ts';
import type { Language } from './words/languages.ts';

/** What the end of a game can lead to. */
export type Offer = 'again' | 'set-up' | 'home' | 'quit';

/** What only the full screen has. */
export interface FullScreen {
  readonly language: Language;
  /** The ways in which this terminal can draw cards, best first, and the one that is in use. */
  readonly cardStyles: readonly CardStyle[];
  readonly cardStyle: CardStyle;
  chooseCardStyle(style: CardStyle): void;
  /** The Sound setting as a menu's row. With a deck, switching words on asks for its languages. */
  soundRow(deck?: Deck): Choice<() => Promise<undefined>>;
  /** Plays the tune for an ending, if sound is on. */
  celebrate(): void;
  /** Takes up the language of the preferences, or else of the system. */
  loadLanguage(): Promise<void>;
  /** Whether this round's pictures would be text cards, for lack of room in the window. */
  wouldLosePictures(round: Round): boolean;
  /** For a wait that would otherwise look like a hang. */
  showWorking(text: string): void;
  /** Runs long work with the terminal given back, so that Ctrl-C and Ctrl-Z reach it. */
  interruptibly<T>(work: () => T, isSlow: boolean): T;
}

/** What the app lends to a front end. */
export interface Services {
  readonly clock: PlayClock;
  readonly notices: { take(words: Words): Notice[]; tell(text: string): void };
  readonly preferences: {
    readonly current: Preferences;
    change(edit: (old: Preferences) => Preferences): void;
  };
}

/** A front end as it gives a lesson. */
export interface Teacher extends Ui {
  /** Shows new pairs with their sides together. False, if the learner leaves. */
  meet(pairs: readonly Pair[], deck: Deck): Promise<boolean>;
}

export interface FrontEnd extends Ui {
  readonly words: Words;
  /** The plain dialogue has none, so it never reaches a place that needs them. */
  readonly menus?: Menus;
  readonly teacher?: Teacher;
  readonly screen?: FullScreen;
  /** Asks until the answer is valid. Undefined, if the players go back a step. */
  ask<T>(question: Question<T>): Promise<T | undefined>;
  finish(result: Result, offers: readonly Offer[]): Promise<Offer>;
  /** Says how a list was read, before the questions and the game. A front end with a preview needs none. */
  introduce?(deck: Deck): void;
  /** Gives the terminal back. It is called however the run ends. */
  close(): Promise<void> | void;
}
