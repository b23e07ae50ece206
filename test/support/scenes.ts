import { Game } from '../../src/core/game.ts';
import { range } from '../../src/core/grid.ts';
import { drawFrame } from '../../src/ui/live/frame.ts';
import { createTheme } from '../../src/ui/live/theme.ts';
import { flipCells } from './deals.ts';

export const BARE = createTheme(0, true);
export const USUAL = { width: 80, height: 24 };

export const longNames = (count) =>
  range(count).map((seat) => ({ name: seat === 1 ? '小明'.repeat(5) : `Player${seat}`.padEnd(20, 'y') }));

export function sceneOf({ rules, deal, faces = ['?'] }, players, ...cells) {
  const game = new Game(deal, players.length);
  flipCells(game, ...cells);
  const seating = { rules, players, faces };
  return { seating, view: game.view(), phase: 'pick', news: { text: '' }, cursor: 0, typed: '', fresh: [] };
}

/** The fullest end screen: everyone has tied. */
export function endOf(scene) {
  const seats = range(scene.seating.players.length);
  const view = { ...scene.view, over: true, winners: seats, scores: seats.map(() => 11) };
  const reviews = seats.map(() => ({
    pairs: 11,
    turns: 999,
    longestRun: 11,
    chances: 999,
    chancesTaken: 998,
    lucky: 9,
  }));
  const result = { view, reviews, wins: seats.map(() => 100), par: seats.length === 1 ? 151.2 : undefined };
  return { ...scene, view, phase: 'end', result };
}

export const textOf = (scene, window = USUAL, theme = BARE) =>
  drawFrame(scene, window, theme).lines.map((line) => line.join(''));
