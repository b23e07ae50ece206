import chalk, { Chalk, type ColorSupportLevel, type ForegroundColorName } from 'chalk';
import type { Borders } from '../table.ts';
import { isUtf8Locale } from '../text.ts';

export type Paint = (text: string) => string;

export const unpainted: Paint = (text) => text;

/** Every state has its own shapes, so that none depends on colour. */
export interface Glyphs {
  /** A box is six characters: its corners in reading order, then its flat and its upright edge. */
  readonly boxes: Record<'down' | 'pointed' | 'open' | 'claimed', string>;
  readonly back: string;
  readonly pointedBack: string;
  /** Leaves a gap above itself, where no rule parts the rows. */
  readonly compactBack: string;
  readonly arrows: readonly [left: string, right: string];
  readonly rules: Borders;
  readonly dot: string;
  readonly done: string;
}

export interface Theme {
  readonly glyphs: Glyphs;
  /** Around an open card that has no box, where there is no inverse video to mark it. */
  readonly brackets: readonly [left: string, right: string];
  readonly bold: Paint;
  readonly dim: Paint;
  readonly inverse: Paint;
  readonly accent: Paint;
  readonly good: Paint;
  readonly bad: Paint;
  readonly back: Paint;
  player(seat: number): Paint;
}

// biome-ignore format: one row of the frame to a line
const UNICODE_RULES: Borders = {
  'top-left': '╭', top: '─', 'top-mid': '┬', 'top-right': '╮',
  left: '│', middle: '│', right: '│',
  'left-mid': '├', mid: '─', 'mid-mid': '┼', 'right-mid': '┤',
  'bottom-left': '╰', bottom: '─', 'bottom-mid': '┴', 'bottom-right': '╯',
};

const UNICODE: Glyphs = {
  boxes: { down: '╭╮╰╯─│', pointed: '┏┓┗┛━┃', open: '╔╗╚╝═║', claimed: '╭╮╰╯┄┆' },
  back: '░',
  pointedBack: '▒',
  compactBack: '▆',
  arrows: ['►', '◄'],
  rules: UNICODE_RULES,
  dot: '·',
  done: '✓',
};

const asciiRule = (line: string): string => ({ '─': '-', '│': '|' })[line] ?? '+';

const ASCII: Glyphs = {
  boxes: { down: '++++-|', pointed: '++++-|', open: '++++=|', claimed: "..''  " },
  back: ':',
  pointedBack: '#',
  compactBack: ':',
  arrows: ['>', '<'],
  rules: Object.fromEntries(Object.entries(UNICODE_RULES).map(([part, line]) => [part, asciiRule(line)])),
  dot: '|',
  done: '*',
};

/** A mid-tone of the 256-colour palette, readable on black and on white, and a stand-in for 16 colours. */
type Shade = readonly [code: number, basic: ForegroundColorName | 'dim'];

const PLAYER_SHADES: readonly Shade[] = [
  [32, 'cyan'],
  [166, 'magenta'],
  [28, 'green'],
  [162, 'red'],
  [98, 'blueBright'],
  [30, 'yellow'],
  [136, 'magentaBright'],
  [160, 'gray'],
];

export function createTheme(level: ColorSupportLevel, unicode: boolean): Theme {
  const ink = new Chalk({ level });
  const shade = (...[code, basic]: Shade): Paint => (level >= 2 ? ink.ansi256(code) : ink[basic]);
  const players = PLAYER_SHADES.map((player) => shade(...player));
  return {
    glyphs: unicode ? UNICODE : ASCII,
    brackets: level === 0 ? ['[', ']'] : [' ', ' '],
    bold: ink.bold,
    dim: ink.dim,
    inverse: ink.inverse,
    accent: shade(32, 'cyan'),
    good: shade(28, 'green'),
    bad: shade(160, 'red'),
    back: shade(103, 'dim'),
    player: (seat) => players[seat] ?? ink.reset,
  };
}

export function detectTheme(): Theme {
  // chalk 5 does not know NO_COLOR.
  return createTheme(process.env.NO_COLOR ? 0 : chalk.level, isUtf8Locale());
}
