// A menu is a value. The full screen draws it as a scene, and the spoken front end reads it out.

import type { Shape } from '../core/grid.ts';
import type { Pair } from '../decks/deck.ts';
import { type Face, faceOf } from '../decks/faces.ts';
import type { Later } from '../game/later.ts';
import type { Avatar } from '../history/avatars.ts';
import type { ListProgress, Progress } from '../history/learning/progress.ts';
import type { CardStyle } from '../history/preferences.ts';
import type { Stats } from '../history/stats.ts';
import type { Prompt } from './front-end.ts';
import type { Words } from './words/english.ts';
import { LANGUAGE_CODES, LANGUAGES, type Language } from './words/languages.ts';

export interface Notice {
  readonly text: string;
  readonly isFault?: boolean;
}

/** What stands for a choice on its card. Where there is little room, only the first face is drawn. */
export type Icon = (
  | { readonly kind: 'faces'; readonly faces: readonly Face[]; readonly isFaded?: boolean }
  | { readonly kind: 'people'; readonly avatars: readonly Avatar[] }
  | { readonly kind: 'grid'; readonly shape: Shape }
) & {
  /** Players who are shown small beside it. */
  readonly beside?: readonly Avatar[];
};

export const iconOf = (...faces: string[]): Icon => ({
  kind: 'faces',
  faces: faces.map((text) => faceOf(text)),
});

/** From top to bottom. */
export const HOME_ROWS = ['waiting', 'tiles', 'small'] as const;
type HomeRow = (typeof HOME_ROWS)[number];

export interface Choice<T> {
  readonly value: T;
  readonly name: string;
  /** A few more words about it. */
  readonly about?: string;
  /** For a setting, what it is now. Unlike `about`, it is always in sight. */
  readonly state?: string;
  /** A menu is drawn as cards only if every choice has one. */
  readonly icon?: Icon;
  /** For a menu's first choice, if it is the one thing to do there. It is drawn large. */
  readonly isMain?: boolean;
  /** On the home screen, the row that it lies in. */
  readonly row?: HomeRow;
}

/** What a menu shows above its choices. */
export type Panel =
  | { readonly kind: 'text'; readonly text: string; readonly isFault?: boolean }
  /** With the `faces` of one pair, it is shown as two cards where there is room. */
  | { readonly kind: 'pairs'; readonly pairs: readonly Pair[]; readonly faces?: readonly Face[] }
  /** The answers that have been given on the way to a game. */
  | { readonly kind: 'answers'; readonly answers: readonly string[] }
  /** The pair that was saved just now. Only by ear is it told, because the screen shows it in the list. */
  | { readonly kind: 'saved'; readonly pair: Pair }
  | { readonly kind: 'progress'; readonly people: readonly Progress[] }
  | {
      readonly kind: 'scores';
      readonly stats: Stats;
      readonly learning: readonly ListProgress[];
      readonly faults: readonly string[];
    };

export const remark = (text: string, isFault?: boolean): Panel => ({ kind: 'text', text, isFault });

/** By ear, what `help` tells of. */
export type HelpTopic = 'game' | 'lesson' | 'editor';

export interface Question<T> extends Prompt<T> {
  readonly helpTopic?: HelpTopic;
  /** A dim line under the prompt, on the full screen only. */
  readonly hint?: string;
  /** What the full screen shows above the prompt. */
  readonly panels?: readonly Panel[];
  /** Answers that the full screen offers to a click. */
  readonly suggestions?: readonly Choice<T>[];
  /** The value of the suggestion that Enter takes. Without one, Enter answers with an empty line. */
  readonly usualValue?: T;
  /** What the line holds at first. */
  readonly draft?: string;
  /** Whether a refused line stays to be mended, because it took long to type. */
  readonly keepsRefused?: boolean;
  /** Whether a paste's next line may answer what follows, as names and moves do. Otherwise the rest is dropped. */
  readonly letsPasteRunOn?: boolean;
  /**
   * For a question that is answered line after line: takes all the lines that have come, as one answer. At a
   * terminal, `read` then gets an empty line only if it stands alone, because a paste may hold some.
   */
  readonly readLines?: (lines: readonly string[]) => T;
  /** Takes a marked paste of several lines, with what had been typed before it. Without this, a paste is keys. */
  readonly readPaste?: (text: string, typed: string) => T;
  /** Gets what is still on the line when the players choose something else, or go back. */
  readonly keepUnfinished?: (text: string) => void;
  /** What Tab makes of the text: a longer one, or the same with a tab in it. Without this, Tab types a space. */
  readonly tab?: 'is-text' | ((text: string) => string);
}

export interface Menu<T> extends Later<Menu<T>> {
  /** For a menu that leads to others. Going back to it then selects the choice that was taken. */
  readonly id?: string;
  readonly title: string;
  /** A `yes-or-no` menu takes no digits, so that a position which is typed by mistake can't answer it. */
  readonly kind?: 'home' | 'yes-or-no';
  readonly choices: readonly Choice<T>[];
  /** The value of the choice to start on. Without one, that is the first. */
  readonly initialValue?: T;
  /** Whether no choice is selected at first, so that Enter ends the typed line. */
  readonly startsOnLine?: boolean;
  readonly panels?: readonly Panel[];
  readonly helpTopic?: HelpTopic;
  /** A question that can be answered in place of choosing. */
  readonly typing?: Question<T>;
}

/** An answer is undefined if the players go back a step. */
export interface Menus {
  ask<T>(question: Question<T>): Promise<T | undefined>;
  choose<T>(menu: Menu<T>): Promise<T | undefined>;
  /** Asks before something is lost. It starts on no. */
  confirm(title: string, remarks?: readonly string[]): Promise<boolean | undefined>;
}

const CARD_STYLE_ICONS = { pixels: '🔍', blocks: '🧱', text: '🔤' };

/** Settings and the Esc menu both offer these. */
export function cardStyleChoices(styles: readonly CardStyle[], words: Words): Choice<CardStyle>[] {
  return styles.map((value) => ({
    value,
    ...words.cardStyles[value],
    icon: iconOf(CARD_STYLE_ICONS[value]),
  }));
}

export function languageChoices(): Choice<Language>[] {
  return LANGUAGE_CODES.map((value) => ({
    value,
    name: LANGUAGES[value].name,
    icon: iconOf(value.toUpperCase()),
  }));
}

export const yesOrNo = ({ yes, no }: Words): Choice<boolean>[] => [
  { value: false, name: no, icon: iconOf('❌') },
  { value: true, name: yes, icon: iconOf('✅') },
];
