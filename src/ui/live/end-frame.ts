import type { Result } from '../../play.ts';
import { parText, reviewTable } from '../review-table.ts';
import type { Line } from '../table.ts';
import { singlesText, tallyText, winnersText } from '../words.ts';
import { drawBoard } from './board.ts';
import type { Frame } from './frame.ts';
import { fitGrid, type Size } from './layout.ts';
import { blankLines, centreBlock, centreDown, indent, lineWidth, margin, paragraph } from './lines.ts';
import type { Scene } from './scene.ts';
import { type Theme, unpainted } from './theme.ts';

/** The board, the winners and the review. If they don't all fit, the review gets its own page. */
export function endFrame(scene: Scene, result: Result, window: Size, theme: Theme): Frame | undefined {
  const { seating, view } = scene;
  const { width, height } = window;
  const optional = (text: string | undefined): Line[] => (text ? paragraph(text, unpainted, width) : []);
  const keys = (...more: string[]): Line[] =>
    paragraph(['Enter plays again', ...more, 'q quits'].join(` ${theme.glyphs.dot} `), theme.dim, width);

  const [winner = 0] = view.winners;
  const cheer = view.winners.length === 1 ? theme.player(winner) : theme.accent;
  const winners = [
    ...optional(singlesText(view)),
    ...paragraph(winnersText(seating, view), (text) => theme.bold(cheer(text)), width),
  ];
  const rows = reviewTable(seating, result).map((row, index) => [
    (index ? theme.player(index - 1) : theme.dim)(row),
  ]);
  const table = [...centreBlock(rows, width), ...optional(parText(result))];

  /** Stacks the parts, with a blank line between them if there is room. */
  const page = (parts: Line[][]): Frame | undefined => {
    const tight = parts.flat();
    if (tight.length > height || tight.some((line) => lineWidth(line) > width)) return undefined;
    const airy = parts.filter((part) => part.length > 0).flatMap((part) => [...part, ...blankLines(1)]);
    return { lines: centreDown(airy.length - 1 <= height ? airy.slice(0, -1) : tight, height) };
  };
  const underBoard = (parts: Line[][]): Frame | undefined => {
    const free = height - parts.flat().length;
    const rooms = [free - parts.length, free].map((height) => ({ width, height }));
    const grid = fitGrid(view, seating.faces, rooms)?.grid;
    return grid && page([indent(drawBoard(scene, grid, theme), margin(grid.width, width)), ...parts]);
  };

  const whole = underBoard([winners, table, keys()]);
  if (whole) return whole;
  if (scene.secondPage) return page([winners, table, keys('Tab shows the board')]);
  const more = keys('Tab shows the review');
  return underBoard([winners, optional(tallyText(seating, result)), more]) ?? underBoard([winners, more]);
}
