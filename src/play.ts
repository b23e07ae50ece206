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
  /** What a card must have room for. It says nothing of where a face lies. */
  readonly faces: readonly string[];
}

export interface Result {
  readonly view: View;
  /** Each seat's wins in this run. A tie is a win for all who share it. */
  readonly wins: readonly number[];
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
  finish(result: Result): Promise<boolean>;
  /** Gives the terminal back. It is called however the run ends. */
  close(): void;
}

export async function play(rounds: AsyncIterable<Round>, ui: Ui): Promise<void> {
  const tally = new Map<string, number>();
  for await (const round of rounds) {
    const view = (await playRound(round, ui)).view();
    const wins = round.players.map(({ name }, seat) => {
      const count = (tally.get(name) ?? 0) + (view.winners.includes(seat) ? 1 : 0);
      tally.set(name, count);
      return count;
    });
    if (!(await ui.finish({ view, wins }))) return;
  }
}

async function playRound({ rules, deal, players, cheatSheet }: Round, ui: Ui): Promise<Game> {
  const game = new Game(deal, players.length);
  let view = game.view();
  await ui.start({ rules, players, faces: ['?'] }, view, cheatSheet ? cheatSheetOf(deal) : undefined);
  while (!view.over) {
    const outcome = game.flip(await ui.pick(view));
    view = game.view();
    await ui.show(outcome, view);
  }
  return game;
}
