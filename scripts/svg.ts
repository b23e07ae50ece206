// Draws what a headless terminal shows, a character at a time.
import type { IBufferCell, Terminal } from '@xterm/headless';

const CELL = { width: 12, height: 23 };
const MARGIN = 20;
const PAPER = '#14161b';
const INK = '#e8e8e8';

export function toSvg({ cols, rows, buffer }: Terminal): string {
  const shapes: string[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < cols; column++) {
      const cell = buffer.active.getLine(buffer.active.baseY + row)?.getCell(column);
      if (cell) shapes.push(drawCell(cell, MARGIN + column * CELL.width, MARGIN + row * CELL.height));
    }
  }
  const size = `width="${cols * CELL.width + 2 * MARGIN}" height="${rows * CELL.height + 2 * MARGIN}"`;
  const font = 'font-family="DejaVu Sans Mono, Menlo, Consolas" font-size="20"';
  const background = `<rect ${size} rx="12" fill="${PAPER}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font}>${background}${shapes.join('')}</svg>`;
}

function drawCell(cell: IBufferCell, x: number, y: number): string {
  const colour = cell.isFgDefault() ? INK : paletteColour(cell.getFgColor());
  const size = `width="${cell.getWidth() * CELL.width}" height="${CELL.height}"`;
  const ground = cell.isInverse() ? `<rect x="${x}" y="${y}" ${size} fill="${colour}"/>` : '';
  const text = [...cell.getChars().trim()].map((character) => `&#${character.codePointAt(0)};`).join('');
  const style =
    `fill="${cell.isInverse() ? PAPER : colour}" font-weight="${cell.isBold() ? 700 : 400}" ` +
    `opacity="${cell.isDim() ? 0.6 : 1}"`;
  return ground + (text && `<text x="${x}" y="${y + 18}" ${style}>${text}</text>`);
}

/** The game uses only the 6x6x6 cube of the 256-colour palette. */
function paletteColour(index: number): string {
  const level = (place: number): number =>
    [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / place) % 6] ?? 0;
  return `rgb(${level(36)},${level(6)},${level(1)})`;
}
