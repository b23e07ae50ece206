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
import { type Position, range, type Shape } from '../core/grid.ts';
import { MAX_SEATS, type Rules } from '../core/rules.ts';
import { type DeckRecipe, dealDeck, deckRecipes, nearestRecipe } from '../decks/deal.ts';
import type { Deck } from '../decks/deck.ts';

/** Where the specifications' questions about the board can start. */
export const BOARD_TOPICS = ['level', 'size', 'columns'] as const;
export type BoardTopic = (typeof BOARD_TOPICS)[number];

interface Recipes {
  'level-1': { readonly shape: Shape };
  'level-2': { readonly shape: Shape };
  symbols: { readonly shape: Shape };
  deck: DeckRecipe;
  daily: { readonly shape: Shape; readonly day: string };
}

/** What a game is played on, before it is dealt. */
export type Recipe<R extends Rules = Rules> = { [Each in R]: { readonly rules: Each } & Recipes[Each] }[R];

interface Variant<R extends Rules> {
  /** The specification whose words it uses. */
  readonly dialogue: 'letters' | 'symbols';
  readonly seats: { readonly min: number; readonly max: number };
  readonly shufflesPlayers: boolean;
  /** The order in which a position is typed. */
  readonly axes: readonly [keyof Position, keyof Position];

  /** Whether any face is one ASCII character. */
  readonly hasSimpleFaces: boolean;
  readonly firstQuestion?: BoardTopic;
  /** Whether there is nothing to set up, and no other deal. */
  readonly isFixed?: boolean;
  deal(recipe: Recipe<R>, seed: string): Deal;
  /** The boards to offer beside this one, smallest first. */
  sizes(recipe: Recipe<R>): Recipe[];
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
      .map(level2Recipe),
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
    sizes: () => RECTANGLES.map(([columns, rows]) => symbolsRecipe(columns, rows)),
  },
  deck: {
    ...SYMBOLS,
    hasSimpleFaces: false,
    deal: dealDeck,
    sizes: ({ deck }) => deckRecipes(deck).map((recipe) => ({ rules: 'deck', ...recipe })),
  },
  daily: {
    ...SYMBOLS,
    seats: { min: 1, max: 1 },
    isFixed: true,
    deal: ({ day }) => dealDaily(day),
    sizes: () => [],
  },
};

export const LEVEL_1_RECIPE: Recipe = {
  rules: 'level-1',
  shape: { columns: LEVEL_1_SIZE, rows: LEVEL_1_SIZE },
};
export const level2Recipe = (size: number): Recipe => ({
  rules: 'level-2',
  shape: { columns: size, rows: size },
});
export const symbolsRecipe = (columns: number, rows: number): Recipe => ({
  rules: 'symbols',
  shape: { columns, rows },
});

/** This many of the deck's pairs, or as many as it can deal. */
export const recipeOn = (deck: Deck, pairs: number): Recipe => ({
  rules: 'deck',
  ...nearestRecipe(deck, pairs),
});
export const dailyRecipe = (day: string): Recipe => ({ rules: 'daily', shape: DAILY_SHAPE, day });

export function dealOn<R extends Rules>(recipe: Recipe<R>, seed: string): Deal {
  return VARIANTS[recipe.rules].deal(recipe, seed);
}

export function sizesLike<R extends Rules>(recipe: Recipe<R>): Recipe[] {
  return VARIANTS[recipe.rules].sizes(recipe);
}
