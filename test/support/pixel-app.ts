// A stand-in for a terminal that draws pixels. It keeps track of which pictures are on its screen.

import { inflateSync } from 'node:zlib';
import { decode } from 'sixel';
import { onTestFinished, vi } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { moveTo } from '../../src/terminal/diff.ts';
import { Terminal } from '../../src/terminal/terminal.ts';
import { App } from './app.ts';

const ESC = '\x1b';
const SEQUENCE = new RegExp(`(${ESC}(?:_G|P)[^${ESC}]*${ESC}\\\\|${ESC}\\[c)`);
/** It stands in each cell that a sixel covers, until text takes its place. */
const PAINTED = '¤';

const KITTY_OK = '\x1b_Gi=31,p=1;OK\x1b\\';
const SIXEL = '\x1b[6;16;8t\x1b[?1;0;16S\x1b[?63;1;2;4c';

/** xterm.js and iTerm2 answer the query about kitty's protocol by obeying it, as `obeyKitty` does. */
export const ANSWERS = {
  kitty: `${KITTY_OK}\x1b[6;16;8t\x1b[?62;c`,
  sixel: SIXEL,
  blocks: '\x1b[?62;c',
  'xterm.js': SIXEL,
  // The window is in points, and the area for sixel in pixels, which are half as large.
  iTerm2: '\x1b[4;192;320t\x1b[?2;0;640;384S\x1b[?62;4c',
};

export class PixelApp extends App {
  /** With kitty's protocol: the pictures that the terminal holds, by their ids, and where each is placed. */
  held = new Map();
  placed = new Map();
  /** Every picture that has been sent, decoded. */
  received = [];
  unanswered = 0;
  kittyReply = '';

  constructor(args, { protocol, isSlow, ...options }) {
    super(args, { colours: 2, ...options });
    this.protocol = protocol;
    this.isSlow = isSlow;
  }

  get sent() {
    return this.received.length;
  }

  get answers() {
    return (['xterm.js', 'iTerm2'].includes(this.protocol) ? this.kittyReply : '') + ANSWERS[this.protocol];
  }

  answer() {}

  answerNow() {
    for (; this.unanswered > 0; this.unanswered--) this.host.stdin.write(this.answers);
    return this.settle();
  }

  show(text) {
    const before = this.output;
    for (const part of text.split(SEQUENCE)) {
      if (part.startsWith('\x1b_G')) this.obeyKitty(part);
      else if (part.startsWith('\x1bP')) this.paintSixel(part);
      else if (part !== '\x1b[c') super.show(part);
      else if (this.isSlow) this.unanswered++;
      else setImmediate(() => this.host.stdin.write(this.answers));
    }
    this.output = before + text;
    return this;
  }

  obeyKitty(command) {
    const [keys, payload = ''] = command.slice(3, -2).split(';');
    const fields = Object.fromEntries(keys.split(',').map((key) => key.split('=')));
    const { a, d, i, p, q } = fields;
    if (a === 't' || 'm' in fields) return this.receiveChunk(fields, payload);
    const { cursorX: x, cursorY: y } = this.terminal.buffer.active;
    // iTerm2 knows a placement by its own number alone.
    const placement = this.protocol === 'iTerm2' ? p : `${i} ${p}`;
    if (a === 'p' && !q) this.kittyReply = this.replyToPlacing(i, p);
    else if (a === 'p' && !this.held.has(i)) throw new Error(`Picture ${i} is not held`);
    if (a === 'p' && this.held.has(i)) this.placed.set(placement, { x, y, i });
    if (d === 'i') this.placed.delete(placement);
    // xterm.js frees a picture when it is hidden.
    if (d !== 'I' && !(d === 'i' && this.protocol === 'xterm.js')) return;
    this.held.delete(i);
    for (const [key, each] of this.placed) if (each.i === i) this.placed.delete(key);
  }

  replyToPlacing(i, p) {
    const keys = [`i=${i}`, `p=${p}`];
    // iTerm2 gives the keys in any order, so its stand-in takes the one that no other terminal does.
    if (this.protocol === 'iTerm2') keys.reverse();
    return `\x1b_G${keys.join(',')};${this.held.has(i) ? 'OK' : 'ENOENT'}\x1b\\`;
  }

  receiveChunk(fields, payload) {
    const { keys, chunks } = this.arriving ?? { keys: fields, chunks: [] };
    this.arriving = fields.m === '1' ? { keys, chunks: [...chunks, payload] } : undefined;
    if (this.arriving) return;
    const bytes = Buffer.from(chunks.join('') + payload, 'base64');
    const picture = { width: +keys.s, height: +keys.v, data: keys.o === 'z' ? inflateSync(bytes) : bytes };
    if (picture.data.length !== 4 * picture.width * picture.height) throw new Error('A picture is cut short');
    this.held.set(keys.i, picture);
    if (keys.i !== '31') this.received.push(picture);
  }

  paintSixel(sixel) {
    const [, width, height] = /"1;1;(\d+);(\d+)/.exec(sixel);
    const { cursorX: x, cursorY: y } = this.terminal.buffer.active;
    for (let line = 0; line < height / 16; line++)
      super.show(moveTo(x, y + line) + PAINTED.repeat(width / 8));
    this.received.push({
      width: +width,
      height: +height,
      get data() {
        return decode(sixel.slice(sixel.indexOf('q') + 1, -2)).data8;
      },
    });
  }

  /** The top left cell of each picture on the screen, in reading order. */
  get pictures() {
    const lines = this.lines();
    const corners = ['kitty', 'iTerm2'].includes(this.protocol)
      ? [...this.placed.values()]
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
  const spy = vi.spyOn(Terminal.prototype, 'paint').mockImplementation(function (buffer) {
    last.buffer = buffer;
    return paint.call(this, buffer);
  });
  onTestFinished(() => spy.mockRestore());
  return () =>
    last.buffer.placements.toSorted((a, b) => a.y - b.y || a.x - b.x).map(({ x, y }) => `${x},${y}`);
}
