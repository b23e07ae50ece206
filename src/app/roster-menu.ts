// Settings for the people who play here: their names, pictures, colours and helping hands.

import { isSameName, type Player, readPerson } from '../game/players.ts';
import { COLOURS, type Person, PORTRAITS, type Portrait } from '../history/avatars.ts';
import { withHelped } from '../history/preferences.ts';
import {
  knownNames,
  personCalled,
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
    const removed = (preferences.current.people ?? []).filter(({ isRemoved }) => isRemoved);
    const name = await withKnownNames(session, (names) =>
      menus.choose<string | undefined>({
        message: words.settings.players.name,
        get choices() {
          return [
            ...names().map((value) => ({
              value,
              name: value,
              about: avatarText(personCalled(value, preferences.current), session),
            })),
            ...removed.map((person) => ({
              value: person.name,
              name: person.name,
              about: words.people.isRemoved,
            })),
            {
              value: undefined,
              name: words.back,
              about: names().length + removed.length === 0 ? words.people.nobodyYet : undefined,
            },
          ];
        },
      }),
    );
    if (name === undefined) return;
    if (removed.some((person) => person.name === name))
      preferences.change((old) => withPeople(old, [{ name }]));
    else await lookAfter(name, session);
  }
}

function pictureText(picture: Portrait, { live, words }: Session): string {
  return `${live?.pages.theme.emoji ? `${picture} ` : ''}${words.people.portraits[picture]}`;
}

function avatarText(person: Person | undefined, session: Session): string | undefined {
  return person && `${pictureText(person.picture, session)}, ${session.words.people.colours[person.colour]}`;
}

async function lookAfter(first: string, session: Session): Promise<void> {
  const { menus, preferences, words } = session;
  const { people: own } = words;
  preferences.change((old) => withPeople(old, [{ name: first }]));
  for (let name = first; ; ) {
    const person = personCalled(name, preferences.current);
    const helped = preferences.current.helped.some((each) => isSameName(each, name));
    if (!person) return;
    const chosen = await menus.choose({
      message: name,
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
    if (chosen === 'rename') name = await rename(name, session);
    else if (chosen === 'helped') preferences.change((old) => withHelped(old, [{ name, helped: !helped }]));
    else if (chosen === 'remove') return preferences.change((old) => withRemoved(old, name));
    else await changeAvatar(person, chosen, session);
  }
}

async function changeAvatar(person: Person, part: 'picture' | 'colour', session: Session): Promise<void> {
  const { menus, preferences, words } = session;
  const others = (preferences.current.people ?? []).filter((other) => other !== person && !other.isRemoved);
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
  if (change) preferences.change((old) => withPerson(old, person.name, change));
}

/** Returns the name that the person has afterwards. */
async function rename(from: string, session: Session): Promise<string> {
  const { menus, preferences, words, host } = session;
  const typed = await menus.ask<Player>({
    prompt: words.people.newName(from),
    read: (text) => worded(readPerson(text.trim() || from), words.questions),
  });
  if (!typed || typed.name === from) return from;

  const games = await readAllGames(session);
  const names = [
    ...knownNames(preferences.current, games),
    ...(preferences.current.people ?? []).map(({ name }) => name),
  ];
  const other = names.find((name) => isSameName(name, typed.name) && !isSameName(name, from));
  if (other && !(await menus.confirm(words.people.merge(from, other), [words.people.nameExists(other)])))
    return from;
  // The clock may have been set back since a game was played.
  const until = games.reduce(
    (latest, { time }) => Math.max(latest, time.getTime()),
    host.clock.date().getTime(),
  );
  const to = other ?? typed.name;
  preferences.change((old) => withRename(old, { from, to, until }));
  return to;
}
