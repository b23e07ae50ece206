// The one game loop. It knows the order of things, and leaves the rules to `Game` and the looks to a `Ui`.

import { botPick } from '../bots/bot.ts';
import { type BotPick, cardToPointAt } from '../bots/knowledge.ts';
import type { Game } from '../core/game.ts';
import { type Position, positionOf } from '../core/grid.ts';
import { type BoardView, cheatSheetOf, type Flip, type Outcome, type View } from '../core/view.ts';
import { isSolo } from './players.ts';
import { type Round, replay } from './round.ts';
import { type Seating, seatingOf } from './seating.ts';

/** The ways to leave a game before its end, other than quitting. */
export type Departure = 'home' | 'new-deal';

/** What the loop needs from a front end, and all that it tells one. Any method may throw a `Stop`. */
export interface Ui {
  start(seating: Seating, view: View, cheatSheet?: BoardView): Promise<Departure | undefined>;
  /** `pointedAt` is the cell that a helping hand points out. */
  pick(view: View, pointedAt?: number): Promise<Position | Departure>;
  /** Shows a computer player making its pick. */
  watch(choice: BotPick, view: View): Promise<Departure | undefined>;
  show(outcome: Outcome, view: View): Promise<Departure | undefined>;
}

/** A round is stored after each flip, and a solo one also when it is left, for the sake of its clock. */
export type SaveMoment = 'flip' | 'last-flip' | 'leaving';
export type Save = (round: Round, when: SaveMoment) => void;

/** Plays a round from its last flip until it ends, or until the players depart. `now` is the play clock. */
export async function play(
  begun: Round,
  ui: Ui,
  save: Save,
  now: () => number,
): Promise<{ round: Round; game: Game; departure?: Departure }> {
  const game = replay(begun);
  const seating = seatingOf(begun);
  let startedAt = seating.resumed ? now() : undefined;
  const soFar = (): Round => ({
    ...begun,
    flips: game.history().map(({ cell }) => cell),
    elapsed:
      begun.elapsed === undefined ? undefined : begun.elapsed + Math.round(now() - (startedAt ?? now())),
  });

  let round = begun;
  let view = game.view();
  try {
    const cheatSheet =
      seating.faceUp || (begun.setup.cheatSheet && !seating.resumed) ? cheatSheetOf(begun.deal) : undefined;
    let departure = await ui.start(seating, view, cheatSheet);
    while (!view.over && !departure) {
      const pick = await nextPick(begun, view, game.history(), ui);
      if (typeof pick === 'string') return { round, game, departure: pick };
      const outcome = game.flip(pick);
      view = game.view();
      if (outcome.kind !== 'refused') {
        startedAt ??= now();
        round = soFar();
        // Stored before it is shown, so that nobody has seen a flip that a kill could take back.
        save(round, view.over ? 'last-flip' : 'flip');
      }
      departure = await ui.show(outcome, view);
    }
    return { round, game, departure };
  } finally {
    const isTicking = isSolo(begun) && begun.elapsed !== undefined && startedAt !== undefined;
    if (isTicking && !view.over) save(soFar(), 'leaving');
  }
}

async function nextPick(
  { setup, players, seed }: Round,
  view: View,
  history: Flip[],
  ui: Ui,
): Promise<Position | Departure> {
  const knowledge = { rules: setup.rules, view, history };
  const { bot, helped } = players[view.turn] ?? {};
  if (!bot) return ui.pick(view, helped ? cardToPointAt(knowledge) : undefined);
  const choice = botPick(bot, knowledge, seed);
  return (await ui.watch(choice, view)) ?? positionOf(view, choice.cell);
}

/** The time that has been spent at play, in milliseconds. It stands still while a game is covered. */
export class PlayClock {
  readonly #realNow: () => number;
  #stoppedFor = 0;
  #stoppedAt: number | undefined;

  constructor(realNow: () => number) {
    this.#realNow = realNow;
  }

  now(): number {
    return this.timeAt(this.#realNow());
  }

  timeAt(realTime: number): number {
    return Math.min(realTime, this.#stoppedAt ?? realTime) - this.#stoppedFor;
  }

  setRunning(running: boolean): void {
    if (!running) this.#stoppedAt ??= this.#realNow();
    else if (this.#stoppedAt !== undefined) {
      this.#stoppedFor += this.#realNow() - this.#stoppedAt;
      this.#stoppedAt = undefined;
    }
  }
}
