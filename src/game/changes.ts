// The neighbouring set-ups that the end screen leads to.

import { BOT_LEVELS } from '../bots/bot.ts';
import { type PlayedPair, recipeOfMissed } from './missed.ts';
import { botPlayer, type Player } from './players.ts';
import type { OneOff } from './round.ts';
import { type Setup, withRecipe } from './setup.ts';
import { pairsOn, type Recipe, sizesLike } from './variants.ts';

/** The ways in which the end screen can change the next game in one step. */
export const CHANGES = ['missed', 'bigger', 'smaller', 'harder', 'easier'] as const;
export type Change = (typeof CHANGES)[number];

export interface NextGame {
  readonly setup: Setup;
  readonly once?: OneOff;
}

/** A change is left out if it is impossible, as a bigger board is after the largest. None asks a question. */
export function changesOf(played: Setup, pairs: readonly PlayedPair[]): Partial<Record<Change, NextGame>> {
  const setup = { ...played, asks: undefined };
  const sizes = sizesLike(setup);
  const on = (recipe?: Recipe): NextGame | undefined => recipe && { setup: withRecipe(setup, recipe) };
  const withBots = (step: number): NextGame | undefined => {
    const players = steppedBots(setup.players, step);
    const isChanged = players.some(({ bot }, seat) => bot !== setup.players[seat]?.bot);
    return isChanged ? { setup: { ...setup, players } } : undefined;
  };
  const missed = setup.deck && recipeOfMissed(setup.deck, pairs);
  return {
    missed: missed && { setup, once: { selection: { rules: 'deck', ...missed } } },
    bigger: on(sizes.find((recipe) => pairsOn(recipe) > pairsOn(setup))),
    smaller: on(sizes.findLast((recipe) => pairsOn(recipe) < pairsOn(setup))),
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
