// The one game loop. It knows the order of things, and leaves the rules to `Game` and the looks to a `Ui`.

import { botPick } from '../bots/bot.ts';
import { type BotPick, cardToPointAt } from '../bots/knowledge.ts';
import type { Game } from '../core/game.ts';
import { type Position, positionOf } from '../core/grid.ts';
import { type BoardView, cheatSheetOf, type Flip, type Outcome, openFlip, type View } from '../core/view.ts';
import { stillToAsk } from './lesson-board.ts';
import type { PlayClock } from './play-clock.ts';
import { periodAt, type Round, replay } from './round.ts';
import { type RoundInfo, roundInfoOf } from './round-info.ts';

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

/** Plays a round from its last flip until it ends, or until the players depart. */
export async function play(
  begun: Round,
  ui: Ui,
  save: Save,
  clock: PlayClock,
): Promise<{ round: Round; game: Game; departure?: GameExit }> {
  const game = replay(begun);
  const info = roundInfoOf(begun);
  let startedAt = info.resumed ? clock.now() : undefined;
  let { sittings } = begun;
  const soFar = (): Round => ({
    ...begun,
    sittings,
    flips: game.history().map(({ cell }) => cell),
    elapsed:
      begun.elapsed === undefined
        ? undefined
        : begun.elapsed + Math.round(startedAt === undefined ? 0 : clock.now() - startedAt),
  });

  const isOver = (): boolean =>
    begun.lesson ? stillToAsk(begun.lesson, game.history()).length === 0 : view.over;

  let round = begun;
  let view = game.view();
  try {
    const cheatSheet = info.faceUp || info.hasCheatSheet ? cheatSheetOf(begun.deal) : undefined;
    let departure = await ui.start(info, view, cheatSheet);
    while (!isOver() && !departure) {
      const pick = await nextPick(begun, view, game.history(), ui);
      if (typeof pick === 'string') return { round, game, departure: pick };
      const outcome = game.flip(pick);
      view = game.view();
      if (outcome.kind !== 'refused') {
        startedAt ??= clock.now();
        const sitting = periodAt(clock.date(), round.flips.length);
        if (info.pairs.length > 0 && (round === begun || sitting.day !== sittings?.at(-1)?.day))
          sittings = [...(sittings ?? []), sitting];
        round = soFar();
        // Stored before it is shown, so that nobody has seen a flip that a kill could take back.
        save(round, isOver() ? 'last-flip' : 'flip');
      }
      departure = await ui.show(outcome, view);
    }
    return { round, game, departure };
  } finally {
    const isTicking = info.solo && begun.elapsed !== undefined && startedAt !== undefined;
    if (isTicking && !view.over) save(soFar(), 'leaving');
  }
}

async function nextPick(
  { setup, players, seed, lesson }: Round,
  view: View,
  history: Flip[],
  ui: Ui,
): Promise<Position | GameExit> {
  const [asked] = lesson && !openFlip(history) ? stillToAsk(lesson, history) : [];
  if (asked !== undefined) return positionOf(view, asked);
  const knowledge = { rules: setup.rules, view, history };
  const { bot, helped } = players[view.turn] ?? {};
  if (!bot) return ui.pick(view, helped ? cardToPointAt(knowledge) : undefined);
  const choice = botPick(bot, knowledge, seed);
  return (await ui.watch(choice, view)) ?? positionOf(view, choice.cell);
}
