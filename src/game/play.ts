// The one game loop. It knows the order of things, and leaves the rules to `Game` and the looks to a `Ui`.
import { botPick } from '../bots/bot.ts';
import { cardToPointAt } from '../bots/knowledge.ts';
import type { Game } from '../core/game.ts';
import { type Position, positionOf } from '../core/grid.ts';
import { cheatSheetOf, type Flip, type View } from '../core/view.ts';
import { isSolo } from './records.ts';
import { type Round, replay } from './round.ts';
import { seatingOf } from './seating.ts';
import type { Ui } from './ui.ts';

/** A round is stored after each flip, and a solo one also when it is left, for the sake of its clock. */
export type SaveMoment = 'flip' | 'last-flip' | 'leaving';
export type Save = (round: Round, when: SaveMoment) => Promise<void>;

/** Plays a round from its last flip to its end. `now` is the play clock. */
export async function play(
  begun: Round,
  ui: Ui,
  save: Save,
  now: () => number,
): Promise<{ round: Round; game: Game }> {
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
    await ui.start(
      seating,
      view,
      begun.cheatSheet && !seating.resumed ? cheatSheetOf(begun.deal) : undefined,
    );
    while (!view.over) {
      const outcome = game.flip(await nextPick(begun, view, game.history(), ui));
      view = game.view();
      if (outcome.kind !== 'refused') {
        startedAt ??= now();
        round = soFar();
        // Stored before it is shown, so that nobody has seen a flip that a kill could take back.
        await save(round, view.over ? 'last-flip' : 'flip');
      }
      await ui.show(outcome, view);
    }
    return { round, game };
  } finally {
    const isTicking = isSolo(begun) && begun.elapsed !== undefined && startedAt !== undefined;
    if (isTicking && !view.over) await save(soFar(), 'leaving');
  }
}

async function nextPick(
  { rules, players, seed }: Round,
  view: View,
  history: Flip[],
  ui: Ui,
): Promise<Position> {
  const knowledge = { rules, view, history };
  const { bot, helped } = players[view.turn] ?? {};
  if (!bot) return ui.pick(view, helped ? cardToPointAt(knowledge) : undefined);
  const choice = botPick(bot, knowledge, seed);
  await ui.watch(choice, view);
  return positionOf(view, choice.cell);
}
