// The one place that writes colours, cursor moves and pictures for a screen.

import type { Pixels } from '../pictures/subjects.ts';
import { swapped } from '../text/phrases.ts';
import { BLANK, type Cell, type CellBuffer, type Placement, type Style } from './cells.ts';
import { type ColourLevel, colourCode } from './colour.ts';

const ERASE_RIGHT = '\x1b[K';
const LEFT_TO_RIGHT = '\u200e';
const RIGHT_TO_LEFT_SCRIPTS = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]|[\ud802\ud803\ud83a\ud83b]/;

/** A way to draw real pixels. Its methods return what to write. */
export interface Protocol {
  readonly isErasedByText: boolean;
  /** Does the slow part ahead of time, and sends nothing. */
  prepare(pixels: Pixels): unknown;
  /** The picture starts at the cursor. */
  show(placement: Placement): string;
  hide(placement: Placement): string;
  /** Takes every picture off the screen, and out of the terminal's memory. */
  freeAll(): string;
}

export interface Display {
  readonly protocol?: Protocol;
  readonly level: ColourLevel;
  readonly multiplexed?: boolean;
  readonly fullFont?: boolean;
}

/** The signs that an old console's font lacks, and under each of them the nearest one that it has. */
const BASIC_FONT = {
  lacks: '▘▝▖▗▚▞▛▜▙▟▁▂▃▅▆▇▎▊╭╮╰╯★◆✦✓□',
  has: '▀▀▄▄▒▒▀▀▄▄  ▄▄■█ █┌┐└┘☼♦*√░',
};

export const inBasicFont = (output: string): string => swapped(output, BASIC_FONT.lacks, BASIC_FONT.has);

export const moveTo = (x: number, y: number): string => `\x1b[${y + 1};${x + 1}H`;

/** Line by line, because some terminals copy a screen that is cleared at once into their scrollback. */
export function eraseLines(lines: readonly number[]): string {
  return lines.map((y) => moveTo(0, y) + ERASE_RIGHT).join('');
}

/** The output that turns one buffer into the next. Without `before`, the screen is blank. */
export function diff(before: CellBuffer | undefined, after: CellBuffer, display: Display): string {
  const { protocol } = display;
  const pen = new Pen(display);
  const old = before?.placements ?? [];
  const gone = old.filter((placement) => !isAmong(placement, after.placements));
  for (let y = 0; y < after.height; y++) {
    const row = before?.row(y) ?? [];
    for (const { x, width, y: top, height } of protocol?.isErasedByText ? gone : [])
      if (y >= top && y < top + height) row.fill(UNKNOWN, x, x + width);
    diffRow(row, after.row(y), y, pen);
  }
  pen.use(BLANK.style);
  if (!protocol) return pen.output;

  // A row that was erased whole may have taken a slice of a picture with it.
  const spoilt = old.filter(
    (kept) => !gone.includes(kept) && pen.erasedRows.some((y) => y >= kept.y && y < kept.y + kept.height),
  );
  const shown = after.placements.filter(
    (placement) => !isAmong(placement, old) || isAmong(placement, spoilt),
  );
  return [
    ...[...gone, ...spoilt].map((placement) => protocol.hide(placement)),
    pen.output,
    ...shown.map((placement) => moveTo(placement.x, placement.y) + protocol.show(placement)),
  ].join('');
}

/** It differs from every cell, so whatever takes its place is written. */
const UNKNOWN: Cell = { text: '\0', style: {} };

function isAmong({ x, y, pixels }: Placement, others: readonly Placement[]): boolean {
  return others.some((other) => other.x === x && other.y === y && other.pixels === pixels);
}

function diffRow(before: readonly Cell[], after: readonly Cell[], y: number, pen: Pen): void {
  const changed: number[] = [];
  for (let x = 0; x < after.length; x++) {
    const old = before[x] ?? BLANK;
    const cell = after[x] as Cell;
    if (
      old === cell ||
      (old.text === cell.text && old.span === cell.span && isSameStyle(old.style, cell.style))
    )
      continue;
    // Nobody knows how far such text reached, so its whole row starts afresh.
    if (old.span) {
      pen.eraseFrom(0, y);
      pen.erasedRows.push(y);
      diffRow([], after, y, pen);
      return;
    }
    changed.push(x);
  }
  if (changed.length === 0) return;
  const end = after.findLastIndex((cell) => cell !== BLANK) + 1;
  for (const x of changed) if (x < end) pen.draw(x, y, after[x] as Cell);
  // Not every terminal takes a picture away with the rest of a line, but all do with a space.
  for (const x of changed) if (x >= end && before[x] === UNKNOWN) pen.draw(x, y, BLANK);
  const leftOver = changed.find((x) => x >= end && before[x] !== UNKNOWN);
  if (leftOver !== undefined) pen.eraseFrom(leftOver, y);
}

function isSameStyle(a: Style, b: Style): boolean {
  return a.ink === b.ink && a.paper === b.paper && hasSameEffects(a, b);
}

function hasSameEffects(a: Style, b: Style): boolean {
  return !a.bold === !b.bold && !a.inverse === !b.inverse;
}

/** Knows where the terminal's cursor is and what style it has, so as to send only what changes. */
class Pen {
  output = '';
  readonly erasedRows: number[] = [];
  readonly #display: Display;
  #style: Style = BLANK.style;
  #x = -1;
  #y = -1;

  constructor(display: Display) {
    this.#display = display;
  }

  draw(x: number, y: number, { text, style, span }: Cell): void {
    if (text === '') return;
    this.#goTo(x, y);
    this.use(style);
    if (!span) {
      this.output += text;
      this.#x++;
      return;
    }
    // Its room is painted first, because padding that came after could land on part of it.
    // The mark stops a terminal from reading on into the next card from right to left.
    const mark = RIGHT_TO_LEFT_SCRIPTS.test(text) ? LEFT_TO_RIGHT : '';
    const drawn = this.#display.multiplexed
      ? text.replace(/\u200d(?=\p{Extended_Pictographic})/gu, '')
      : text;
    this.output += ' '.repeat(span) + moveTo(x, y) + drawn + mark;
    this.#y = -1;
  }

  eraseFrom(x: number, y: number): void {
    this.#goTo(x, y);
    this.use(BLANK.style);
    this.output += ERASE_RIGHT;
  }

  use(style: Style): void {
    if (this.#display.level === 0 || isSameStyle(style, this.#style)) return;
    let codes = '';
    let old = this.#style;
    if (!hasSameEffects(style, old) || isSameStyle(style, BLANK.style)) {
      codes = `;0${style.bold ? ';1' : ''}${style.inverse ? ';7' : ''}`;
      old = BLANK.style;
    }
    if (style.ink !== old.ink) codes += `;${colourCode(style.ink, false, this.#display.level)}`;
    if (style.paper !== old.paper) codes += `;${colourCode(style.paper, true, this.#display.level)}`;
    this.output += `\x1b[${codes.slice(1)}m`;
    this.#style = style;
  }

  #goTo(x: number, y: number): void {
    if (y !== this.#y || x < this.#x) this.output += moveTo(x, y);
    else if (x > this.#x) this.output += `\x1b[${x - this.#x}C`;
    this.#x = x;
    this.#y = y;
  }
}

/** Spans as one string, for a library that writes its own line. */
export function styled(spans: readonly { text: string; style?: Style }[], level: ColourLevel): string {
  const pen = new Pen({ level });
  for (const { text, style = BLANK.style } of spans) {
    pen.use(style);
    pen.output += text;
  }
  pen.use(BLANK.style);
  return pen.output;
}
