import { parFor } from '../bots/solver.ts';
import type { Game } from '../core/game.ts';
import { review } from '../core/review.ts';
import { play, type Save } from './play.ts';
import { askAbout } from './questions.ts';
import type { Round } from './round.ts';
import { roundFor, type Setup } from './setup.ts';
import type { Next, Result, Ui } from './ui.ts';

/** The games of one run, and who has won them. */
export class Evening {
  readonly #ui: Ui;
  readonly #save: Save;
  readonly #wins = new Map<string, number>();
  #games = 0;

  constructor(ui: Ui, save: Save) {
    this.#ui = ui;
    this.#save = save;
  }

  /** Plays one game after another, starting with `begun` if there is one, until the players want something else. */
  async playOn(first: Setup, begun?: Round): Promise<Exclude<Next, 'again'>> {
    let setup = first;
    for (let round = begun ?? roundFor(setup, ++this.#games); ; round = roundFor(setup, ++this.#games)) {
      const game = await play(round, this.#ui, this.#save);
      const next = await this.#ui.finish(this.#resultOf(round, game));
      if (next !== 'again') return next;
      setup = await askAbout(setup.asks ? [setup.asks] : [], { ...setup, deal: undefined }, this.#ui);
    }
  }

  #resultOf({ players, deal }: Round, game: Game): Result {
    const view = game.view();
    const wins = players.map(({ name }, seat) => {
      const count = (this.#wins.get(name) ?? 0) + (view.winners.includes(seat) ? 1 : 0);
      this.#wins.set(name, count);
      return count;
    });
    const par = players.length === 1 ? parFor(deal.cards.length / 2) : undefined;
    return { view, wins, reviews: review(game.history(), players.length), par };
  }
}
