// How the game looks, and who plays it.

import type { LiveUi } from '../ui/live/live-ui.ts';
import type { Choice } from '../ui/menus.ts';
import {
  LANGUAGE_CODES,
  LANGUAGES,
  type Language,
  languageChoices,
  languageOf,
} from '../ui/words/languages.ts';
import { HOME, type Place } from './places.ts';
import { lookAfterPeople } from './roster-menu.ts';
import type { Session } from './session.ts';

/** What a row does when it is chosen. */
type Action = () => unknown;

export async function settings(session: Session): Promise<Place> {
  for (let selected = 0; ; ) {
    const { menus, words } = session;
    const rows = rowsFor(session);
    const chosen = await menus.choose({
      message: words.settings.title,
      choices: [...rows, { name: words.back, value: undefined }],
      selected: rows[selected]?.value,
    });
    if (!chosen) return HOME;
    selected = rows.findIndex(({ value }) => value === chosen);
    await chosen();
  }
}

function rowsFor(session: Session): Choice<Action>[] {
  const { live, menus, preferences, words } = session;
  const { settings: own, cardStyles } = words;
  const players = { ...own.players, value: () => lookAfterPeople(session) };
  if (!live) return [players];

  const { theme } = live.pages;
  const { noMotion, noClock } = preferences.current;
  return [
    players,
    {
      name: own.cards,
      about: cardStyles[theme.cardStyle].name,
      async value() {
        const choices = theme.cardStyles.map((value) => ({ value, ...cardStyles[value] }));
        const style = await menus.choose({ message: own.cards, choices, selected: theme.cardStyle });
        if (style) live.chooseCardStyle(style);
      },
    },
    {
      name: own.motion,
      about: noMotion ? own.off : own.on,
      value: () => preferences.change((old) => ({ ...old, noMotion: !noMotion || undefined })),
    },
    {
      name: own.clock,
      about: noClock ? own.clockHidden : own.clockShown,
      value: () => preferences.change((old) => ({ ...old, noClock: !noClock || undefined })),
    },
    ...(theme.unicode
      ? [
          {
            name: own.language,
            about: LANGUAGES[live.language].name,
            value: () => chooseLanguage(live, session),
          },
        ]
      : []),
  ];
}

async function chooseLanguage(live: LiveUi, { host, menus, preferences, words }: Session): Promise<void> {
  const system = {
    value: 'system' as const,
    name: words.settings.systemLanguage,
    about: LANGUAGES[languageOf(host)].name,
  };
  const chosen = await menus.choose<Language | 'system'>({
    message: words.settings.language,
    choices: [system, ...languageChoices()],
    selected: LANGUAGE_CODES.find((code) => code === preferences.current.language),
  });
  if (!chosen) return;
  preferences.change((old) => ({ ...old, language: chosen === 'system' ? undefined : chosen }));
  await live.loadLanguage();
}
