import { Chalk } from 'chalk';
import { printable } from '../../../text/safe.ts';
import { padded, widthOf } from '../../../text/width.ts';
import { shortened } from '../../../text/wrap.ts';
import type { Choice } from '../../menus.ts';
import type { Style } from '../../terminal/cells.ts';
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

/** Inquirer's own theme knows neither NO_COLOR nor ASCII, and would echo a control character. */
export function promptTheme(theme: Theme, ...keys: string[]): PromptTheme {
  const paint = (style: Style): Paint => paintOf(style, theme);
  const [accent, dim] = [paint(theme.accent), paint(theme.dim)];
  return {
    prefix: accent('?'),
    validationFailureMode: 'clear',
    icon: { cursor: theme.glyphs.arrows[0] },
    style: {
      answer: (text) => accent(printable(text)),
      message: (text) => paint(theme.bold)(text),
      error: (text) => paint(theme.bad)(`> ${text}`),
      highlight: paint({ ...theme.accent, bold: true }),
      dim,
      keysHelpTip: () => dim([...keys, theme.words.keys.escapeGoesBack].join(` ${theme.glyphs.dot} `)),
    },
  };
}

/** Each choice as one line, with the second column aligned. */
export function choiceLines(choices: readonly Choice<unknown>[], width: number): string[] {
  const widest = Math.max(0, ...choices.map(({ name, about }) => (about ? widthOf(printable(name)) : 0)));
  return choices.map(({ name, about }) => {
    const line = about
      ? `${padded(printable(name), Math.min(widest, width / 2))}   ${printable(about)}`
      : printable(name);
    // Two columns are the cursor's, and a full line would wrap.
    return shortened(line, width - 3);
  });
}
