// The one game loop. It knows the order of things, and leaves the rules to `Game` and the looks to a `Ui`.
import { botChoice } from '../bots/bot.ts';
import type { Game } from '../core/game.ts';
import { type Position, positionOf } from '../core/grid.ts';
import { cheatSheetOf, type View } from '../core/view.ts';
import { backsOf } from '../decks/deal.ts';
import { type Round, replay } from './round.ts';
import type { Seating, Ui } from './ui.ts';
import { VARIANTS } from './variants.ts';

export type Save = (round: Round, over: boolean) => Promise<void>;

/** Plays a round from its last flip to its end. */
export async function play(round: Round, ui: Ui, save: Save): Promise<Game> {
  const game = replay(round);
  const seating = seatingOf(round);
  let view = game.view();
  await ui.start(seating, view, round.cheatSheet && !seating.resumed ? cheatSheetOf(round.deal) : undefined);
  while (!view.over) {
    const outcome = game.flip(await nextPick(round, game, view, ui));
    view = game.view();
    // Stored before it is shown, so that nobody has seen a flip that a kill could take back.
    if (outcome.kind !== 'refused')
      await save({ ...round, flips: game.history().map(({ cell }) => cell) }, view.over);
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

export function seatingOf({ rules, deck, deal, players, flips }: Round): Seating {
  // A list of the letters would give away the singles, and one of them says enough about their size.
  const { hasSimpleFaces } = VARIANTS[rules];
  const faces = hasSimpleFaces ? ['W'] : deal.cards.map((card) => card.getFace()).sort();
  const backs = hasSimpleFaces ? [] : backsOf(deal).sort();
  return { rules, deckName: deck?.name, players, faces, backs, resumed: flips.length > 0 };
}
