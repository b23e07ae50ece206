import type { Preferences } from '../../game/preferences.ts';
import { memoized } from '../../text/memoized.ts';
import type { Abilities } from '../terminal/abilities.ts';
import type { ColourLevel } from '../terminal/colour.ts';
import type { Host } from '../terminal/host.ts';
import { pictureFilesIn } from './picture-files.ts';
import { createTheme, type Theme } from './theme.ts';

/** Works out the theme from all that shapes it. It stays the same object until one of those things changes. */
export class Looks {
  /** What the `t` key has chosen for this run, in place of the preference. */
  textCardsForNow: boolean | undefined;
  readonly #preferences: () => Preferences;
  readonly #themeFor: (textCards: boolean) => Theme;

  constructor(host: Host, display: Abilities & { level: ColourLevel }, preferences: () => Preferences) {
    const pictures = pictureFilesIn(host.root);
    this.#preferences = preferences;
    this.#themeFor = memoized(1, (textCards: boolean) => {
      const theme = createTheme(display.level, display, pictures);
      return { ...theme, large: theme.large && !textCards };
    });
  }

  get theme(): Theme {
    return this.#themeFor(this.textCardsForNow ?? this.#preferences().textCards);
  }
}
