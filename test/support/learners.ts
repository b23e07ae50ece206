// Simulated learners, who play face up on the real engine, and are dealt what the real game would deal them.

import { Game } from '../../src/core/game.ts';
import { positionOf, range } from '../../src/core/grid.ts';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { openFaces } from '../../src/core/view.ts';
import { nearestBoard, pairsOf } from '../../src/decks/deal.ts';
import { play } from '../../src/game/play.ts';
import { roundFor } from '../../src/game/round.ts';
import { choosePairs } from '../../src/history/learning/choose-pairs.ts';
import { Learner } from '../../src/history/learning/learner.ts';
import { boardsFor, lessonFor } from '../../src/history/learning/lesson.ts';
import { progressOf } from '../../src/history/learning/progress.ts';
import { summarise } from '../../src/history/summary.ts';
import { clockAt, flipCells } from './deals.ts';

export const wordList = (length) => range(length).map((n) => ({ front: `word ${n}`, back: `Wort ${n}` }));

export const listOf = (...lines) =>
  lines.map((line) => line.split(' = ')).map(([front, back]) => ({ front, back }));

const DAY_MS = 24 * 60 * 60 * 1000;
export const dayNumber = (days) => new Date(new Date(2026, 0, 1, 12).getTime() + days * DAY_MS);

export const recipeOf = (pairs, count = 8) => ({
  rules: 'deck',
  ...nearestBoard({ id: 'list', name: 'list', pairs }, count),
});

/** One person's game of these pairs. Each that `isWrong` gets one wrong pick, and is then taken. */
function playFaceUp(name, recipe, isWrong = () => false, seed = 'learner') {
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

export function gameOn(name, pairs, day, isWrong) {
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
    summaries.push(gameOn('Ann', pairs, day, ({ front }) => wrong.includes(front)));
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

/** Picks the other side of some pair that is still on the board. `knows` says whether it is the right one. */
const teacherOf = (round, knows, random) => {
  const pairs = pairsOf(round.deal);
  const faces = round.deal.cards.map((card) => card.getFace());
  const nothing = async () => {};
  return {
    start: nothing,
    show: nothing,
    async pick(view) {
      const [face] = openFaces(view);
      const asked = pairs.find(({ front, back }) => front === face || back === face);
      const side = asked.front === face ? 'back' : 'front';
      const cellOf = (pair) =>
        faces.findIndex((each, cell) => each === pair[side] && view.cells[cell].state === 'down');
      const left = pairs.filter((pair) => cellOf(pair) >= 0);
      const isKnown = knows(asked, face);
      const among = isKnown === undefined ? left : left.filter((pair) => (pair === asked) === isKnown);
      return positionOf(view, cellOf(shuffled(among, random)[0]));
    },
  };
};

/** Ann's lesson at this time, whose boards are added to `games`. Where `knows` gives undefined, she guesses. */
export async function takeLesson(pairs, games, date, knows = () => true, seed = 'lesson') {
  const ann = () => new Learner({ name: 'Ann' }, games, date);
  const setup = { ...recipeOf(pairs), players: [{ name: 'Ann' }], category: 'learn', seed };
  const lesson = lessonFor(ann(), pairs);
  const random = seededRandom(`${seed}/picks`);
  for (const part of [lesson.toReview, lesson.toMeet]) {
    for (const board of boardsFor(part, lesson, setup)) {
      const ui = teacherOf(board.round, knows, random);
      const { round, game } = await play(board.round, { ...board, ui, save: () => {}, clock: clockAt(date) });
      games.push(summarise(round, game, date));
    }
  }
  return { ...lesson, size: lesson.toReview.length + lesson.toMeet.length, after: progressOf(ann(), pairs) };
}

/** A lesson a day on 200 pairs. Without a `missRate`, every pick is a guess. */
export async function simulateLessons({ days, missRate, seed }) {
  const [pairs, games, lessons] = [wordList(200), [], []];
  const random = seededRandom(seed);
  const knows = () => (missRate === undefined ? undefined : random() >= missRate);
  for (const day of range(days))
    lessons.push(await takeLesson(pairs, games, dayNumber(day), knows, `${seed}/${day}`));
  return lessons;
}

/** The first day, counted from 1, after whose lesson this holds of the progress. */
export const dayWhen = (lessons, holds) => 1 + lessons.findIndex(({ after }) => holds(after)) || Infinity;
