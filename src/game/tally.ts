import type { Game } from '../core/game.ts';
import { idOf } from './players.ts';
import { type GameOverrides, type Round, roundFor, seedParts } from './round.ts';
import type { Setup } from './setup.ts';

/** Each seat's wins in this run, and the number of its games that had more than one player. */
export interface WinsSoFar {
  readonly wins: readonly number[];
  readonly gamesSoFar: number;
}

/** The games of one run, and who has won them. */
export class Tally {
  readonly #wins = new Map<string, number>();
  #dealt = 0;
  #contested = 0;

  /** The next game: a new deal, or the one that was `begun` earlier. */
  nextRound(setup: Setup, overrides?: GameOverrides, begun?: Round): Round {
    if (begun?.setup.seed !== undefined) this.#dealt = seedParts(begun.seed).gameNumber;
    if (begun) return begun;
    this.#dealt++;
    return roundFor(setup, this.#dealt, overrides);
  }

  /** Counts a finished game. As in `stats`, neither a tie nor a solo game is a win. */
  countWins({ players }: Round, game: Game): WinsSoFar {
    const { winners } = game.view();
    const keys = players.map(idOf);
    const winner = keys.length > 1 && winners.length === 1 ? keys[winners[0] ?? 0] : undefined;
    if (winner) this.#wins.set(winner, (this.#wins.get(winner) ?? 0) + 1);
    if (keys.length > 1) this.#contested++;
    return { wins: keys.map((key) => this.#wins.get(key) ?? 0), gamesSoFar: this.#contested };
  }
}
