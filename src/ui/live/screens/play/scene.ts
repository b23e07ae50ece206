import type { BotPick } from '../../../../bots/knowledge.ts';
import { type BoardView, type Flip, openFaces, type View, withCardsUp } from '../../../../core/view.ts';
import { faceIn, opensWithCheatSheet, partnerOf, type RoundInfo } from '../../../../game/round-info.ts';
import type { CardMark } from '../../cards/board-drawing.ts';
import type { News } from '../events.ts';
import type { Pager } from '../pager.ts';
import type { Controls } from './controls.ts';
import type { Motion } from './motion.ts';
import type { SoloProgress } from './solo.ts';

/** A phase with `until` ends by itself. */
export type Phase =
  /** Each Tab turns a page: from the board to the pairs side by side, and round again. */
  | {
      readonly name: 'cheat-sheet';
      readonly sheet: BoardView;
      readonly pager?: Pager;
      readonly until?: number;
    }
  | { readonly name: 'pick'; readonly pointedAt?: number; readonly until?: undefined }
  | {
      readonly name: 'bot';
      readonly choice: BotPick;
      readonly walk: readonly Footstep[];
      readonly isHurried?: boolean;
      readonly until: number;
    }
  | {
      readonly name: 'miss';
      readonly cards: readonly Flip[];
      readonly shownAt: number;
      readonly until?: number;
    }
  /** After a game's last pair, or a lesson's right answer. Any key ends it. */
  | { readonly name: 'pause'; readonly until: number };

interface Footstep {
  readonly cell: number;
  readonly at: number;
}

/** The time in which a typed position is passed over, because a Space has just flipped a card. */
export interface Slip {
  readonly until: number;
  readonly hasBegun?: boolean;
}

export interface PlayScene extends Controls {
  readonly kind: 'play';
  readonly info: RoundInfo;
  readonly view: View;
  readonly phase: Phase;
  /** In a game face up, all the cards. */
  readonly faceUp?: BoardView;
  /** The menu shows it again. That is for testing the two specified games, so a deck has none. */
  readonly cheatSheet?: BoardView;
  /** What just happened. It names no face that is turned back, so it can outlast a miss. */
  readonly news: News;
  /** The cells of the pair that was matched just now. */
  readonly fresh: readonly number[];
  /** The mover's matches in a row. */
  readonly run: number;
  /** When a character that is no part of a position is forgotten. */
  readonly strayUntil?: number;
  /** Whether the last pick was typed, so that a refusal may speak of rows and columns. */
  readonly wasTyped?: boolean;
  readonly slip?: Slip;
  readonly motion?: Motion;
  readonly solo: SoloProgress;
}

export function playScene(info: RoundInfo, view: View, news: News, sheet?: BoardView): PlayScene {
  const phase: Phase =
    sheet && !info.faceUp && opensWithCheatSheet(info) ? { name: 'cheat-sheet', sheet } : { name: 'pick' };
  return {
    kind: 'play',
    info,
    view,
    phase,
    faceUp: info.faceUp ? sheet : undefined,
    cheatSheet: info.faceUp || info.deck ? undefined : sheet,
    news: { ...news, isOpening: true },
    cursor: 0,
    typed: '',
    fresh: [],
    run: 0,
    solo: { turns: info.solo?.turns ?? 0 },
  };
}

/** The cards as the players see them now. */
export function shownBoard({ phase, view, faceUp }: PlayScene): BoardView {
  if (faceUp)
    return {
      ...view,
      cells: view.cells.map((cell, index) => (cell.state === 'down' && faceUp.cells[index]) || cell),
    };
  if (phase.name === 'cheat-sheet') return phase.sheet;
  return phase.name === 'miss' ? withCardsUp(view, ...phase.cards) : view;
}

/** The cells of a miss that a person must turn back, though the next turn is a bot's. Otherwise none. */
export function cardsHoldingUpBot({ phase, info, view }: PlayScene): number[] {
  const isWaiting = phase.name === 'miss' && phase.until === undefined && info.players[view.turn]?.bot;
  return isWaiting ? phase.cards.map(({ cell }) => cell) : [];
}

/** Whether this is another card of the side that a lesson asks from. It can't be meant as the answer. */
export function isOnAskedSide({ info, view, faceUp }: PlayScene, cell = -1): boolean {
  const [asked] = info.lesson ? openFaces(view) : [];
  const card = faceUp?.cells[cell];
  if (asked === undefined || !card || !('face' in card)) return false;
  if (view.cells[cell]?.state !== 'down') return false;
  // A pair of twins has both its cards on one side.
  return card.face !== partnerOf(asked, info) && faceIn(info, card.face).side === faceIn(info, asked).side;
}

/** After a wrong pick, the first card is marked together with its true mate. */
export function marksOf({ faceUp, phase, view, info }: PlayScene): CardMark[] {
  if (!faceUp) return [];
  const [first, second] = phase.name === 'miss' ? phase.cards : [];
  if (!first || !second)
    return view.cells.flatMap(({ state }, cell) => (state === 'open' ? { cell, kind: 'picked' } : []));

  const mate = faceUp.cells.findIndex(
    (card, cell) =>
      cell !== first.cell &&
      view.cells[cell]?.state === 'down' &&
      'face' in card &&
      card.face === partnerOf(first.face, info),
  );
  // A single letter has no mate.
  if (mate < 0) return [first, second].map(({ cell }) => ({ cell, kind: 'wrong' }));
  return [
    { cell: second.cell, kind: 'wrong' },
    { cell: first.cell, kind: 'mate' },
    { cell: mate, kind: 'mate' },
  ];
}
