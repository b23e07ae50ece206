import { type Avatar, COLOURS, type ColourName } from '../../history/avatars.ts';
import { CARD_STYLES, type CardStyle } from '../../history/preferences.ts';
import type { Abilities } from '../../terminal/abilities.ts';
import type { Style } from '../../terminal/cells.ts';
import { type Colour, type ColourLevel, faded, rgb } from '../../terminal/colour.ts';
import type { TerminalSupport } from '../../terminal/reports.ts';
import { memoized } from '../../text/memoized.ts';
import type { Borders } from '../table.ts';
import { ENGLISH, type Words } from '../words/english.ts';
import { BLOCKS, type LargeStyle, pixelsIn } from './cards/styles.ts';
import type { Pictures } from './picture-cache.ts';

/** Every state has its own shapes, so that none depends on colour. */
interface Glyphs {
  readonly hasBlocks: boolean;
  readonly back: string;
  readonly pointedBack: string;
  /** Leaves a gap above itself, where no rule parts the rows. */
  readonly compactBack: string;
  readonly arrows: readonly [left: string, right: string];
  readonly rules: Borders;
  /** One for each seat. */
  readonly marks: string;
  readonly pile: string;
  /** Beside the name of someone who has the helping hand. */
  readonly glow: string;
  readonly glowingBack: string;
  readonly star: string;
  readonly tab: string;
  readonly pageArrows: readonly [up: string, down: string];
  readonly dot: string;
  readonly done: string;
  readonly bar: { readonly known: string; readonly seen: string; readonly unseen: string };
}

export interface Theme extends Abilities {
  readonly level: ColourLevel;
  readonly words: Words;
  /** The ways in which this terminal can draw cards, best first, and the one that is in use. */
  readonly cardStyles: readonly CardStyle[];
  readonly cardStyle: CardStyle;
  /** How large cards are drawn, where they have room. Without it, all cards are text. */
  readonly large?: LargeStyle;
  readonly hasMotion: boolean;
  readonly showsClock: boolean;
  readonly pictures: Pictures;
  /** One for each seat of the game that is being played. */
  readonly avatars: readonly Avatar[];
  readonly glyphs: Glyphs;
  readonly bold: Style;
  readonly dim: Style;
  readonly accent: Style;
  readonly heading: Style;
  /** For the one line that says what to do. */
  readonly banner: Style;
  readonly selected: Style;
  readonly button: Style;
  readonly bad: Style;
  readonly good: Style;
  readonly back: Style;
  readonly largeBack: Style;
  /** For the backs in the row or column that is being typed. */
  readonly litBack: Style;
  readonly glow: Style;
  readonly largeGlow: Style;
  /** Ink on paper, for open cards. */
  readonly tints: readonly Style[];
  /** The same hues with no paper. */
  readonly bareTints: readonly Style[];
  inkOf(colour: ColourName): Colour | undefined;
  player(seat: number): Style;
  /** For the letter on a large card that the player has taken. */
  taken(seat: number): Style;
  /** Dark ink on the player's colour. */
  badge(seat: number): Style;
}

// biome-ignore format: one row of the frame to a line
const UNICODE_RULES: Borders = {
  'top-left': '╭', top: '─', 'top-mid': '┬', 'top-right': '╮',
  left: '│', middle: '│', right: '│',
  'left-mid': '├', mid: '─', 'mid-mid': '┼', 'right-mid': '┤',
  'bottom-left': '╰', bottom: '─', 'bottom-mid': '┴', 'bottom-right': '╯',
};

const UNICODE: Glyphs = {
  hasBlocks: true,
  back: '░',
  pointedBack: '▒',
  compactBack: '▆',
  arrows: ['►', '◄'],
  rules: UNICODE_RULES,
  marks: '●▲■◆★♥♣♠',
  pile: '▆',
  glow: '✦',
  glowingBack: '▓',
  star: '★',
  tab: '│',
  pageArrows: ['▲', '▼'],
  dot: '·',
  done: '✓',
  bar: { known: '█', seen: '▒', unseen: '·' },
};

const asciiRule = (line: string): string => ({ '─': '-', '│': '|' })[line] ?? '+';

const ASCII: Glyphs = {
  hasBlocks: false,
  back: ':',
  pointedBack: '#',
  compactBack: ':',
  arrows: ['>', '<'],
  rules: Object.fromEntries(Object.entries(UNICODE_RULES).map(([part, line]) => [part, asciiRule(line)])),
  marks: '@%&$+=~^',
  pile: '#',
  glow: '*',
  glowingBack: '*',
  star: '*',
  tab: '|',
  pageArrows: ['^', 'v'],
  dot: '|',
  done: '*',
  bar: { known: '#', seen: '+', unseen: '.' },
};

