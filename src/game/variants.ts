// All that differs from one kind of game to another.

import {
  DAILY_SHAPE,
  type Deal,
  dealDaily,
  dealLevel1,
  dealLevel2,
  dealSymbols,
  LEVEL_1_SIZE,
  LEVEL_2_SIZES,
} from '../core/dealing.ts';
import { cardCount, type Position, range, type Shape } from '../core/grid.ts';
import { MAX_SEATS, type Rules } from '../core/rules.ts';
import { type DeckBoard, dealDeck, deckBoards, nearestBoard } from '../decks/deal.ts';
import type { Deck, DeckLabel } from '../decks/deck.ts';

/** Where the specifications' questions about the board can start. */
export const BOARD_TOPICS = ['level', 'size', 'columns'] as const;
export type BoardTopic = (typeof BOARD_TOPICS)[number];

/** What a game is played on, before it is dealt. Its deck is open, unless it is only a label, as in what is stored. */
export interface BoardSpec<D extends DeckLabel = Deck> {
  readonly rules: Rules;
  readonly shape: Shape;
  readonly deck?: D;
  /** How many of the deck's pairs are dealt. */
  readonly count?: number;
  /** The daily board's date. */
  readonly day?: string;
}

interface Variant {
  /** The specification whose words it uses. */
  readonly dialogue: 'letters' | 'symbols';
  readonly seats: { readonly min: number; readonly max: number };
  readonly shufflesPlayers: boolean;
  /** The order in which a position is typed. */
  readonly axes: readonly [keyof Position, keyof Position];

  readonly firstQuestion?: BoardTopic;
  /** Whether there is nothing to set up, and no other deal. */
  readonly isFixed?: boolean;
  deal(board: BoardSpec, seed: string): Deal;
  /** The boards to offer beside this one, smallest first. */
  sizes(board: BoardSpec): BoardSpec[];
}

// biome-ignore format: one list
const RECTANGLES = [[2, 2], [3, 2], [4, 3], [4, 4], [5, 4], [6, 4], [6, 5], [6, 6], [8, 6], [8, 8], [10, 8], [10, 10], [12, 12], [14, 13]] as const;

const LETTERS = {
  dialogue: 'letters',
  seats: { min: 2, max: 4 },
  shufflesPlayers: true,
  axes: ['row', 'column'],
  firstQuestion: 'level',
  sizes: () =>
    range(LEVEL_2_SIZES.max + 1)
      .slice(LEVEL_2_SIZES.min)
      .map(level2Board),
} as const;

const SYMBOLS = {
  dialogue: 'symbols',
  seats: { min: 1, max: MAX_SEATS },
  shufflesPlayers: false,
  axes: ['column', 'row'],
} as const;

export const VARIANTS: Readonly<Record<Rules, Variant>> = {
  'level-1': {
    ...LETTERS,
    deal: (_, seed) => dealLevel1(seed),
  },
  'level-2': {
    ...LETTERS,
    deal: ({ shape }, seed) => dealLevel2(shape.rows, seed),
  },
  symbols: {
    ...SYMBOLS,
    deal: ({ shape }, seed) => dealSymbols(shape.columns, shape.rows, seed),
    firstQuestion: 'columns',
    sizes: () => RECTANGLES.map(([columns, rows]) => symbolsBoard(columns, rows)),
  },
  deck: {
    ...SYMBOLS,
    deal: (board, seed) => dealDeck(board as DeckBoard, seed),
    sizes: ({ deck }) => (deck ? deckBoards(deck) : []).map((board) => ({ rules: 'deck', ...board })),
  },
  daily: {
    ...SYMBOLS,
    seats: { min: 1, max: 1 },
    isFixed: true,
    deal: ({ day = '' }) => dealDaily(day),
    sizes: () => [],
  },
};

export const LEVEL_1_BOARD: BoardSpec = {
  rules: 'level-1',
  shape: { columns: LEVEL_1_SIZE, rows: LEVEL_1_SIZE },
};
export const level2Board = (size: number): BoardSpec => ({
  rules: 'level-2',
  shape: { columns: size, rows: size },
});
export const symbolsBoard = (columns: number, rows: number): BoardSpec => ({
  rules: 'symbols',
  shape: { columns, rows },
});

/** This many of the deck's pairs, or as many as it can deal. */
export const boardWith = (deck: Deck, pairs: number): BoardSpec => ({
  rules: 'deck',
  ...nearestBoard(deck, pairs),
});
export const dailyBoard = (day: string): BoardSpec => ({ rules: 'daily', shape: DAILY_SHAPE, day });

export const sizesLike = (board: BoardSpec): BoardSpec[] => VARIANTS[board.rules].sizes(board);

export const pairsOn = ({ count, shape }: BoardSpec<DeckLabel>): number => count ?? cardCount(shape) / 2;
