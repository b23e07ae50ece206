import xterm from '@xterm/headless';
import { range } from '../../src/core/grid.ts';

export const KEYS = {
  tab: '\t',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  escape: '\x1b',
};
export const clickAt = (x, y) => `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;

/** What a program has written, as a headless terminal shows it. */
export class Screen {
  output = '';

  constructor(columns, rows, options = {}) {
    this.terminal = new xterm.Terminal({
      cols: columns,
      rows,
      allowProposedApi: true,
      logLevel: 'off',
      ...options,
    });
  }

  show(text) {
    this.output += text;
    // The public `write` waits for a timer.
    this.terminal._core.writeSync(text);
    return this;
  }

  /** The visible lines, or with `normal` the shell's screen and its scrollback. */
  lines(which = 'active') {
    const buffer = this.terminal.buffer[which];
    const all = Array.from({ length: buffer.length }, (_, y) =>
      buffer.getLine(y).translateToString(true, 0, this.terminal.cols).trimEnd(),
    );
    return which === 'active' ? all.slice(buffer.baseY) : all;
  }

  get text() {
    return this.lines().join('\n');
  }

  cellAt(x, y) {
    return this.terminal.buffer.active.getLine(y).getCell(x);
  }

  /** The selected choice: the name that is lit under a card, or what follows the arrow in a list. */
  get selected() {
    const lines = this.lines();
    const lit = lines.map((_, y) =>
      range(this.terminal.cols)
        .map((x) => this.cellAt(x, y))
        .filter((cell) => cell.isInverse() && cell.isBold())
        .map((cell) => cell.getChars())
        .join(''),
    );
    const inList = lines.map((line) => /^ *[►>] (?![░▒ ])(.*)/.exec(line)?.[1]).findLast(Boolean);
    return (
      lit.filter((text) => text.length > 0 && !/^[?x=]+$/.test(text)).join(' ') ||
      inList ||
      /[►>](\w.*)/.exec(this.text)?.[1] ||
      ''
    ).replace(/^[►>]/, '');
  }

  /** Where a text starts. */
  find(text) {
    const y = this.lines().findIndex((line) => line.includes(text));
    const line = this.lines()[y];
    // This terminal gives an emoji one cell.
    return [[...line.slice(0, line.indexOf(text))].length, y];
  }

  /** The text cards in reading order: what each one shows, and whether an owner's mark is under it. */
  get #cards() {
    const lines = this.lines();
    const top = lines.findIndex((line, y) => /[╭┌]─.*─[╮┐]/.test(line) && /^ +1\b/.test(lines[y - 1] ?? ''));
    if (top < 0) return [];
    const [left, right] = [lines[top].search(/[╭┌]/), lines[top].search(/[╮┐]/)];
    const xs = [...lines[top]].flatMap((sign, x) => (x <= right && '╭┌┬╮┐'.includes(sign) ? x : []));
    const ys = lines.flatMap((line, y) => (y >= top && /[╭┌├╰└]/.test(line[left] ?? '') ? y : []));
    const textOf = (y, column) =>
      this.terminal.buffer.active.getLine(y).translateToString(true, xs[column] + 1, xs[column + 1]);
    return ys.slice(1).flatMap((bottom, row) =>
      xs.slice(1).map((_, column) => {
        const inside = lines
          .slice(ys[row] + 1, bottom)
          .map((_, line) => textOf(ys[row] + 1 + line, column).trim());
        const face = inside
          .filter(Boolean)
          .join(' ')
          .replace(/^\[ *(.+?) *\]$/, '$1');
        return { face, isTaken: /[^─]/.test(textOf(bottom, column)) };
      }),
    );
  }

  get openCards() {
    return this.#cards.flatMap(({ face, isTaken }) => (isTaken || /^[░▒▓]|^NIL$/.test(face) ? [] : face));
  }

  get claimedCards() {
    return this.#cards.flatMap(({ face, isTaken }) => (isTaken ? face : []));
  }

  get cursor() {
    const line = this.lines().find((text) => /►.*◄/.test(text));
    const numbers = this.lines().find((text) => /^ +1 +2/.test(text));
    return [Number(/\d+/.exec(line)), Number(numbers.slice(line.indexOf('►'), line.indexOf('◄')))];
  }

  /** The middle of a card, found by its row and column numbers. */
  placeOf(row, column) {
    const x = this.lines()
      .find((line) => /^ +1 +2/.test(line))
      .indexOf(String(column));
    return [
      x,
      this.lines().findIndex(
        (line) => new RegExp(`^ *${row} [ │►]`).test(line) && !/^ +1 +2 /.test(`${line} `),
      ),
    ];
  }

  get state() {
    const { mouseTrackingMode, wraparoundMode, bracketedPasteMode } = this.terminal.modes;
    const cursorShown = this.output.lastIndexOf('\x1b[?25h') >= this.output.lastIndexOf('\x1b[?25l');
    return {
      screen: this.terminal.buffer.active.type,
      mouseTrackingMode,
      wraparoundMode,
      bracketedPasteMode,
      cursorShown,
    };
  }
}

export const GIVEN_BACK = {
  screen: 'normal',
  mouseTrackingMode: 'none',
  wraparoundMode: true,
  bracketedPasteMode: false,
  cursorShown: true,
};
