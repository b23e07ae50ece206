// The one game loop. It knows the order of things, and leaves the rules to `Game` and the looks to a `Ui`.
import type { Deal } from './core/decks.ts';
import { Game } from './core/game.ts';
import type { Position } from './core/grid.ts';
import type { Rules } from './core/rules.ts';
import { type BoardView, cheatSheetOf, type Outcome, type View } from './core/view.ts';
import type { Player } from './players.ts';
import type { Question } from './ui/questions.ts';

/** One game, ready to be played. */
export interface Round {
  readonly rules: Rules;
  readonly deal: Deal;
  /** In turn order. */
  readonly players: readonly Player[];
  readonly cheatSheet: boolean;
}

/** What a screen may know of a round. */
export interface Seating {
  readonly rules: Rules;
  readonly players: readonly Player[];
}

/** A face of the game. Any method may throw a `Stop`, when the players leave. */
export interface Ui {
  welcome(): void;
  /** Asks until the answer is valid. */
  ask<T>(question: Question<T>): Promise<T>;
  start(seating: Seating, view: View, cheatSheet?: BoardView): Promise<void>;
  pick(view: View): Promise<Position>;
  show(outcome: Outcome, view: View): Promise<void>;
  /** Shows the result, and says whether to play again. */
  finish(view: View): Promise<boolean>;
  /** Gives the terminal back. It is called however the run ends. */
  close(): void;
}

export async function play(rounds: AsyncIterable<Round>, ui: Ui): Promise<void> {
  for await (const round of rounds) {
    const game = await playRound(round, ui);
    if (!(await ui.finish(game.view()))) return;
  }
}

async function playRound({ rules, deal, players, cheatSheet }: Round, ui: Ui): Promise<Game> {
  const game = new Game(deal, players.length);
  let view = game.view();
  await ui.start({ rules, players }, view, cheatSheet ? cheatSheetOf(deal) : undefined);
  while (!view.over) {
    const outcome = game.flip(await ui.pick(view));
    view = game.view();
    await ui.show(outcome, view);
  }
  return game;
}
