// What can happen to a screen, and what it can say back. Every event carries its time.

import type { BotPick } from '../../../bots/knowledge.ts';
import type { Position } from '../../../core/grid.ts';
import type { Outcome, View } from '../../../core/view.ts';
import type { Pair } from '../../../decks/deck.ts';
import type { Departure } from '../../../game/play.ts';
import type { Effort } from '../../../history/records.ts';
import type { Result } from '../../../history/result.ts';
import type { Size } from '../../../terminal/cells.ts';
import { latinKey } from '../../../text/keyboards.ts';
import type { Offer } from '../../front-end.ts';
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
  | { readonly kind: 'key'; readonly name: string; readonly isCharacter: boolean }
  | { readonly kind: 'click'; readonly cell?: number }
);

export interface Tick {
  readonly kind: 'tick';
  readonly at: number;
}

/** What the game loop asks of a screen, or tells it. */
export type Cue =
  | { readonly kind: 'start' }
  | { readonly kind: 'best'; readonly best: Effort }
  | { readonly kind: 'new-pairs'; readonly pairs: readonly Pair[] }
  | { readonly kind: 'result'; readonly result: Result }
  | { readonly kind: 'pick'; readonly view: View; readonly pointedAt?: number }
  | { readonly kind: 'watch'; readonly choice: BotPick; readonly view: View }
  | { readonly kind: 'show'; readonly outcome: Outcome; readonly view: View };

export type SceneEvent = Input | Tick | (Cue & { readonly at: number });
export type Event =
  SceneEvent | { readonly kind: 'window'; readonly size: Size; readonly theme: Theme; readonly at: number };

/** What a scene is told besides the event. */
export interface Moment {
  /** The latest time that any event has carried. */
  readonly now: number;
  /** Whether the cards are large ones, which move. */
  readonly animated: boolean;
  readonly words: Words;
}

export type Reply =
  | { readonly kind: 'done' | 'quit' | 'menu' | 'switch-cards' | Departure }
  | { readonly kind: 'pick'; readonly position: Position }
  | { readonly kind: 'next'; readonly next: Offer };

/** With a reply, the screen has done what was asked of it. */
export interface Step<Model> {
  readonly model: Model;
  readonly reply?: Reply;
}

export function isKey(event: Event, ...names: string[]): boolean {
  return event.kind === 'key' && names.includes(latinKey(event.name));
}

/** Enter, Space or a click. */
export function isPress(event: Event): boolean {
  return event.kind === 'click' || isKey(event, 'enter', ' ');
}
