import type { Preferences } from '../../game/preferences.ts';
import { memoized } from '../../text/memoized.ts';
import type { Abilities } from '../terminal/abilities.ts';
import { fitBlocks } from '../terminal/block-pictures.ts';
import type { ColourLevel } from '../terminal/colour.ts';
import type { Host } from '../terminal/host.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { Gallery, type Pictures } from './gallery.ts';
import type { Surroundings } from './runtime.ts';
import { createTheme, type Theme } from './theme.ts';

/** Works out the theme from all that shapes it. It stays the same object until one of those things changes. */
export class Looks {
  /** What the `t` key has chosen for this run, in place of the preference. */
  textCardsForNow: boolean | undefined;
  readonly #preferences: () => Preferences;
  readonly #gallery: Gallery;
  readonly #themeFor: (textCards: boolean, pictures: Pictures) => Theme;

  constructor(
    host: Host,
    display: Abilities & { level: ColourLevel },
    terminal: Terminal,
    { preferences, notices }: Surroundings,
  ) {
    this.#preferences = () => preferences.current;
    this.#gallery = new Gallery(host, (drawn, { subject }) => {
      if (drawn === 'no-library' && subject.kind !== 'portrait')
        notices.tell(this.theme.words.play.noPictureLibrary);
      // The slow part is done now, and not when the card is turned up.
      if (typeof drawn !== 'string') fitBlocks(drawn, display.fullFont);
      terminal.stopWaiting();
    });
    const base = createTheme(display.level, display, this.#gallery.current);
    this.#themeFor = memoized(1, (textCards: boolean, pictures: Pictures) => ({
      ...base,
      pictures,
      large: base.large && !textCards,
    }));
  }

  get theme(): Theme {
    return this.#themeFor(this.textCardsForNow ?? this.#preferences().textCards, this.#gallery.current);
  }
}
