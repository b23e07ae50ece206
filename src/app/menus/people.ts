// Settings for the people who play here: their names, pictures, colours and helping hands.

import { isSameName, type Player, readPerson } from '../../game/players.ts';
import type { Person } from '../../history/preferences.ts';
import {
  isHelped,
  isNamedPerson,
  knownPlayers,
  personOf,
  withHelped,
  withMerge,
  withPeople,
  withPerson,
  withRemoved,
  withRename,
} from '../../history/roster.ts';
import type { Summary } from '../../history/summary.ts';
import type { MenuFrontEnd } from '../../ui/menu-front-ends.ts';
import { iconOf, type Menu } from '../../ui/menus.ts';
import type { Words } from '../../ui/words/english.ts';
import { withFaultInWords } from '../../ui/words/names.ts';
import { backChoices, type MenuSession, readAllGames } from '../session.ts';
import { playersIcon } from './icons.ts';
import { askForPicture, colourMenu, playerChoice, portraitMenu } from './seats.ts';

export async function managePeople(session: MenuSession): Promise<void> {
  const { archive, preferences } = session;
  const { menus, words } = session.ui;
  const menuWith = (games: readonly Summary[]): Menu<Player | 'add' | undefined> => {
    const removed = preferences.current.people.filter(({ isRemoved }) => isRemoved);
    const choices = [...knownPlayers(preferences.current, games), ...removed].map((player) => ({
      ...playerChoice(player, session),
      about: describe(personOf(player, preferences.current), words),
    }));
    const add = { value: 'add' as const, name: words.players.add, icon: iconOf('➕') };
    return {
      id: 'people',
      title: words.settings.players.name,
      choices: [...choices, add, ...backChoices(session)],
    };
  };
  for (;;) {
    const chosen = await menus.choose({
      ...menuWith(archive.finishedSoFar()),
      later: async () => menuWith(await archive.finished()),
    });
    if (!chosen) return;
    if (chosen === 'add') {
      const newcomer = await askName(words.players.typeAName, session.ui);
      if (newcomer) {
        await askForPicture(newcomer, session);
        preferences.change((old) => withPeople(old, [newcomer]));
      }
      continue;
    }
    const wasRemoved = personOf(chosen, preferences.current)?.isRemoved;
    preferences.change((old) => withPeople(old, [chosen]));
    if (!wasRemoved) await editPerson(chosen, session);
  }
}

function describe(person: Person | undefined, { people }: Words): string | undefined {
  return person?.isRemoved
    ? people.isRemoved
    : person && `${people.portraits[person.picture]}, ${people.colours[person.colour]}`;
}

async function editPerson(player: Player, session: MenuSession): Promise<void> {
  const { preferences } = session;
  const { menus, words } = session.ui;
  const { people: own } = words;
  for (;;) {
    const person = personOf(player, preferences.current);
    if (!person) return;
    const helped = isHelped(person, preferences.current);
    const chosen = await menus.choose<'rename' | 'picture' | 'colour' | 'helped' | 'remove' | undefined>({
      id: 'person',
      title: person.name,
      choices: [
        { value: 'rename', name: own.rename, icon: iconOf('📝') },
        {
          value: 'picture',
          name: own.picture,
          state: own.portraits[person.picture],
          icon: playersIcon([person], session.preferences.current),
        },
        { value: 'colour', name: own.colour, state: own.colours[person.colour], icon: iconOf('🎨') },
        {
          value: 'helped',
          name: words.helpingHand,
          state: helped ? words.settings.on : words.settings.off,
          icon: iconOf('✋'),
        },
        { value: 'remove', ...own.remove, icon: iconOf('🚮') },
        ...backChoices(session),
      ],
    });
    if (!chosen) return;
    if (chosen === 'remove') return preferences.change((old) => withRemoved(old, person));
    if (chosen === 'rename') await rename(person, session);
    else if (chosen === 'helped') preferences.change((old) => withHelped(old, person, !helped));
    else {
      const value = await menus.choose<string>(
        (chosen === 'picture' ? portraitMenu : colourMenu)(person, session),
      );
      if (value) preferences.change((old) => withPerson(old, person, { [chosen]: value }));
    }
  }
}

/** An empty line keeps the `old` name. */
function askName(prompt: string, ui: MenuFrontEnd, old = ''): Promise<Player | undefined> {
  const { words } = ui;
  return ui.ask<Player>({
    prompt,
    read(text) {
      const answer = withFaultInWords(readPerson(text.trim() || old), words);
      return 'value' in answer && !isNamedPerson(answer.value)
        ? { refusal: words.people.meansAnybody }
        : answer;
    },
  });
}

async function rename(person: Person, session: MenuSession): Promise<void> {
  const { preferences } = session;
  const { menus, words } = session.ui;
  const typed = await askName(words.people.newName(person.name), session.ui, person.name);
  if (!typed) return;

  const everyone = [
    ...preferences.current.people,
    ...knownPlayers(preferences.current, await readAllGames(session)),
  ];
  const other = everyone.find(({ id, name }) => id !== person.id && isSameName(name, typed.name));
  if (!other) preferences.change((old) => withRename(old, person, typed.name));
  else if (
    await menus.confirm(words.people.merge(person.name, other.name), [words.people.nameExists(other.name)])
  )
    preferences.change((old) => withMerge(old, person, other));
}
