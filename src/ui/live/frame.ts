// A scene and a window size in, lines out. Nothing here or below touches the terminal.
import type { Line } from '../table.ts';
import { helpFor } from './captions.ts';
import { endFrame } from './end-frame.ts';
import { cellUnder, type GridLayout, type Size } from './layout.ts';
import { centreBlock, centreDown, paragraph } from './lines.ts';
import { playFrame } from './play-frame.ts';
import type { Scene } from './scene.ts';
import type { Theme } from './theme.ts';
import { wrap } from './wrap.ts';

export interface Frame {
  readonly lines: readonly Line[];
  /** Where the cards that can be clicked are. */
  readonly board?: { readonly grid: GridLayout; readonly left: number; readonly top: number };
  readonly tooSmall?: boolean;
}

const NARROWEST = 40;
const USUAL_HEIGHT = 24;

export function drawFrame(scene: Scene, window: Size, theme: Theme): Frame {
  return tryFrame(scene, window, theme) ?? tooSmallFrame(scene, window, theme);
}

export function cellClicked({ board }: Frame, x: number, y: number): number | undefined {
  return board && cellUnder(board.grid, x - board.left, y - board.top);
}

function tryFrame(scene: Scene, window: Size, theme: Theme): Frame | undefined {
  if (window.width < NARROWEST) return undefined;
  if (scene.overlay === 'help') return helpFrame(scene, window, theme);
  return scene.result ? endFrame(scene, scene.result, window, theme) : playFrame(scene, window, theme);
}

function helpFrame(scene: Scene, { width, height }: Size, theme: Theme): Frame | undefined {
  const sections = helpFor(scene.seating).flatMap(({ heading, lines }): Line[] => [
    [theme.bold(heading)],
    ...lines.flatMap((line) => wrap(line, width - 2)).map((line) => [`  ${line}`]),
    [],
  ]);
  const lines = centreBlock([...sections, [theme.dim('Any key goes back to the game.')]], width);
  return lines.length <= height ? { lines: centreDown(lines, height) } : undefined;
}

function tooSmallFrame(scene: Scene, window: Size, theme: Theme): Frame {
  // Wide enough, any scene fits the usual height, so both searches end.
  let { width, height } = window;
  while (!tryFrame(scene, { width, height: Math.max(height, USUAL_HEIGHT) }, theme)) width++;
  while (!tryFrame(scene, { width, height }, theme)) height++;

  const text =
    scene.overlay === 'quit'
      ? 'Quit this game? y quits'
      : `Window too small: it needs ${width}x${height}, and is ${window.width}x${window.height}.`;
  const lines = paragraph(text, theme.bold, window.width, window.height);
  return { lines: centreDown(lines, window.height), tooSmall: true };
}
