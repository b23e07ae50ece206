// How the game looks, and who plays it.

import { withCheatSheet } from '../../history/preferences.ts';
import { abilitiesOf } from '../../terminal/abilities.ts';
import type { FullScreen } from '../../ui/front-end.ts';
import {
  backChoice,
  type Choice,
  cardStyleChoices,
  compact,
  iconOf,
  languageChoices,
  placeOf,
} from '../../ui/menus.ts';
import { detectLanguage, LANGUAGES } from '../../ui/words/languages.ts';
import { HOME, type Place } from '../places.ts';
import type { Session } from '../session.ts';
import { managePeople } from './people.ts';

/** What a row does when it is chosen. */
type Row = Choice<(() => unknown) | undefined>;

export async function settings(session: Session): Promise<Place> {
  for (let selected = 0; ; ) {
    const { menus, words } = session;
    const choices = [...rowsFor(session), backChoice(words)];
    const chosen = await menus.choose({ title: words.settings.title, choices, selected });
    if (!chosen) return HOME;
    selected = placeOf(chosen, choices);
    await chosen();
  }
}

function rowsFor(session: Session): Row[] {
  const { screen, preferences, words } = session;
  const { cheatSheet } = preferences.current;
  return [
    { ...words.settings.players, icon: iconOf('👧', '👴'), value: () => managePeople(session) },
    ...(screen ? screenRows(screen, session) : []),
    {
      name: words.setUp.cheatSheet,
      state: words.setUp.sheetIs[cheatSheet ? 'shown' : 'hidden'],
      icon: iconOf(cheatSheet ? '👀' : '🙈'),
      spokenRank: 4,
      value: () => preferences.change((old) => withCheatSheet(old, !cheatSheet)),
    },
  ];
}

function screenRows(screen: FullScreen, session: Session): Row[] {
  const { host, menus, preferences, words } = session;
  const { settings: own } = words;
  const { noMotion, noClock } = preferences.current;
  const styles = cardStyleChoices(screen.cardStyles, words);
  const selected = placeOf(screen.cardStyle, styles);
  return compact<Row>([
    {
      name: own.cards,
      state: styles[selected]?.name,
      icon: styles[selected]?.icon,
      async value() {
        const style = await menus.choose({ title: own.cards, choices: styles, selected });
        if (style) screen.chooseCardStyle(style);
      },
    },
    screen.soundRow(),
    {
      name: own.motion,
      state: noMotion ? own.off : own.on,
      icon: iconOf('🎉'),
      value: () => preferences.change((old) => ({ ...old, noMotion: !noMotion || undefined })),
    },
    {
      name: own.clock,
      state: noClock ? own.clockHidden : own.clockShown,
      icon: iconOf('⏰'),
      value: () => preferences.change((old) => ({ ...old, noClock: !noClock || undefined })),
    },
    abilitiesOf(host).unicode && {
      name: own.language,
      state: LANGUAGES[screen.language].name,
      icon: iconOf('🌍'),
      value: () => chooseLanguage(screen, session),
    },
  ]);
}

async function chooseLanguage(
  screen: FullScreen,
  { host, menus, preferences, words }: Session,
): Promise<void> {
  const system = {
    value: 'system',
    name: words.settings.systemLanguage,
    about: LANGUAGES[await detectLanguage(host)].name,
    icon: iconOf('💻'),
  };
  const choices: Choice<string>[] = [system, ...languageChoices()];
  const selected = placeOf(preferences.current.language, choices);
  const chosen = await menus.choose({ title: words.settings.language, choices, selected });
  if (!chosen) return;
  preferences.change((old) => ({ ...old, language: chosen === 'system' ? undefined : chosen }));
  await screen.loadLanguage();
}
