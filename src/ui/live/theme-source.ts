import type { Avatar } from '../../history/avatars.ts';
import { type CardStyle, cardStyleIn, type Preferences } from '../../history/preferences.ts';
import type { Abilities } from '../../terminal/abilities.ts';
import { fitBlocks } from '../../terminal/block-pictures.ts';
import type { ColourLevel } from '../../terminal/colour.ts';
import type { Host } from '../../terminal/host.ts';
import type { TerminalSupport } from '../../terminal/reports.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { memoized } from '../../text/memoized.ts';
import type { Services } from '../menu-front-ends.ts';
import { ENGLISH, type Words } from '../words/english.ts';
import { BLOCKS } from './cards/styles.ts';
import { PictureCache, type Pictures } from './picture-cache.ts';
import { createTheme, type Theme } from './theme.ts';

/** Works out the theme from all that shapes it. It stays the same object until one of those things changes. */
export class ThemeSource {
  avatars: readonly Avatar[] = [];
  words: Words = ENGLISH;
  readonly #preferences: () => Preferences;
  readonly #terminal: Terminal;
  readonly #pictures: PictureCache;
  readonly #themeFor: (
    wanted: CardStyle,
    support: TerminalSupport,
    avatars: readonly Avatar[],
    words: Words,
    noMotion?: boolean,
    noClock?: boolean,
  ) => Theme;
  readonly #withPictures = memoized(
    1,
    (theme: Theme, pictures: Pictures): Theme => ({
      ...theme,
      pictures,
      // Letters in blocks need no library.
      large: theme.large && !pictures.canDraw ? BLOCKS : theme.large,
    }),
  );

  constructor(
    host: Host,
    display: Abilities & { level: ColourLevel },
    terminal: Terminal,
    { preferences }: Services,
  ) {
    this.#preferences = () => preferences.current;
    this.#terminal = terminal;
    this.#pictures = new PictureCache(host, (drawn, { isForPixels }) => {
      // The slow part is done now, and not when the card is turned up.
      if (typeof drawn !== 'string' && isForPixels) terminal.prepare(drawn);
      else if (typeof drawn !== 'string') fitBlocks(drawn, display.fullFont);
      terminal.stopWaiting();
    });
    this.#themeFor = memoized(1, (wanted, support, avatars, words, noMotion, noClock) =>
      createTheme(display.level, display, this.#pictures.current, {
        support,
        wanted,
        avatars,
        words,
        noMotion,
        noClock,
      }),
    );
  }

  close(): void {
    this.#pictures.close();
  }

  get theme(): Theme {
    const preferences = this.#preferences();
    const wanted = cardStyleIn(preferences);
    const theme = this.#themeFor(
      wanted,
      this.#terminal.support,
      this.avatars,
      this.words,
      preferences.noMotion,
      preferences.noClock,
    );
    return this.#withPictures(theme, this.#pictures.current);
  }
}
