import type { Deal } from '../core/dealing.ts';
import { seededRandom, shuffled } from '../core/random.ts';
import { pairsOf } from '../decks/deal.ts';
import { deckLabelOf } from '../decks/deck.ts';
import type { Player } from './players.ts';
import type { Round } from './round.ts';
import { type BoardTopic, dailyRecipe, dealOn, type Recipe, VARIANTS } from './variants.ts';

/** The entries of the home screen that lead to a set-up. */
export const CATEGORIES = ['pictures', 'letters', 'symbols', 'words', 'solo'] as const;
export type Category = (typeof CATEGORIES)[number];

/** All that it takes to start a game. Flags, questions, menus and preferences each make one. */
export interface Setup {
  readonly recipe: Recipe;
  readonly players: readonly Player[];
  readonly cheatSheet: boolean;
  /** The wish that the cards stay face up. `isFaceUp` says whether they do. */
  readonly faceUp?: boolean;
  readonly keepOrder?: boolean;
  readonly seed?: string;
  /** The entry of the home screen that led to it, if one did. */
  readonly category?: Category;
  /** The question that is asked again before each later game. */
  readonly asks?: BoardTopic;
  /** How often the first turn has been passed on. */
  readonly passes?: number;

  // The rest holds for one game only.
  /** The cards that `--deal` gave. */
  readonly deal?: Deal;
  /** Some chosen pairs of the recipe's deck, which are dealt in its place. */
  readonly selection?: Recipe;
  /** Whether this is the player's first attempt at today's daily board. */
  readonly isFirstAttempt?: boolean;
}

/** A bot knows no meanings, so it can't play face up. */
export function isFaceUp({ faceUp = false, players }: Pick<Setup, 'faceUp' | 'players'>): boolean {
  return faceUp && !players.some(({ bot }) => bot);
}

/** Each game has a seed of its own, so that nothing done in one game changes the next deal. */
export function roundFor(setup: Setup, gameNumber: number): Round {
  const { cheatSheet, keepOrder = false, asks } = setup;
  const faceUp = isFaceUp(setup);
  // A helping hand stands in for memory, and face up there is nothing to remember.
  const players = faceUp ? setup.players.map(({ name }) => ({ name })) : setup.players;
  const recipe = setup.selection ?? setup.recipe;
  const seed = `${setup.seed ?? freshSeed()}/${gameNumber}`;
  const first = (setup.passes ?? 0) % players.length;
  const inOrder = keepOrder || !VARIANTS[recipe.rules].shufflesPlayers;
  return {
    rules: recipe.rules,
    deck: 'deck' in recipe ? deckLabelOf(recipe.deck) : undefined,
    ...('day' in recipe && { day: recipe.day, practice: !setup.isFirstAttempt }),
    deal: setup.deal ?? dealOn(recipe, seed),
    pictures: 'deck' in recipe ? recipe.deck.pictures : undefined,
    players: inOrder
      ? [...players.slice(first), ...players.slice(0, first)]
      : shuffled(players, seededRandom(`${seed}/order`)),
    seed,
    seedGiven: setup.seed !== undefined,
    dealGiven: setup.deal !== undefined,
    cheatSheet: cheatSheet || faceUp,
    faceUp: faceUp || undefined,
    begunWith: { keepOrder, asks: asks, players: players.map(({ name }) => name) },
    elapsed: 0,
    flips: [],
  };
}

export function laterSetup(setup: Setup): Setup {
  return { ...setup, deal: undefined, selection: undefined, isFirstAttempt: undefined };
}

/** The run's seed and the game's number, which `roundFor` joined. */
export function seedParts({ seed }: Round): { runSeed: string; gameNumber: number } {
  const [, runSeed = seed, number = '0'] = /^(.*)\/(\d{1,9})$/s.exec(seed) ?? [];
  return { runSeed, gameNumber: Number(number) };
}

/**
 * For the games after a stored one: as it began if that is known, and otherwise as with no flags.
 * A deck's file may be gone, so the round's own cards make the deck.
 */
export function setupOf(round: Round): Setup {
  const { rules, cheatSheet, faceUp, begunWith } = round;
  const recipe = recipeUnder(round);
  if (!begunWith) return { recipe, players: round.players, cheatSheet, asks: VARIANTS[rules].firstQuestion };

  const place = ({ name }: Player): number => begunWith.players.indexOf(name);
  const players = round.players.toSorted((a, b) => place(a) - place(b));
  const seed = round.seedGiven ? seedParts(round).runSeed : undefined;
  return {
    recipe,
    players,
    cheatSheet,
    faceUp,
    keepOrder: begunWith.keepOrder,
    asks: begunWith.asks,
    seed,
  };
}

function recipeUnder({ rules, deal, deck, pictures, day = '' }: Round): Recipe {
  const shape = { columns: deal.columns, rows: deal.rows };
  if (rules === 'daily') return dailyRecipe(day);
  if (rules !== 'deck') return { rules, shape };
  const pairs = pairsOf(deal);
  return { rules, shape, deck: { name: 'deck', ...deck, pairs, pictures }, count: pairs.length };
}

export function freshSeed(): string {
  return [Math.random(), Math.random()].map((part) => part.toString(36).slice(2)).join('');
}
