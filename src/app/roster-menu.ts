// Settings for the people who play here: their names, pictures, colours and helping hands.

import { isSameName, type Player, readPerson } from '../game/players.ts';
import { COLOURS, PORTRAITS, type Portrait } from '../history/avatars.ts';
import type { Person } from '../history/preferences.ts';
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
} from '../history/roster.ts';
import type { Choice } from '../ui/menus.ts';
import { worded } from './questions.ts';
import type { Session } from './session.ts';
import { readAllGames, withKnownNames } from './waiting.ts';

export async function lookAfterPeople(session: Session): Promise<void> {
  const { menus, preferences, words, archive } = session;
  // By ear a menu can't be drawn again, so it is given everyone from the start.
  if (!session.live) await archive.finished();
  for (;;) {
    const removed = preferences.current.people.filter(({ isRemoved }) => isRemoved);
    const player = await withKnownNames(session, (known) =>
      menus.choose<Player | undefined>({
        message: words.settings.players.name,
        get choices() {
          return [
            ...known().map((value) => ({
              value,
              name: value.name,
              about: avatarText(personOf(value, preferences.current), session),
            })),
            ...removed.map((value) => ({ value, name: value.name, about: words.people.isRemoved })),
            {
              value: undefined,
              name: words.back,
              about: known().length + removed.length === 0 ? words.people.nobodyYet : undefined,
            },
          ];
        },
      }),
    );
    if (!player) return;
    preferences.change((old) => withPeople(old, [player]));
    if (!removed.some((person) => person === player)) await lookAfter(player, session);
  }
}

function pictureText(picture: Portrait, { live, words }: Session): string {
  return `${live?.pages.theme.emoji ? `${picture} ` : ''}${words.people.portraits[picture]}`;
}

function avatarText(person: Person | undefined, session: Session): string | undefined {
  return person && `${pictureText(person.picture, session)}, ${session.words.people.colours[person.colour]}`;
}

async function lookAfter(player: Player, session: Session): Promise<void> {
  const { menus, preferences, words } = session;
  const { people: own } = words;
  for (;;) {
    const person = personOf(player, preferences.current);
    const helped = isHelped(player, preferences.current);
    if (!person) return;
    const chosen = await menus.choose({
      message: person.name,
      choices: [
        { value: 'rename', name: own.rename },
        { value: 'picture', name: own.picture, about: pictureText(person.picture, session) },
        { value: 'colour', name: own.colour, about: own.colours[person.colour] },
        { value: 'helped', name: words.helpingHand, about: helped ? words.settings.on : words.settings.off },
        { value: 'remove', ...own.remove },
        { value: 'back', name: words.back },
      ] as const,
    });
    if (!chosen || chosen === 'back') return;
    if (chosen === 'rename') await rename(person, session);
    else if (chosen === 'helped') preferences.change((old) => withHelped(old, person, !helped));
    else if (chosen === 'remove') return preferences.change((old) => withRemoved(old, person));
    else await changeAvatar(person, chosen, session);
  }
}

async function changeAvatar(person: Person, part: 'picture' | 'colour', session: Session): Promise<void> {
  const { menus, preferences, words } = session;
  const others = preferences.current.people.filter((other) => other !== person && !other.isRemoved);
  const choiceOf = (change: Partial<Person>, name: string): Choice<Partial<Person>> => ({
    value: change,
    name,
    about: words.list(others.filter((other) => other[part] === change[part]).map((other) => other.name)),
  });
  const choices =
    part === 'picture'
      ? PORTRAITS.map((picture) => choiceOf({ picture }, pictureText(picture, session)))
      : COLOURS.map((colour) => choiceOf({ colour }, words.people.colours[colour]));
  const selected = choices.find(({ value }) => value[part] === person[part])?.value;
  const change = await menus.choose({ message: words.people[part], choices, selected });
  if (change) preferences.change((old) => withPerson(old, person, change));
}

async function rename(person: Person, session: Session): Promise<void> {
  const { menus, preferences, words } = session;
  const typed = await menus.ask<Player>({
    prompt: words.people.newName(person.name),
    read(text) {
      const answer = worded(readPerson(text.trim() || person.name), words.questions);
      return 'value' in answer && !isNamedPerson(answer.value)
        ? { refusal: words.people.meansAnybody }
        : answer;
    },
  });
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
