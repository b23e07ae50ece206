import { range } from '../../core/grid.ts';
import type { CellView } from '../../core/view.ts';
import type { Block } from '../table.ts';
import { centred } from '../text.ts';
import { faceRoom, type GridLayout, type Size } from './layout.ts';
import { type Paint, type Theme, unpainted } from './theme.ts';
import { wrap } from './wrap.ts';

export interface Emphasis {
  /** The colour of the cursor, if it is on this card. */
  readonly pointed?: Paint;
  /** Whether the card was matched just now. */
  readonly fresh: boolean;
}

export function drawCard(cell: CellView, grid: GridLayout, emphasis: Emphasis, theme: Theme): Block {
  if (cell.state === 'nil') return fill(['NIL'], grid.card).map((line) => theme.dim(line));
  const inside = faceRoom(grid.style, grid.card);
  const boxed = grid.style === 'boxed';
  const { glyphs } = theme;

  if (!('face' in cell)) {
    const paint = emphasis.pointed ?? theme.back;
    const pattern = emphasis.pointed ? glyphs.pointedBack : glyphs.back;
    const glyph = grid.style === 'compact' ? glyphs.compactBack : pattern;
    const lines = range(inside.height).map(() => glyph.repeat(boxed ? inside.width : grid.card.width));
    const box = glyphs.boxes[emphasis.pointed ? 'pointed' : 'down'];
    return (boxed ? inBox(lines, inside.width, box, unpainted) : lines).map((line) => paint(line));
  }

  const open = cell.state === 'open';
  const colour = open ? unpainted : theme.player(cell.owner);
  const lit = open || emphasis.fresh ? theme.inverse : unpainted;
  const paintFace: Paint = (text) => colour(lit(theme.bold(text)));
  const lines = fill(wrap(cell.face, inside.width, inside.height), inside);
  if (boxed) return inBox(lines.map(paintFace), inside.width, glyphs.boxes[cell.state], colour);
  return lines.map((line) => paintFace(open ? theme.brackets.join(line) : ` ${line} `));
}

function fill(lines: readonly string[], { width, height }: Size): string[] {
  const above = Math.floor((height - lines.length) / 2);
  return range(height).map((index) => centred(lines[index - above] ?? '', width));
}

function inBox(lines: readonly string[], width: number, box: string, paint: Paint): string[] {
  const [topLeft, topRight, bottomLeft, bottomRight, flat = '', upright = ''] = box;
  return [
    paint(topLeft + flat.repeat(width) + topRight),
    ...lines.map((line) => paint(upright) + line + paint(upright)),
    paint(bottomLeft + flat.repeat(width) + bottomRight),
  ];
}
