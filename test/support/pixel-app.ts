// A stand-in for a terminal that draws pixels. It keeps track of which pictures are on its screen.

import { onTestFinished, vi } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { moveTo } from '../../src/terminal/diff.ts';
import { Terminal } from '../../src/terminal/terminal.ts';
import { App } from './app.ts';

const ESC = '\x1b';
const SEQUENCE = new RegExp(`(${ESC}(?:_G|P)[^${ESC}]*${ESC}\\\\|${ESC}\\[c)`);
/** It stands in each cell that a sixel covers, until text takes its place. */
const PAINTED = '¤';

export const ANSWERS = {
  kitty: '\x1b_Gi=31;OK\x1b\\\x1b[6;16;8t\x1b[?62;c',
  sixel: '\x1b[6;16;8t\x1b[?1;0;16S\x1b[?63;1;2;4c',
  blocks: '\x1b[?62;c',
};

export class PixelApp extends App {
  /** With kitty's protocol: the ids that the terminal holds, and where each is placed. */
  held = new Set();
  placed = new Map();
  sent = 0;
  unanswered = 0;

  constructor(args, { protocol, isSlow, ...options }) {
    super(args, { colours: 2, ...options });
    this.protocol = protocol;
    this.isSlow = isSlow;
  }

  answer() {}

  answerNow() {
    for (; this.unanswered > 0; this.unanswered--) this.host.stdin.write(ANSWERS[this.protocol]);
    return this.settle();
  }

  show(text) {
    const before = this.output;
    for (const part of text.split(SEQUENCE)) {
      if (part.startsWith('\x1b_G')) this.obeyKitty(part);
      else if (part.startsWith('\x1bP')) this.paintSixel(part);
      else if (part !== '\x1b[c') super.show(part);
      else if (this.isSlow) this.unanswered++;
      else setImmediate(() => this.host.stdin.write(ANSWERS[this.protocol]));
    }
    this.output = before + text;
    return this;
  }

  obeyKitty(command) {
    const { a, d, i, p, z } = Object.fromEntries(
      command
        .slice(3, -2)
        .split(';')[0]
        .split(',')
        .map((key) => key.split('=')),
    );
    const { cursorX: x, cursorY: y } = this.terminal.buffer.active;
    if (a === 't') this.sent += +Boolean(this.held.add(i));
    if (a === 'p' && !this.held.has(i)) throw new Error(`Picture ${i} was never sent`);
    if (a === 'p') this.placed.set(`${i} ${p}`, { x, y, isVeil: z !== '0' });
    if (d === 'i') this.placed.delete(`${i} ${p}`);
    if (d !== 'I') return;
    this.held.delete(i);
    for (const key of this.placed.keys()) if (key.startsWith(`${i} `)) this.placed.delete(key);
  }

  paintSixel(sixel) {
    const [, width, height] = /"1;1;(\d+);(\d+)/.exec(sixel);
    const { cursorX: x, cursorY: y } = this.terminal.buffer.active;
    for (let line = 0; line < height / 16; line++)
      super.show(moveTo(x, y + line) + PAINTED.repeat(width / 8));
    this.sent++;
  }

  /** The top left cell of each picture on the screen, in reading order. */
  get pictures() {
    const lines = this.lines();
    const corners =
      this.protocol === 'kitty'
        ? [...this.placed.values()].filter(({ isVeil }) => !isVeil)
        : lines.flatMap((_, y) =>
            range(this.terminal.cols)
              .map((x) => ({ x, y }))
              .filter(
                ({ x }) => this.isPainted(x, y) && !this.isPainted(x - 1, y) && !this.isPainted(x, y - 1),
              ),
          );
    return corners.sort((a, b) => a.y - b.y || a.x - b.x).map(({ x, y }) => `${x},${y}`);
  }

  isPainted(x, y) {
    return x >= 0 && y >= 0 && this.cellAt(x, y).getChars() === PAINTED;
  }
}

/** The buffer that the game painted last, which holds the pictures that should be on the screen. */
export function watchPainting() {
  const last = { buffer: undefined };
  const { paint } = Terminal.prototype;
  const spies = Object.entries({ paint }).map(([name, real]) =>
    vi.spyOn(Terminal.prototype, name).mockImplementation(function (buffer) {
      last.buffer = buffer;
      return real.call(this, buffer);
    }),
  );
  onTestFinished(() => spies.map((spy) => spy.mockRestore()));
  return () =>
    last.buffer.placements.toSorted((a, b) => a.y - b.y || a.x - b.x).map(({ x, y }) => `${x},${y}`);
}
