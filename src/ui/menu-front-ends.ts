// The front ends that have menus: the spoken one, and the full screen.

import type { Deck, Pair } from '../decks/deck.ts';
import type { Ui } from '../game/play.ts';
import type { PlayClock } from '../game/play-clock.ts';
import type { Round } from '../game/round.ts';
import type { CardStyle, Preferences } from '../history/preferences.ts';
import type { PlainFrontEnd } from './front-end.ts';
import type { Choice, Menus, Notice } from './menus.ts';
import type { Words } from './words/english.ts';
import type { Language } from './words/languages.ts';

export type FrontEnd = PlainFrontEnd | MenuFrontEnd;
export type MenuFrontEnd = SpokenFrontEnd | ScreenFrontEnd;

interface WithMenus extends Omit<PlainFrontEnd, 'kind'> {
  readonly menus: Menus;
  readonly teacher: Teacher;
}

export interface SpokenFrontEnd extends WithMenus {
  readonly kind: 'spoken';
}

export interface ScreenFrontEnd extends WithMenus {
  readonly kind: 'live';
  readonly language: Language;
  /** The ways in which this terminal can draw cards, best first, and the one that is in use. */
  readonly cardStyles: readonly CardStyle[];
  readonly cardStyle: CardStyle;
  chooseCardStyle(style: CardStyle): void;
  /** The Sound setting as a menu's row. With a deck, switching words on asks for its languages. */
  soundRow(deck?: Deck): Choice<() => Promise<undefined>>;
  /** Takes up the language of the preferences, or else of the system. */
  loadLanguage(): Promise<void>;
  /** Whether this round's pictures would be text cards, for lack of room in the window. */
  wouldLosePictures(round: Round): boolean;
  /** Waits for the work. If that takes long enough to look like a hang, the text is shown. */
  waitFor<T>(work: Promise<T>, text: string): Promise<T>;
  /** Runs long work with the terminal given back, so that Ctrl-C and Ctrl-Z reach it. */
  interruptibly<T>(work: () => T, isSlow: boolean): T;
}

/** A front end as it gives a lesson. */
export interface Teacher extends Ui {
  /** Shows new pairs with their sides together. False, if the learner leaves. */
  meet(pairs: readonly Pair[], deck: Deck): Promise<boolean>;
  /** Marks the end of a lesson. */
  celebrate(): void;
}

/** What the app lends to the full screen. */
export interface Services {
  readonly clock: PlayClock;
  readonly notices: { take(words: Words): Notice[]; tell(text: string): void };
  readonly preferences: {
    readonly current: Preferences;
    change(edit: (old: Preferences) => Preferences): void;
  };
}
