import { Chalk } from 'chalk';
import { printable } from '../../../text/safe.ts';
import type { Style } from '../../terminal/cells.ts';
import type { Theme } from '../theme.ts';

type Paint = (text: string) => string;

const BASIC_NAMES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'] as const;

export function paintOf({ ink, bold }: Style, { level }: Theme): Paint {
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
  readonly style: Record<'answer' | 'message' | 'error', Paint>;
}

/** Inquirer's own theme knows neither NO_COLOR nor ASCII, and would echo a control character. */
export function promptTheme(theme: Theme): PromptTheme {
  const [accent, bad] = [paintOf(theme.accent, theme), paintOf(theme.bad, theme)];
  return {
    prefix: accent('?'),
    validationFailureMode: 'clear',
    style: {
      answer: (text) => accent(printable(text)),
      message: (text) => paintOf(theme.bold, theme)(text),
      error: (text) => bad(`> ${text}`),
    },
  };
}
