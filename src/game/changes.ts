// The neighbouring set-ups that the end screen leads to.
import { BOT_LEVELS } from '../bots/bot.ts';
import { cardCount } from '../core/grid.ts';
import { type PlayedPair, recipeOfMissed } from './missed.ts';
import { botPlayer, type Player } from './players.ts';
import type { Setup } from './setup.ts';
import type { Change } from './ui.ts';
import { type Recipe, sizesLike } from './variants.ts';

export function pairsOn(recipe: Recipe): number {
  return 'count' in recipe ? recipe.count : cardCount(recipe.shape) / 2;
}

/** Each is there only if it can be had. None asks a question. */
export function changesOf(played: Setup, pairs: readonly PlayedPair[]): Partial<Record<Change, Setup>> {
  const setup = { ...played, asks: undefined };
  const sizes = sizesLike(setup.recipe);
  const withRecipe = (recipe?: Recipe): Setup | undefined => recipe && { ...setup, recipe };
  const withBots = (step: number): Setup | undefined => {
    const players = steppedBots(setup.players, step);
    return players.some(({ bot }, seat) => bot !== setup.players[seat]?.bot)
      ? { ...setup, players }
      : undefined;
  };
  const missed = setup.recipe.rules === 'deck' ? recipeOfMissed(setup.recipe, pairs) : undefined;
  return {
    missed: missed && { ...setup, selection: { rules: 'deck', ...missed } },
    bigger: withRecipe(sizes.find((recipe) => pairsOn(recipe) > pairsOn(setup.recipe))),
    smaller: withRecipe(sizes.findLast((recipe) => pairsOn(recipe) < pairsOn(setup.recipe))),
    harder: withBots(1),
    easier: withBots(-1),
  };
}

function steppedBots(players: readonly Player[], step: number): Player[] {
  const people = players.filter(({ bot }) => !bot);
  const stepped: Player[] = [];
  for (const player of players) {
    const level = player.bot && (BOT_LEVELS[BOT_LEVELS.indexOf(player.bot) + step] ?? player.bot);
    stepped.push(level ? botPlayer(level, [...people, ...stepped]) : player);
  }
  return stepped;
}
