// Draws what a headless terminal shows, a character at a time.
import type { IBufferCell, Terminal } from '@xterm/headless';
import { channelsOf } from '../src/ui/terminal/colour.ts';
import { blocksOf } from './blocks.ts';

const CELL = { width: 12, height: 24 };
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
  const own = [
    cell.isFgDefault() ? INK : cssColour(cell.getFgColor(), cell.isFgRGB()),
    cell.isBgDefault() ? PAPER : cssColour(cell.getBgColor(), cell.isBgRGB()),
  ];
  const [ink, paper] = cell.isInverse() ? own.toReversed() : own;
  const box = ([left, top, width, height]: number[], colour: string): string =>
    `<rect x="${x + left * CELL.width}" y="${y + top * CELL.height}" width="${width * CELL.width}" height="${height * CELL.height}" fill="${colour}" shape-rendering="crispEdges"/>`;
  const ground = paper === PAPER ? '' : box([0, 0, 1, 1], paper);
  const character = cell.getChars().trim();
  if (!character) return ground;
  const blocks = blocksOf(character);
  if (blocks) return ground + blocks.map((block) => box(block, ink)).join('');
  return `${ground}<text x="${x}" y="${y + 18}" fill="${ink}" font-weight="${cell.isBold() ? 700 : 400}">&#${character.codePointAt(0)};</text>`;
}

function cssColour(colour: number, isRgb: boolean): string {
  return isRgb ? `#${colour.toString(16).padStart(6, '0')}` : `rgb(${channelsOf(colour)})`;
}
