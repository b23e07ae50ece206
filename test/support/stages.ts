import { Game } from '../../src/core/game.ts';
import { range } from '../../src/core/grid.ts';
import { roundInfoOf } from '../../src/game/round-info.ts';
import { endScene } from '../../src/ui/live/screens/end/scene.ts';
import { playScene } from '../../src/ui/live/screens/play/scene.ts';
import { viewStage } from '../../src/ui/live/screens/stage.ts';
import { createTheme } from '../../src/ui/live/theme.ts';
import { flipCells, roundOf } from './deals.ts';
import { pictureCacheOf } from './pictures.ts';

const PICTURES = pictureCacheOf().current;

export const USUAL = { width: 80, height: 24 };
export const themeOf = (level, unicode = true) =>
  createTheme(level, { unicode, emoji: unicode, fullFont: true, mouse: true }, PICTURES);
const BARE = themeOf(0);

export const longNames = (count) =>
  range(count).map((seat) => ({ name: seat === 1 ? '小明'.repeat(5) : `Player${seat}`.padEnd(20, 'y') }));

export function sceneOf(dealt, players, ...cells) {
  const game = new Game(dealt.deal, players.length);
  flipCells(game, ...cells);
  return playScene(roundInfoOf(roundOf({ ...dealt, players })), game.view(), { text: '' });
}

/** The fullest end screen: everyone has tied. */
export function endOf({ info, view: last }) {
  const seats = range(info.players.length);
  const review = { pairs: 11, turns: 999, longestRun: 11, chances: 999, chancesTaken: 998, lucky: 9 };
  return endScene(
    info,
    {
      view: { ...last, over: true, winners: seats, scores: seats.map(() => 11) },
      reviews: seats.map(() => review),
      wins: seats.map(() => 100),
      par: seats.length === 1 ? 151.2 : undefined,
      pairs: info.pairs.map((pair, index) => ({ ...pair, misses: index % 2 })),
    },
    ['again', 'set-up', 'home', 'quit'],
  );
}

export const stageOf = (scene, size = USUAL, theme = BARE) => ({ scene, size, theme, now: 0 });
export const drawn = (...args) => viewStage(stageOf(...args));
export const linesOf = (buffer) =>
  range(buffer.height).map((y) =>
    buffer
      .row(y)
      .map(({ text }) => text)
      .join('')
      .trimEnd(),
  );
export const textOf = (...args) => linesOf(drawn(...args)).join('\n');

/** The cells of the buffer on which a click picks this card. */
export function placesOf(buffer, cell) {
  const places = range(buffer.width * buffer.height).map((at) => [
    at % buffer.width,
    Math.floor(at / buffer.width),
  ]);
  return places.filter(([x, y]) => buffer.targetAt(x, y) === cell);
}

export const cardOf = (buffer, cell) => placesOf(buffer, cell).map(([x, y]) => buffer.at(x, y));