type Palette = Pick<Theme, 'dim' | 'accent' | 'bad' | 'good' | 'back' | 'tints' | 'bareTints'> & {
  readonly players: readonly (Colour | undefined)[];
};

// The terminal's background is unknown, so all text is a mid-tone that reads on black and on white.
// The players' colours are in the order of `COLOURS`. The first four also differ to colour-blind eyes. A test measures both.
const FULL: Palette = {
  players: [69, 136, 199, 29, 166, 135, 31, 131],
  dim: { ink: 244 },
  accent: { ink: 32 },
  bad: { ink: 160, bold: true },
  good: { ink: 34, bold: true },
  back: { ink: 103 },
  tints: [
    { paper: 229, ink: 235 },
    { paper: 153, ink: 18 },
    { paper: 224, ink: 124 },
    { paper: 157, ink: 22 },
    { paper: 222, ink: 52 },
    { paper: 183, ink: 54 },
  ].map((tint) => ({ ...tint, bold: true })),
  bareTints: [undefined, 32, 160, 28, 136, 135].map((ink) => ({ ink, bold: true })),
};

// Only six of the 16 colours, and the terminal's own ink, read on both. Marks tell the eighth player apart.
const BASIC: Palette = {
  players: [12, 9, undefined, 8, 5, 1, 13, 12],
  dim: { ink: 8 },
  accent: { ink: 12 },
  bad: { ink: 1, bold: true },
  good: { ink: 2, bold: true },
  back: { ink: 8 },
  tints: [{ inverse: true }, ...[14, 11, 10, 13, 9].map((paper) => ({ paper, ink: 0 }))],
  bareTints: [undefined, 12, 1, 5, 8, 13].map((ink) => ({ ink })),
};

/** What the terminal has said of itself, and what the players have chosen. */
interface ThemeOptions {
  readonly support?: TerminalSupport;
  readonly wanted?: CardStyle;
  readonly words?: Words;
  readonly noMotion?: boolean;
  readonly noClock?: boolean;
  readonly avatars?: readonly Avatar[];
}

export function createTheme(
  level: ColourLevel,
  abilities: Abilities,
  pictures: Pictures,
  { support, wanted, noMotion, noClock, avatars = [], words = ENGLISH }: ThemeOptions = {},
): Theme {
  const hasBlocks = abilities.unicode && !support?.isWide;
  const best = !hasBlocks || level < 2 ? 'text' : support?.graphics ? 'pixels' : 'blocks';
  const cardStyles = CARD_STYLES.slice(CARD_STYLES.indexOf(best));
  const cardStyle = cardStyles.find((style) => style === wanted) ?? best;
  const { players: inks, ...palette } = level >= 2 ? FULL : BASIC;
  const colours = COLOURS.map((own, seat) => COLOURS.indexOf(avatars[seat]?.colour ?? own));
  const players = colours.map((colour) => inks[colour]);
  const styles = players.map((ink): Style => ({ ink }));
  const takenStyles = colours.map((colour): Style => ({ ink: faded(FULL.players[colour] ?? 0) }));
  return {
    ...abilities,
    // A Windows console that draws pixels is Windows Terminal, whatever its environment says.
    ...(support?.graphics && { fullFont: true, emoji: abilities.unicode }),
    ...palette,
    level,
    cardStyles,
    cardStyle,
    large: { pixels: support?.graphics && pixelsIn(support.graphics.cell), blocks: BLOCKS, text: undefined }[
      cardStyle
    ],
    hasMotion: !noMotion,
    showsClock: !noClock,
    pictures,
    avatars,
    litBack: { paper: 104, ink: 147 },
    words,
    glow: level >= 2 ? { paper: 227, ink: 214 } : { paper: 11, ink: 3 },
    largeGlow: { paper: 214, ink: 227 },
    largeBack: level === 3 ? { paper: rgb(58, 52, 132), ink: rgb(104, 96, 190) } : { paper: 60, ink: 103 },
    glyphs: hasBlocks ? UNICODE : ASCII,
    bold: { bold: true },
    heading: { ...palette.accent, bold: true },
    banner: level >= 2 ? { paper: 220, ink: 16, bold: true } : { paper: 11, ink: 0 },
    selected: { ...palette.accent, bold: true, inverse: true },
    button: level >= 2 ? { paper: 60, ink: 231 } : { inverse: true },
    inkOf: (colour) => inks[COLOURS.indexOf(colour)],
    player: (seat) => styles[seat] ?? {},
    taken: (seat) => takenStyles[seat] ?? {},
    badge: (seat) => (level >= 2 ? { ink: 16, paper: players[seat] } : { ink: players[seat], inverse: true }),
  };
}

/** For a board that has no room for large cards. */
export const withTextCards = memoized(2, (theme: Theme): Theme => ({ ...theme, large: undefined }));
