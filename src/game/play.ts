// The one game loop. It knows the order of things, and leaves the rules to `Game` and the looks to a `Ui`.

import { botPick } from '../bots/bot.ts';
import { type BotPick, cardToPointAt } from '../bots/knowledge.ts';
import type { Game } from '../core/game.ts';
import { type Position, positionOf } from '../core/grid.ts';
import { type BoardView, cheatSheetOf, type Flip, type Outcome, type View } from '../core/view.ts';
import type { PlayClock } from './play-clock.ts';
import { periodsWithFlip, type Round, replay } from './round.ts';
import type { RoundInfo } from './round-info.ts';

/** The ways to leave a game before its end, other than quitting. */
export type GameExit = 'home' | 'new-deal';

/** What the loop needs from a front end, and all that it tells one. Any method may throw a `Stop`. */
export interface Ui {
  /** A game that has a cheat sheet gets it even when it is resumed, so that the players can ask for it. */
  start(info: RoundInfo, view: View, cheatSheet?: BoardView): Promise<GameExit | undefined>;
  /** `pointedAt` is the cell that a helping hand points out. */
  pick(view: View, pointedAt?: number): Promise<Position | GameExit>;
  /** Shows a computer player making its pick. */
  watch(choice: BotPick, view: View): Promise<GameExit | undefined>;
  show(outcome: Outcome, view: View): Promise<GameExit | undefined>;
}

/** A round is stored after each flip, and a solo one also when it is left, for the sake of its clock. */
export type SaveMoment = 'flip' | 'last-flip' | 'leaving';
export type Save = (round: Round, when: SaveMoment) => void;

/** Takes some of a game out of the players' hands. */
export interface Script {
  /** The cell that is turned up without asking anyone, if there is one now. */
  nextFlip(history: readonly Flip[]): number | undefined;
  /** Whether the game ends here, though it has pairs left. */
  isOver(history: readonly Flip[]): boolean;
}

interface PlayOptions {
  readonly info: RoundInfo;
  readonly ui: Ui;
  readonly save: Save;
  readonly clock: PlayClock;
  readonly script?: Script;
}

/** Plays a round from its last flip until it ends, or until the players leave it. */
export async function play(
  begun: Round,
  { info, ui, save, clock, script }: PlayOptions,
): Promise<{ round: Round; game: Game; exit?: GameExit }> {
  const game = replay(begun);
  const isOver = (): boolean => script?.isOver(game.history()) ?? view.over;
  let round = begun;
  let view = game.view();
  let startedAt = info.resumed ? clock.now() : undefined;
  const elapsed = (): number | undefined =>
    begun.elapsed === undefined
      ? undefined
      : begun.elapsed + Math.round(clock.now() - (startedAt ?? clock.now()));

  try {
    const cheatSheet = info.faceUp || info.hasCheatSheet ? cheatSheetOf(begun.deal) : undefined;
    let exit = await ui.start(info, view, cheatSheet);
    while (!isOver() && !exit) {
      const scripted = script?.nextFlip(game.history());
      const pick =
        scripted === undefined ? await nextPick(begun, view, game.history(), ui) : positionOf(view, scripted);
      if (typeof pick === 'string') return { round, game, exit: pick };
      const outcome = game.flip(pick);
      view = game.view();
      if (outcome.kind !== 'refused') {
        startedAt ??= clock.now();
        const periods =
          info.pairs.length > 0 ? periodsWithFlip(round, round === begun, clock.date()) : round.periods;
        round = { ...round, periods, flips: game.history().map(({ cell }) => cell), elapsed: elapsed() };
        // Stored before it is shown, so that nobody has seen a flip that a kill could take back.
        save(round, isOver() ? 'last-flip' : 'flip');
      }
      exit = await ui.show(outcome, view);
    }
    return { round, game, exit };
  } finally {
    const isTicking = info.solo && begun.elapsed !== undefined && startedAt !== undefined;
    if (isTicking && !view.over) save({ ...round, elapsed: elapsed() }, 'leaving');
  }
}

async function nextPick(
  { setup, players, seed }: Round,
  view: View,
  history: Flip[],
  ui: Ui,
): Promise<Position | GameExit> {
  const knowledge = { rules: setup.rules, view, history };
  const { bot, helped } = players[view.turn] ?? {};
  if (!bot) return ui.pick(view, helped ? cardToPointAt(knowledge) : undefined);
  const choice = botPick(bot, knowledge, seed);
  const exit = await ui.watch(choice, view);
  return exit ?? positionOf(view, choice.cell);
}
