// How the game looks, and who plays it.

import { withCheatSheet } from '../../history/preferences.ts';
import { abilitiesOf } from '../../terminal/abilities.ts';
import { compact } from '../../text/collections.ts';
import { type Choice, cardStyleChoices, iconOf, languageChoices } from '../../ui/menus.ts';
import { detectLanguage, LANGUAGES } from '../../ui/words/languages.ts';
import { HOME, type Place } from '../places.ts';
import { backChoices, hasScreen, type MenuSession, type ScreenSession } from '../session.ts';
import { managePeople } from './people.ts';

/** Its value only tells it from the other rows. */
interface Row extends Choice<string> {
  act(): unknown;
}

export async function settings(session: MenuSession): Promise<Place> {
  let chosen: string | undefined;
  for (;;) {
    const { menus, words } = session.ui;
    const rows = rowsFor(session);
    const choices: Choice<string | undefined>[] = [...rows, ...backChoices(session)];
    chosen = await menus.choose({ title: words.settings.title, choices, initialValue: chosen });
    const row = rows.find(({ value }) => value === chosen);
    if (!row) return HOME;
    await row.act();
  }
}

function rowsFor(session: MenuSession): Row[] {
  const { ui, preferences } = session;
  const { words } = ui;
  const { cheatSheet } = preferences.current;
  return [
    {
      ...words.settings.players,
      icon: iconOf('👧', '👴'),
      value: 'players',
      act: () => managePeople(session),
    },
    ...(hasScreen(session) ? screenRows(session) : []),
    {
      name: words.setUp.cheatSheet,
      state: words.setUp.sheetIs[cheatSheet ? 'shown' : 'hidden'],
      icon: iconOf(cheatSheet ? '👀' : '🙈'),
      value: 'cheat-sheet',
      act: () => preferences.change((old) => withCheatSheet(old, !cheatSheet)),
    },
  ];
}

function screenRows(session: ScreenSession): Row[] {
  const screen = session.ui;
  const { host, preferences } = session;
  const { menus, words } = session.ui;
  const { settings: own } = words;
  const { noMotion, noClock } = preferences.current;
  const styles = cardStyleChoices(screen.cardStyles, words);
  const current = styles.find(({ value }) => value === screen.cardStyle);
  const sound = screen.soundRow();
  return compact<Row>([
    {
      name: own.cards,
      state: current?.name,
      icon: current?.icon,
      value: 'cards',
      async act() {
        const style = await menus.choose({
          title: own.cards,
          choices: styles,
          initialValue: screen.cardStyle,
        });
        if (style) screen.chooseCardStyle(style);
      },
    },
    { ...sound, value: 'sound', act: sound.value },
    {
      name: own.motion,
      state: noMotion ? own.off : own.on,
      icon: iconOf('🎉'),
      value: 'motion',
      act: () => preferences.change((old) => ({ ...old, noMotion: !noMotion || undefined })),
    },
    {
      name: own.clock,
      state: noClock ? own.clockHidden : own.clockShown,
      icon: iconOf('⏰'),
      value: 'clock',
      act: () => preferences.change((old) => ({ ...old, noClock: !noClock || undefined })),
    },
    abilitiesOf(host).unicode && {
      name: own.language,
      state: LANGUAGES[screen.language].name,
      icon: iconOf('🌍'),
      value: 'language',
      act: () => chooseLanguage(session),
    },
  ]);
}

async function chooseLanguage({ ui, host, preferences }: ScreenSession): Promise<void> {
  const { menus, words } = ui;
  const system = {
    value: 'system',
    name: words.settings.systemLanguage,
    about: LANGUAGES[await detectLanguage(host)].name,
    icon: iconOf('💻'),
  };
  const choices: Choice<string>[] = [system, ...languageChoices()];
  const initialValue = preferences.current.language;
  const chosen = await menus.choose({ title: words.settings.language, choices, initialValue });
  if (!chosen) return;
  preferences.change((old) => ({ ...old, language: chosen === 'system' ? undefined : chosen }));
  await ui.loadLanguage();
}
