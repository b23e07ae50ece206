import type { Game } from '../core/game.ts';
import type { Result } from '../history/result.ts';
import { nameKey } from './players.ts';
import type { Round } from './round.ts';
import { roundFor, type Setup, seedParts } from './setup.ts';

/** The games of one run, and who has won them. */
export class Evening {
  readonly #wins = new Map<string, number>();
  #dealt = 0;
  #contested = 0;

  /** The next game: a new deal, or the one that was `begun` earlier. */
  nextRound(setup: Setup, begun?: Round): Round {
    if (begun?.seedGiven) this.#dealt = seedParts(begun).gameNumber;
    return begun ?? roundFor(setup, ++this.#dealt);
  }

  /** Counts a finished game. As in `stats`, neither a tie nor a solo game is a win. */
  countWins({ players }: Round, game: Game): Pick<Result, 'wins' | 'gamesSoFar'> {
    const { winners } = game.view();
    const keys = players.map(({ name }) => nameKey(name));
    const winner = keys.length > 1 && winners.length === 1 ? keys[winners[0] ?? 0] : undefined;
    if (winner) this.#wins.set(winner, (this.#wins.get(winner) ?? 0) + 1);
    if (keys.length > 1) this.#contested++;
    return { wins: keys.map((key) => this.#wins.get(key) ?? 0), gamesSoFar: this.#contested };
  }
}
