import { Chalk } from 'chalk';
import type { Style } from '../../../terminal/cells.ts';
import { printable } from '../../../text/safe.ts';
import { padded, roomFor, widthOf } from '../../../text/width.ts';
import { shortened, wrapWords } from '../../../text/wrap.ts';
import type { Choice } from '../../menus.ts';
import type { Theme } from '../theme.ts';

type Paint = (text: string) => string;

const BASIC_NAMES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'] as const;

function paintOf({ ink, bold }: Style, { level }: Theme): Paint {
  const plain = new Chalk({ level });
  const chalk = bold ? plain.bold : plain;
  if (ink === undefined) return chalk;
  if (ink >= 16) return chalk.ansi256(ink);
  const name = BASIC_NAMES[ink % 8] ?? 'white';
  return chalk[ink < 8 ? name : (`${name}Bright` as const)];
}

export interface PromptTheme {
  readonly prefix: string;
  readonly validationFailureMode: 'clear';
  readonly icon: { readonly cursor: string };
  readonly style: Record<'answer' | 'message' | 'error' | 'highlight' | 'dim', Paint> & {
    keysHelpTip(): string;
  };
}

/** Inquirer's own theme knows neither NO_COLOR nor ASCII, and would echo a control character and break a word. */
export function promptTheme(theme: Theme, width: number, ...keys: string[]): PromptTheme {
  const paint = (style: Style): Paint => paintOf(style, theme);
  const [accent, dim] = [paint(theme.accent), paint(theme.dim)];
  return {
    prefix: accent('?'),
    validationFailureMode: 'clear',
    icon: { cursor: theme.glyphs.arrows[0] },
    style: {
      answer: (text) => accent(printable(text)),
      message: (text) => paint(theme.bold)(text),
      error: (text) => paint(theme.bad)(`> ${wrapWords(text, width - 3).join('\n  ')}`),
      highlight: paint({ ...theme.accent, bold: true }),
      dim,
      keysHelpTip: () => dim([...keys, theme.words.keys.escapeGoesBack].join(` ${theme.glyphs.dot} `)),
    },
  };
}

/** With fewer columns than this, what is said of a choice is cut short, and not wrapped. */
const NARROWEST_ABOUT = 30;

/** Each choice with its second column aligned. Where that is too long, it runs on to one more line. */
export function choiceTexts(choices: readonly Choice<unknown>[], width: number): string[] {
  const widest = Math.max(0, ...choices.map(({ name, about }) => (about ? widthOf(printable(name)) : 0)));
  // Two columns are the cursor's, and a full line would wrap.
  const room = width - 3;
  return choices.map(({ name, about }) => {
    if (!about) return shortened(printable(name), room);
    const start = `${padded(printable(name), Math.min(widest, Math.floor(width / 2)))}   `;
    const left = room - roomFor(start);
    if (left < NARROWEST_ABOUT) return shortened(start + printable(about), room);
    const [first = '', ...rest] = wrapWords(printable(about), left);
    const more =
      rest.length > 0 ? `\n${' '.repeat(2 + roomFor(start))}${shortened(rest.join(' '), left)}` : '';
    return start + shortened(first, left) + more;
  });
}

export const linesIn = (texts: readonly string[]): number => texts.flatMap((text) => text.split('\n')).length;
