import type { Game } from '../core/game.ts';
import { changesOf } from './changes.ts';
import { play, type Save } from './play.ts';
import { askAbout } from './questions.ts';
import { bestBefore, isSolo } from './records.ts';
import { resultOf } from './result.ts';
import type { Round } from './round.ts';
import { laterSetup, roundFor, type Setup, seedParts } from './setup.ts';
import type { Summary } from './summary.ts';
import { CHANGES, Leave, type Next, type Offer, type Ui } from './ui.ts';
import { VARIANTS } from './variants.ts';

/** What an evening needs besides a front end. */
export interface Keeper {
  /** The play clock. */
  now(): number;
  saveFor(setup: Setup): Save;
  /** The game is over or left. One that is left stays stored, unless it is dropped. */
  release(drop: boolean): void;
  /** The finished games. */
  history(): Promise<readonly Summary[]>;
}

/** The games of one run, and who has won them. */
export class Evening {
  readonly #ui: Ui;
  readonly #keeper: Keeper;
  readonly #wins = new Map<string, number>();
  #games = 0;
  #playing: Round | undefined;

  constructor(ui: Ui, keeper: Keeper) {
    this.#ui = ui;
    this.#keeper = keeper;
  }

  /** Plays one game after another, starting with `begun` if there is one, until the players want something else. */
  async playOn(first: Setup, begun?: Round): Promise<{ next: 'stop' | 'home' | 'set-up'; setup: Setup }> {
    let setup = first;
    if (begun?.seedGiven) this.#games = seedParts(begun).gameNumber;
    for (let round = begun ?? roundFor(setup, ++this.#games); ; round = roundFor(setup, ++this.#games)) {
      setup = laterSetup(setup);
      const { next, changed } = await this.#playOnce(round, setup);
      if (next === 'stop' || next === 'home' || next === 'set-up') return { next, setup };
      const asked =
        next === 'again' && setup.askedEachGame
          ? await askAbout([setup.askedEachGame], setup, this.#ui)
          : setup;
      if (!asked) return { next: 'home', setup };
      setup = changed ?? asked;
    }
  }

  async #playOnce(begun: Round, setup: Setup): Promise<{ next: Next; changed?: Setup }> {
    this.#playing = begun;
    const earlier = this.#earlierGames(begun);
    try {
      const { round, game } = await play(begun, this.#ui, this.#keeper.saveFor(setup), this.#keeper.now);
      this.#keeper.release(false);
      const result = resultOf(round, game, this.#countWins(round, game), await earlier);
      const changes: Partial<Record<Next, Setup>> = changesOf(setup, result.pairs);
      const own: Offer[] = VARIANTS[round.rules].isFixed
        ? []
        : [...CHANGES.filter((change) => changes[change]), 'set-up'];
      const next = await this.#ui.finish(result, ['again', ...own, 'home']);
      return { next, changed: changes[next] };
    } catch (error) {
      if (!(error instanceof Leave)) throw error;
      this.#keeper.release(error.next === 'new-deal');
      return { next: error.next };
    }
  }

  /** They are read while the game goes on, so that many of them delay nothing. */
  async #earlierGames(round: Round): Promise<readonly Summary[] | undefined> {
    if (!isSolo(round) || !(this.#ui.showBest || round.day)) return undefined;
    const earlier = await this.#keeper.history();
    const best = bestBefore(round, earlier);
    if (best && this.#playing === round) this.#ui.showBest?.(best);
    return earlier;
  }

  #countWins({ players }: Round, game: Game): number[] {
    const { winners } = game.view();
    return players.map(({ name }, seat) => {
      const count = (this.#wins.get(name) ?? 0) + (winners.includes(seat) ? 1 : 0);
      this.#wins.set(name, count);
      return count;
    });
  }
}
