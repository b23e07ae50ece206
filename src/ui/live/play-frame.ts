import { range } from '../../core/grid.ts';
import type { Line } from '../table.ts';
import { drawBoard } from './board.ts';
import { callToAct } from './captions.ts';
import type { Frame } from './frame.ts';
import { fitGrid, type Size } from './layout.ts';
import { blankLines, centreBlock, indent, lineWidth, margin, paragraph } from './lines.ts';
import type { Scene } from './scene.ts';
import { scoreColumn, scoreRows } from './scores.ts';
import { type Paint, type Theme, unpainted } from './theme.ts';

const CAPTION_WIDTH = 80;
const PANEL_GAP = 3;

/** The board, with the scores beside it or under it, and three captions. */
export function playFrame(scene: Scene, { width, height }: Size, theme: Theme): Frame | undefined {
  const footer = captions(scene, width, theme);
  const column = scoreColumn(scene, theme);
  const rows = scoreRows(scene, width, theme);
  const panelWidth = PANEL_GAP + Math.max(...column.map(lineWidth));
  const free = height - footer.length;

  const beside = { width: width - panelWidth, height: free };
  const under = { width, height: free - rows.length };
  const fit = fitGrid(scene.view, scene.seating.faces, column.length <= free ? [beside, under] : [under]);
  if (!fit) return undefined;

  const { grid, room } = fit;
  const board = drawBoard(scene, grid, theme);
  const left = margin(grid.width, room.width);
  const body =
    room === beside
      ? indent(sideBySide(board, grid.width + PANEL_GAP, column), left)
      : [...indent(board, left), ...centreBlock(rows, width)];
  const lines = [...body, ...blankLines(body.length < free ? 1 : 0), ...footer];
  const top = margin(lines.length, height);
  return { lines: [...blankLines(top), ...lines], board: { grid, left, top } };
}

function sideBySide(board: Line[], panelStart: number, panel: Line[]): Line[] {
  const drop = Math.min(2, Math.max(0, board.length - panel.length));
  return range(Math.max(board.length, panel.length)).map((y) => {
    const line = board[y] ?? [];
    const extra = panel[y - drop];
    return extra ? [...line, ' '.repeat(panelStart - lineWidth(line)), ...extra] : line;
  });
}

/** Their height depends on the window alone, so the board stays put when the words change. */
function captions(scene: Scene, width: number, theme: Theme): Line[] {
  const each = Math.ceil(CAPTION_WIDTH / width);
  const caption = (text: string, paint: Paint): Line[] =>
    [...paragraph(text, paint, width, each), ...blankLines(each)].slice(0, each);
  const { call, keys } = callToAct(scene);
  const { text, tone } = scene.news;
  return [
    ...caption(text, tone ? theme[tone] : unpainted),
    ...caption(call, (line) => theme.bold(scene.overlay ? line : theme.player(scene.view.turn)(line))),
    ...caption(keys.join(` ${theme.glyphs.dot} `), theme.dim),
  ];
}
