// The languages of the full-screen game, and the choice between them.

import { builtInDeck, isDeckName } from '../../decks/built-in.ts';
import type { Deck, DeckLabel } from '../../decks/deck.ts';
import { abilitiesOf } from '../../terminal/abilities.ts';
import type { Host } from '../../terminal/host.ts';
import { ENGLISH, type Words } from './english.ts';

/** Each under its own name. A catalogue is not run until it is wanted. */
export const LANGUAGES = {
  en: { name: 'English', load: async () => ENGLISH },
  es: { name: 'Español', load: async () => (await import('./spanish.ts')).SPANISH },
  de: { name: 'Deutsch', load: async () => (await import('./german.ts')).GERMAN },
  fr: { name: 'Français', load: async () => (await import('./french.ts')).FRENCH },
} satisfies Record<string, { name: string; load(): Promise<Words> }>;

export type Language = keyof typeof LANGUAGES;
export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

const isLanguage = (code: string | undefined): code is Language =>
  LANGUAGE_CODES.some((known) => known === code);

/** A stored code may be of a later version's language. That, like none, gives English. */
export const languageWith = (code: string | undefined): (typeof LANGUAGES)[Language] =>
  LANGUAGES[isLanguage(code) ? code : 'en'];

/** The language that was `chosen` in Settings, or else the system's. Only English can do without UTF-8. */
export async function detectLanguage(host: Host, chosen?: string): Promise<Language> {
  if (!abilitiesOf(host).unicode) return 'en';
  if (isLanguage(chosen)) return chosen;
  const { env } = host;
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  // As in gettext, the C locale asks for no translation, whatever `LANGUAGE` says.
  if (locale === 'C' || locale === 'POSIX') return 'en';
  // `LANGUAGE` may be a list, such as `ca:es`. A locale looks like `es_MX.UTF-8`.
  const named = (env.LANGUAGE || locale || undefined)?.split(':') ?? (await host.systemLanguages());
  return named.map((name) => name.toLowerCase().split(/[-_.@]/)[0]).find(isLanguage) ?? 'en';
}

/** The built-in deck that a label names, with its cards in the label's language. */
export async function loadBuiltInDeck({ id, language }: DeckLabel, host: Host): Promise<Deck | undefined> {
  if (!isDeckName(id)) return undefined;
  return builtInDeck(id, abilitiesOf(host).unicode, (await languageWith(language).load()).pictures);
}
