// What can happen to a screen, and what it can say back. Every event carries its time.

import type { BotPick } from '../../../bots/knowledge.ts';
import type { Position } from '../../../core/grid.ts';
import type { Outcome, View } from '../../../core/view.ts';
import type { Later } from '../../../game/later.ts';
import type { GameExit } from '../../../game/play.ts';
import type { CellBuffer, Size } from '../../../terminal/cells.ts';
import type { Paste } from '../../../terminal/pastes.ts';
import type { Offer } from '../../front-end.ts';
import type { Notice } from '../../menus.ts';
import type { Words } from '../../words/english.ts';
import type { Theme } from '../theme.ts';

export interface News {
  readonly text: string;
  /** A seat's colour, or that of a fault. */
  readonly tone?: number | 'bad';
  /** Whether nothing has happened yet. */
  readonly isOpening?: boolean;
}

export type Input = { readonly at: number } & (
  | {
      readonly kind: 'key';
      readonly name: string;
      readonly isCharacter: boolean;
      /** Whether it was pressed by a click on its hint. */
      readonly isClicked?: boolean;
      readonly isPasted?: boolean;
      /** For a Space: the character that has arrived behind it already, as in a paste. */
      readonly nextCharacter?: string;
    }
  /** The cell of a card, or the place of a choice. */
  | { readonly kind: 'click'; readonly cell?: number }
);

export interface Tick {
  readonly kind: 'tick';
  readonly at: number;
}

/** A press that has been muted, because it only goes on with someone's tapping. */
interface Tap {
  readonly kind: 'tap';
  readonly at: number;
}

/** What the game loop asks of a screen. */
export type Cue =
  | { readonly kind: 'start' }
  | { readonly kind: 'pick'; readonly view: View; readonly pointedAt?: number }
  | { readonly kind: 'watch'; readonly choice: BotPick; readonly view: View }
  | { readonly kind: 'show'; readonly outcome: Outcome; readonly view: View };

export type SceneEvent = Input | Tick | Tap | (Cue & { readonly at: number });

/** What every screen is drawn for. */
export interface Window {
  readonly size: Size;
  readonly theme: Theme;
}

export type ScreenEvent =
  | Input
  | Tick
  | Tap
  | (Paste & { readonly at: number })
  | ({ readonly kind: 'window'; readonly at: number } & Window)
  | { readonly kind: 'notices'; readonly notices: readonly Notice[]; readonly at: number };

/** Gives the fuller value if the stored games have been read for it, and otherwise the same one. */
export type IfReady = <T extends Later<T>>(value: T) => T;

/** What a scene is told besides the event. */
export interface SceneContext {
  /** The latest time that any event has carried. */
  readonly now: number;
  /** Whether the cards are large ones, which move. */
  readonly animated: boolean;
  readonly words: Words;
}

export type Reply =
  | { readonly kind: 'done' | 'quit' | 'menu' | GameExit }
  | { readonly kind: 'pick'; readonly position: Position }
  | { readonly kind: 'next'; readonly next: Offer };

export interface Step<Model, Answer = Reply> {
  readonly model: Model;
  /** With a reply, the screen has done what was asked of it. */
  readonly reply?: Answer;
  /** The presses that must not count for a moment. */
  readonly mute?: Mute;
  /** Whether the input is meant for what comes after the reply, and must be sent again. */
  readonly isUnused?: boolean;
}

/** A screen is pure. The runtime feeds it events, and paints what it draws. */
export interface Screen<Model extends Window, Answer> {
  update(model: Model, event: ScreenEvent): Step<Model, Answer>;
  /** The model with what the stored games have added to it by now. */
  refresh(model: Model, ifReady: IfReady): Model;
  view(model: Model): CellBuffer;
  /** When the next tick is wanted, if ever. */
  wakesAt?(model: Model): number | undefined;
  /** Whether the game can't be seen, so that its clock stands still. */
  isCovered?(model: Model): boolean;
  /** Whether Enter would end a line of text. Two lines may follow each other at once, as in a paste. */
  takesLines?(model: Model): boolean;
  /** Whether it gets this paste as one event, to read or to refuse. Otherwise it gets the keys that would type it. */
  takesPasteWhole?(model: Model, text: string): boolean;
  /** Whether an Esc with this key right behind it is one key, which does nothing. Otherwise they are two. */
  ignoresAlt?(model: Model, key: string): boolean;
  /** Whether something has been typed, so that Ctrl-D does not end the input. */
  hasText?(model: Model): boolean;
}

/** A screen's request that presses don't count for a moment. */
export interface Mute {
  /** The `same` one as the last, or `all`. `taps` are Enter and Space alike, or clicks on the same card. */
  readonly presses: 'same' | 'taps' | 'all';
  readonly milliseconds?: number;
  /** Whether each press that is muted starts the moment again. */
  readonly isRenewed?: boolean;
}
