// Simulated learners, who play face up on the real engine, and are dealt what the real game would deal them.

import { Game } from '../../src/core/game.ts';
import { range } from '../../src/core/grid.ts';
import { seededRandom } from '../../src/core/random.ts';
import { nearestRecipe, pairsOf } from '../../src/decks/deal.ts';
import { roundFor } from '../../src/game/round.ts';
import { choosePairs } from '../../src/history/learning/choose-pairs.ts';
import { Learner } from '../../src/history/learning/learner.ts';
import { summarise } from '../../src/history/summary.ts';
import { flipCells } from './deals.ts';

export const wordList = (length) => range(length).map((n) => ({ front: `word ${n}`, back: `Wort ${n}` }));

const DAY_MS = 24 * 60 * 60 * 1000;
export const dayNumber = (days) => new Date(Date.UTC(2026, 0, 1, 12) + days * DAY_MS);

export const recipeOf = (pairs, count = 8) => ({
  rules: 'deck',
  ...nearestRecipe({ id: 'list', name: 'list', pairs }, count),
});

/** One person's game of these pairs. Each that `isWrong` gets one wrong pick, and is then taken. */
export function playFaceUp(name, recipe, isWrong = () => false, seed = 'learner') {
  const round = roundFor({ ...recipe, players: [{ name }], faceUp: true, seed }, 1);
  const game = new Game(round.deal, 1);
  const flip = (face) =>
    flipCells(
      game,
      round.deal.cards.findIndex((card) => card.getFace() === face),
    );
  const pairs = pairsOf(round.deal);
  pairs.forEach(({ front, back }, place) => {
    if (isWrong({ front, back })) [front, pairs.at(place - 1).back].forEach(flip);
  });
  for (const { front, back } of pairs) [front, back].forEach(flip);
  return { round: { ...round, flips: game.history().map(({ cell }) => cell) }, game };
}

export function lesson(name, pairs, day, isWrong) {
  const { round, game } = playFaceUp(name, recipeOf(pairs, pairs.length), isWrong);
  return summarise(round, game, dayNumber(day));
}

/** Each game's pairs, and those of them that were got wrong. */
export function simulate({ games, missRate, gamesADay, seed }) {
  const recipe = recipeOf(wordList(200));
  const random = seededRandom(seed);
  const summaries = [];
  return range(games).map((number) => {
    const day = number / gamesADay;
    const pairs = choosePairs(recipe, [new Learner({ name: 'Ann' }, summaries, dayNumber(day))], random);
    const wrong = pairs.filter(() => random() < missRate).map(({ front }) => front);
    summaries.push(lesson('Ann', pairs, day, ({ front }) => wrong.includes(front)));
    return { dealt: pairs.map(({ front }) => front), wrong };
  });
}

export const gamesToSeeAll = (games) =>
  1 +
  games.findIndex((_, last) => new Set(games.slice(0, last + 1).flatMap(({ dealt }) => dealt)).size === 200);

/** For each wrong pair that came back, after how many games. */
export const waitsOf = (games) =>
  games
    .flatMap(({ wrong }, number) =>
      wrong.map((front) => 1 + games.slice(number + 1).findIndex(({ dealt }) => dealt.includes(front))),
    )
    .filter(Boolean);
