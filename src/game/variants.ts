// All that differs from one kind of game to another.
import { type Deal, dealLevel1, dealLevel2, dealSymbols, LEVEL_1_SIZE } from '../core/dealing.ts';
import type { Position, Shape } from '../core/grid.ts';
import { MAX_SEATS, type Rules } from '../core/rules.ts';
import { type DeckBoard, dealDeck } from '../decks/deal.ts';

interface Boards {
  'level-1': { readonly shape: Shape };
  'level-2': { readonly shape: Shape };
  symbols: { readonly shape: Shape };
  deck: DeckBoard;
}

/** What a game is played on, before it is dealt. */
export type Board<R extends Rules = Rules> = { [Each in R]: { readonly rules: Each } & Boards[Each] }[R];

interface Variant<R extends Rules> {
  readonly title: string;
  /** The specification whose words it uses. */
  readonly dialogue: 'letters' | 'symbols';
  readonly seats: { readonly min: number; readonly max: number };
  readonly shufflesPlayers: boolean;
  /** The order in which a position is typed. */
  readonly axes: readonly [keyof Position, keyof Position];
  /** How its cards pair up, in a sentence. */
  readonly pairing: string;
  /** Whether any face is one ASCII character. */
  readonly hasSimpleFaces: boolean;
  deal(board: Board<R>, seed: string): Deal;
}

const LETTERS = {
  dialogue: 'letters',
  seats: { min: 2, max: 4 },
  shufflesPlayers: true,
  axes: ['row', 'column'],
  hasSimpleFaces: true,
} as const;

const SYMBOLS = {
  dialogue: 'symbols',
  seats: { min: 1, max: MAX_SEATS },
  shufflesPlayers: false,
  axes: ['column', 'row'],
  hasSimpleFaces: true,
} as const;

export const VARIANTS: { readonly [R in Rules]: Variant<R> } = {
  'level-1': {
    ...LETTERS,
    title: 'Letters, level 1',
    pairing: 'A letter is on two or four cards, and any two of them match.',
    deal: (_, seed) => dealLevel1(seed),
  },
  'level-2': {
    ...LETTERS,
    title: 'Letters, level 2',
    pairing: 'Half of all games hide two single letters, which end the game.',
    deal: ({ shape }, seed) => dealLevel2(shape.rows, seed),
  },
  symbols: {
    ...SYMBOLS,
    title: 'Symbols',
    pairing: 'Each symbol is on exactly two cards.',
    deal: ({ shape }, seed) => dealSymbols(shape.columns, shape.rows, seed),
  },
  deck: {
    ...SYMBOLS,
    title: 'Deck',
    pairing: 'Each card has one mate: its twin, or the other half of its pair.',
    hasSimpleFaces: false,
    deal: dealDeck,
  },
};

export const LEVEL_1_BOARD: Board = {
  rules: 'level-1',
  shape: { columns: LEVEL_1_SIZE, rows: LEVEL_1_SIZE },
};
export const level2Board = (size: number): Board => ({
  rules: 'level-2',
  shape: { columns: size, rows: size },
});
export const symbolsBoard = (columns: number, rows: number): Board => ({
  rules: 'symbols',
  shape: { columns, rows },
});

export function dealOn<R extends Rules>(board: Board<R>, seed: string): Deal {
  return VARIANTS[board.rules].deal(board, seed);
}
