import { parFor } from '../bots/solver.ts';
import type { Game } from '../core/game.ts';
import { review } from '../core/review.ts';
import { changesOf } from './changes.ts';
import { playedPairs } from './missed.ts';
import { play } from './play.ts';
import { askAbout } from './questions.ts';
import type { Round } from './round.ts';
import { roundFor, type Setup, seedParts } from './setup.ts';
import { CHANGES, Leave, type Next, type Result, type Ui } from './ui.ts';

/** What an evening does with its games, besides showing them. */
export interface Keeper {
  save(round: Round, over: boolean, setup: Setup): Promise<void>;
  /** The game is over or left. One that is left stays stored, unless it is dropped. */
  release(drop: boolean): void;
}

/** The games of one run, and who has won them. */
export class Evening {
  readonly #ui: Ui;
  readonly #keeper: Keeper;
  readonly #wins = new Map<string, number>();
  #games = 0;

  constructor(ui: Ui, keeper: Keeper) {
    this.#ui = ui;
    this.#keeper = keeper;
  }

  /** Plays one game after another, starting with `begun` if there is one, until the players want something else. */
  async playOn(first: Setup, begun?: Round): Promise<{ next: 'stop' | 'home' | 'set-up'; setup: Setup }> {
    let setup = first;
    if (begun?.seedGiven) this.#games = seedParts(begun).gameNumber;
    for (let round = begun ?? roundFor(setup, ++this.#games); ; round = roundFor(setup, ++this.#games)) {
      setup = { ...setup, deal: undefined, missed: undefined };
      const { next, changed } = await this.#playOnce(round, setup);
      if (next === 'stop' || next === 'home' || next === 'set-up') return { next, setup };
      const asked = next === 'again' && setup.asks ? await askAbout([setup.asks], setup, this.#ui) : setup;
      if (!asked) return { next: 'home', setup };
      setup = changed ?? asked;
    }
  }

  async #playOnce(round: Round, setup: Setup): Promise<{ next: Next; changed?: Setup }> {
    try {
      const game = await play(round, this.#ui, (soFar, over) => this.#keeper.save(soFar, over, setup));
      this.#keeper.release(false);
      const result = this.#resultOf(round, game);
      const changes: Partial<Record<Next, Setup>> = changesOf(setup, result.pairs);
      const next = await this.#ui.finish({
        ...result,
        changes: CHANGES.filter((change) => changes[change]),
      });
      return { next, changed: changes[next] };
    } catch (error) {
      if (!(error instanceof Leave)) throw error;
      this.#keeper.release(error.next === 'new-deal');
      return { next: error.next };
    }
  }

  #resultOf(round: Round, game: Game): Omit<Result, 'changes'> {
    const { players, deal } = round;
    const view = game.view();
    const wins = players.map(({ name }, seat) => {
      const count = (this.#wins.get(name) ?? 0) + (view.winners.includes(seat) ? 1 : 0);
      this.#wins.set(name, count);
      return count;
    });
    const par = players.length === 1 ? parFor(deal.cards.length / 2) : undefined;
    return {
      view,
      wins,
      reviews: review(game.history(), players.length),
      par,
      pairs: playedPairs(round, game.history()),
    };
  }
}
