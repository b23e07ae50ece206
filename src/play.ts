// The one game loop. It knows the order of things, and leaves the rules to `Game` and the looks to a `Ui`.
import { botChoice } from './bots/bot.ts';
import type { Choice } from './bots/knowledge.ts';
import { parFor } from './bots/solver.ts';
import type { Game } from './core/game.ts';
import { type Position, positionOf } from './core/grid.ts';
import { type Review, review } from './core/review.ts';
import type { Rules } from './core/rules.ts';
import { type BoardView, cheatSheetOf, type Outcome, type View } from './core/view.ts';
import type { Player } from './players.ts';
import { type Round, replay } from './round.ts';
import type { Question } from './ui/questions.ts';

/** What a screen may know of a round. */
export interface Seating {
  readonly rules: Rules;
  readonly deckName?: string;
  readonly players: readonly Player[];
  /** What a card must have room for. It is sorted, so it says nothing of where a face lies. */
  readonly faces: readonly string[];
  readonly resumed: boolean;
}

export interface Result {
  readonly view: View;
  /** Each seat's wins in this run. A tie is a win for all who share it. */
  readonly wins: readonly number[];
  readonly reviews: readonly Review[];
  /** For a solo game, the turns to expect with a perfect memory. */
  readonly par?: number;
}

/** A face of the game. Any method may throw a `Stop`, when the players leave. */
export interface Ui {
  /** Asks until the answer is valid. */
  ask<T>(question: Question<T>): Promise<T>;
  start(seating: Seating, view: View, cheatSheet?: BoardView): Promise<void>;
  pick(view: View): Promise<Position>;
  /** Shows a computer player making its pick. */
  watch(choice: Choice, view: View): Promise<void>;
  show(outcome: Outcome, view: View): Promise<void>;
  /** Shows the result, and says whether to play again. */
  finish(result: Result): Promise<boolean>;
  /** A line for the players to read before the first game. */
  note(text: string): void;
  /** Reports a fault that does not stop the game. */
  warn(message: string): void;
  /** Gives the terminal back. It is called however the run ends. */
  close(): void;
}

export type Save = (round: Round, game: Game) => Promise<void>;

export async function play(rounds: AsyncIterable<Round>, ui: Ui, save: Save): Promise<void> {
  const tally = new Map<string, number>();
  for await (const round of rounds) {
    const game = await playRound(round, ui, save);
    const view = game.view();
    const wins = round.players.map(({ name }, seat) => {
      const count = (tally.get(name) ?? 0) + (view.winners.includes(seat) ? 1 : 0);
      tally.set(name, count);
      return count;
    });
    const reviews = review(game.history(), round.players.length);
    const par = round.players.length === 1 ? parFor(round.deal.cards.length / 2) : undefined;
    if (!(await ui.finish({ view, wins, reviews, par }))) return;
  }
}

async function playRound(round: Round, ui: Ui, save: Save): Promise<Game> {
  const { rules, deckName, deal, players, cheatSheet } = round;
  const game = replay(round);
  const resumed = round.flips.length > 0;
  // Letters and symbols are all one column wide, and a list of them would give away the singles.
  const faces = rules === 'deck' ? deal.cards.map((card) => card.getFace()).sort() : ['?'];
  let view = game.view();
  await ui.start(
    { rules, deckName, players, faces, resumed },
    view,
    cheatSheet && !resumed ? cheatSheetOf(deal) : undefined,
  );
  while (!view.over) {
    const outcome = game.flip(await nextPick(round, game, view, ui));
    // Stored before it is shown, so that nobody has seen a flip that a kill could take back.
    if (outcome.kind !== 'refused') await save(round, game);
    view = game.view();
    await ui.show(outcome, view);
  }
  return game;
}

async function nextPick({ rules, players, seed }: Round, game: Game, view: View, ui: Ui): Promise<Position> {
  const bot = players[view.turn]?.bot;
  if (!bot) return ui.pick(view);
  const choice = botChoice(bot, { rules, view, history: game.history() }, seed);
  await ui.watch(choice, view);
  return positionOf(view, choice.cell);
}
