import { parFor } from '../bots/solver.ts';
import type { Deal } from '../core/dealing.ts';
import { Game } from '../core/game.ts';
import { positionOf } from '../core/grid.ts';
import { seededRandom, shuffled } from '../core/random.ts';
import { pairsOf } from '../decks/deal.ts';
import { hasTwoSides, type Pair } from '../decks/deck.ts';
import { dayOf, learnerDayOf } from './dates.ts';
import type { Player } from './players.ts';
import { isFaceUp, type Setup, type StoredSetup, storable } from './setup.ts';
import { type BoardSpec, VARIANTS } from './variants.ts';

/** One game, new or begun. Scores, reviews and the computer players' picks all follow from it. */
export interface Round {
  readonly setup: StoredSetup;
  readonly deal: Deal;
  /** For the faces that are files of pictures, their paths. */
  readonly pictures?: ReadonlyMap<string, string>;
  /** The set-up's players, in turn order. */
  readonly players: readonly Player[];
  /** This game's own seed. The computer players draw on it. */
  readonly seed: string;
  /** Whether `--deal` gave the cards, so that the players may have known them. */
  readonly dealGiven?: boolean;
  /** Whether this is a later attempt at a daily board. */
  readonly practice?: boolean;
  /** Milliseconds of play since the first flip. Format version 1 lacks it. */
  readonly elapsed?: number;
  /** The cells turned up so far. */
  readonly flips: readonly number[];
  /** When its flips were made, if its pairs have two sides. Oldest first. */
  readonly periods?: readonly PlayPeriod[];
}

/** Flips that were made in one go and on one day. */
export interface PlayPeriod {
  readonly flipsBefore: number;
  /** By the players' own calendar, which the time alone can't tell once they have travelled. */
  readonly day: string;
  readonly time: Date;
}

export const periodAt = (time: Date, flipsBefore = 0): PlayPeriod => ({
  flipsBefore,
  day: dayOf(time),
  time,
});

/** In another time zone, the hour at which a period began is not known, so its calendar day stands. */
export const learnerDayIn = ({ day, time }: PlayPeriod): string =>
  dayOf(time) === day ? learnerDayOf(time) : day;

/** The round's periods, once a flip has been made `now`. A run's first flip starts one, and so do midnight and four. */
export function periodsWithFlip(
  { periods = [], flips }: Round,
  isFirstOfRun: boolean,
  now: Date,
): readonly PlayPeriod[] {
  const period = periodAt(now, flips.length);
  const last = periods.at(-1);
  const isSameDay = period.day === last?.day && learnerDayIn(period) === learnerDayIn(last);
  return isFirstOfRun || !isSameDay ? [...periods, period] : periods;
}

/** What holds for one game only, and so is no part of a set-up. */
export interface GameOverrides {
  /** The cards that `--deal` gave. */
  readonly deal?: Deal;
  /** Some chosen pairs of the set-up's deck, which are dealt in its place. */
  readonly selection?: BoardSpec;
  /** Whether this is the player's first attempt at today's daily board. */
  readonly isFirstAttempt?: boolean;
}

/** Each game has a seed of its own, so that nothing done in one game changes the next deal. */
export function roundFor(setup: Setup, gameNumber: number, overrides: GameOverrides = {}): Round {
  const { rules, players, keepOrder, firstTurnMoves = 0 } = setup;
  const seed = `${setup.seed ?? freshSeed()}/${gameNumber}`;
  const first = firstTurnMoves % players.length;
  return {
    setup: storable(setup),
    deal: overrides.deal ?? VARIANTS[rules].deal(overrides.selection ?? setup, seed),
    pictures: setup.deck?.pictures,
    players:
      keepOrder || !VARIANTS[rules].shufflesPlayers
        ? [...players.slice(first), ...players.slice(0, first)]
        : shuffled(players, seededRandom(`${seed}/order`)),
    seed,
    dealGiven: overrides.deal !== undefined,
    practice: setup.day ? !overrides.isFirstAttempt : undefined,
    elapsed: 0,
    flips: [],
  };
}

/** The run's seed and the game's number, which `roundFor` joined. */
export function seedParts(seed: string): { runSeed: string; gameNumber: number } {
  const [, runSeed = seed, number = '0'] = /^(.*)\/(\d{1,9})$/s.exec(seed) ?? [];
  return { runSeed, gameNumber: Number(number) };
}

export function freshSeed(): string {
  return [Math.random(), Math.random()].map((part) => part.toString(36).slice(2)).join('');
}

/** The set-up for the games after this one. Its deck's file may be gone, so the round's own cards make the deck. */
export function setupOf({ setup, deal, pictures }: Round): Setup {
  if (setup.rules !== 'deck') return { ...setup, deck: undefined };
  const pairs = pairsOf(deal);
  const shape = { columns: deal.columns, rows: deal.rows };
  return { ...setup, shape, deck: { name: 'deck', ...setup.deck, pairs, pictures }, count: pairs.length };
}

/** A round as it was stored. */
export interface PlayedRound {
  readonly round: Round;
  /** Replayed up to its last flip. */
  readonly game: Game;
  /** When it was last played. */
  readonly time: Date;
}

export function replay({ deal, players, flips }: Round): Game {
  const game = new Game(deal, players.length);
  flips.forEach((cell, index) => {
    if (game.flip(positionOf(deal, cell)).kind === 'refused')
      throw new Error(`its flip ${index + 1} is impossible`);
  });
  return game;
}

/** The turns that a perfect player can expect. Face up, that is one for each pair. */
export function parOf({ deal, setup }: Round): number {
  const pairs = deal.cards.length / 2;
  return isFaceUp(setup) ? pairs : parFor(pairs);
}

/** The round's pairs, if their sides differ. */
export function twoSidedPairs({ setup, deal }: Round): Pair[] {
  const pairs = setup.rules === 'deck' ? pairsOf(deal) : [];
  return hasTwoSides(pairs) ? pairs : [];
}
