import type { ColourLevel } from './colour.ts';
import type { Host } from './host.ts';

/** What the terminal can do, as far as its environment tells. */
export interface Abilities {
  readonly unicode: boolean;
  readonly emoji: boolean;
  /** Windows Terminal can't always be told from the old console, so emoji are avoided there but never refused. */
  readonly mayHaveEmoji: boolean;
  /** Whether it has all the block characters and signs. The consoles of Linux and Windows have only some. */
  readonly fullFont: boolean;
  /** tmux and screen count a joined emoji as one, and the terminal behind them may draw it as two. */
  readonly multiplexed: boolean;
  readonly mouse: boolean;
}

export function abilitiesOf({ env, platform, nodeVersion, stdout }: Host): Abilities {
  const windows = platform === 'win32';
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  // Windows sets no locale, and Node writes Unicode to its console.
  const unicode = locale ? isUtf8Locale(locale) : windows;
  const isOldConsole = windows ? !env.WT_SESSION && !env.TERM_PROGRAM : env.TERM === 'linux';
  return {
    unicode,
    emoji: unicode && !(stdout.isTTY && isOldConsole),
    mayHaveEmoji: unicode && windows,
    fullFont: !(stdout.isTTY && isOldConsole),
    multiplexed: Boolean(env.TMUX) || /^(tmux|screen)/.test(env.TERM ?? ''),
    mouse: windows ? hasWindowsMouse(nodeVersion) : env.TERM !== 'linux',
  };
}

/** `detected` is chalk's level. It knows neither NO_COLOR nor these terminals, unless they set COLORTERM. */
export function colourLevelOf({ env }: Host, detected: ColourLevel): ColourLevel {
  if (env.NO_COLOR) return 0;
  if (env.FORCE_COLOR !== undefined) return detected;
  const term = env.TERM ?? '';
  const known = /^(alacritty|foot|wezterm|contour|xterm-(kitty|ghostty))|-direct$/.test(term)
    ? 3
    : /^tmux/.test(term)
      ? 2
      : 0;
  return known > detected ? known : detected;
}

/** Many locales, such as `en_IN`, are UTF-8 without saying so. */
function isUtf8Locale(locale: string): boolean {
  return /utf-?8/i.test(locale) || !/\.|^(C|POSIX)$/.test(locale);
}

/** On Windows, Node passes on mouse reports from 22.17 and 24.2. */
function hasWindowsMouse(nodeVersion: string): boolean {
  const [major = 0, minor = 0] = nodeVersion.split('.').map(Number);
  return major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
}
