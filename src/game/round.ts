import { parFor } from '../bots/solver.ts';
import type { Deal } from '../core/dealing.ts';
import { Game } from '../core/game.ts';
import { positionOf } from '../core/grid.ts';
import type { Rules } from '../core/rules.ts';
import { pairsOf } from '../decks/deal.ts';
import { type DeckLabel, hasTwoSides, type Pair } from '../decks/deck.ts';
import type { Player } from './players.ts';
import type { BoardTopic } from './variants.ts';

/** One game, new or begun. Scores, reviews and the computer players' picks all follow from it. */
export interface Round {
  readonly rules: Rules;
  readonly deck?: DeckLabel;
  /** The daily board's date, and whether this is a later attempt at it. */
  readonly day?: string;
  readonly practice?: boolean;
  readonly deal: Deal;
  /** For the faces that are files of pictures, their paths. */
  readonly pictures?: ReadonlyMap<string, string>;
  /** In turn order. */
  readonly players: readonly Player[];
  /** This game's own seed. The computer players draw on it. */
  readonly seed: string;
  /** With any of these three, the players may have known the cards. */
  readonly seedGiven: boolean;
  readonly dealGiven: boolean;
  readonly cheatSheet: boolean;
  /** Whether the cheat sheet stays for the whole game. */
  readonly faceUp?: boolean;
  /** The rest of its set-up, with the players' names in the order given. Format version 1 lacks it. */
  readonly begunWith?: {
    readonly keepOrder: boolean;
    readonly asks?: BoardTopic;
    readonly players: readonly string[];
  };
  /** Milliseconds of play since the first flip. Format version 1 lacks it. */
  readonly elapsed?: number;
  /** The cells turned up so far. */
  readonly flips: readonly number[];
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
export function parOf({ deal, faceUp }: Round): number {
  const pairs = deal.cards.length / 2;
  return faceUp ? pairs : parFor(pairs);
}

/** The round's pairs, if their sides differ. */
export function twoSidedPairs({ rules, deal }: Round): Pair[] {
  const pairs = rules === 'deck' ? pairsOf(deal) : [];
  return hasTwoSides(pairs) ? pairs : [];
}
