// Which pairs of a word deck the players missed.

import type { Flip } from '../core/view.ts';
import type { Pair } from '../decks/deck.ts';
import { type Round, twoSidedPairs } from './round.ts';
import { isFaceUp } from './setup.ts';

export interface PlayedPair extends Pair {
  readonly misses: number;
}

/** Two flips by one seat. */
export interface Turn {
  readonly seat: number;
  readonly flipsBefore: number;
  readonly isMatch: boolean;
  /** How many pairs lay on the board as it began. */
  readonly pairsLeft: number;
  /** Whether the first card's mate had been shown. Face up, it always has. */
  readonly wasMateShown: boolean;
}

/** A pair, and the finished turns that began with one of its sides. */
export interface PairTurns extends Pair {
  readonly turns: readonly Turn[];
}

/** For each of the round's pairs, if their sides differ. */
export function turnsByPair(round: Round, history: readonly Flip[]): PairTurns[] {
  const pairs = twoSidedPairs(round).map(({ front, back }) => ({ front, back, turns: [] as Turn[] }));
  if (pairs.length === 0) return [];
  const firstShownAt = new Map<number, number>();
  const bothShown = new Set<number>();
  let pairsLeft = pairs.length;
  history.forEach(({ seat, cell, value, face }, flipsBefore) => {
    if (!firstShownAt.has(value)) firstShownAt.set(value, cell);
    else if (firstShownAt.get(value) !== cell) bothShown.add(value);
    const second = history[flipsBefore + 1];
    if (flipsBefore % 2 === 1 || !second) return;
    const turn = {
      seat,
      flipsBefore,
      isMatch: second.value === value,
      pairsLeft,
      wasMateShown: isFaceUp(round.setup) || bothShown.has(value),
    };
    pairs.find(({ front, back }) => front === face || back === face)?.turns.push(turn);
    if (turn.isMatch) pairsLeft--;
  });
  return pairs;
}

export const isMiss = ({ wasMateShown, isMatch }: Turn): boolean => wasMateShown && !isMatch;

/** The most missed by people come first. */
export function playedPairs({ players }: Round, pairs: readonly PairTurns[]): PlayedPair[] {
  return pairs
    .map(({ front, back, turns }) => ({
      front,
      back,
      misses: turns.filter((turn) => isMiss(turn) && !players[turn.seat]?.bot).length,
    }))
    .sort((a, b) => b.misses - a.misses);
}
