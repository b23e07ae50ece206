// What the places need from a front end that has menus. The plain dialogue has none.
import { type Answer, isTooLong } from '../game/answers.ts';
import type { FrontEnd, Question } from './front-end.ts';
import type { Words } from './words/english.ts';

export interface Notice {
  readonly text: string;
  readonly isFault?: boolean;
}

export interface Choice<T> {
  readonly value: T;
  readonly name: string;
  /** A few more words, which stand beside the name. */
  readonly about?: string;
}

export interface Menu<T> {
  readonly message: string;
  readonly choices: readonly Choice<T>[];
  readonly selected?: T;
  /** Sentences that come before the menu. */
  readonly remarks?: readonly string[];
}

/** The home screen's answer: one of its entries, or a name for the letters game. */
export type HomeAnswer<Entry, T> = { readonly entry: Entry } | { readonly value: T };

/** An answer is undefined if the players go back a step. */
export interface Menus extends Pick<FrontEnd, 'ask'> {
  choose<T>(menu: Menu<T>): Promise<T | undefined>;
  /** Asks before something is lost. The answer is no unless the players choose yes. */
  confirm(message: string, remarks?: readonly string[]): Promise<boolean>;
  /** `entries` is called each time that they are shown, because they change as stored games are read. */
  askAtHome<Entry, T>(
    question: Question<T>,
    entries: () => readonly Choice<Entry>[],
  ): Promise<HomeAnswer<Entry, T>>;
}

/** When the players are asked how to read a list: `always`, only `if-unsure`, or `never`. */
export type Asking = 'always' | 'if-unsure' | 'never';

export function answerTo<T>(
  question: Pick<Question<T>, 'read'>,
  text: string,
  words: Words['questions'],
): Answer<T> {
  return isTooLong(text) ? { refusal: words.lineTooLong } : question.read(text);
}
