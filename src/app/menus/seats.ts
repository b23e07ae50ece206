// Choosing who plays: someone who has played here, someone with no name, a typed name, or a bot.

import { BOT_LEVELS } from '../../bots/bot.ts';
import { type Answer, mapAnswer } from '../../game/answers.ts';
import {
  botPlayer,
  idOf,
  isTaken,
  namelessPlayer,
  namesIn,
  type Player,
  readPerson,
  readPlayers,
} from '../../game/players.ts';
import { type Category, isForOne } from '../../game/setup.ts';
import { type BoardSpec, VARIANTS } from '../../game/variants.ts';
import { COLOURS, type ColourName, PORTRAITS, type Portrait } from '../../history/avatars.ts';
import type { Person } from '../../history/preferences.ts';
import {
  avatarsOf,
  isNamedPerson,
  knownPlayers,
  lastToPlayAlone,
  personOf,
  withPeople,
  withPerson,
} from '../../history/roster.ts';
import type { Summary } from '../../history/summary.ts';
import { compact } from '../../text/collections.ts';
import { type Choice, iconOf, type Menu, type Question, remark } from '../../ui/menus.ts';
import type { Words } from '../../ui/words/english.ts';
import { shownName, shownNames, withFaultInWords } from '../../ui/words/names.ts';
import type { MenuSession } from '../session.ts';

interface Seats {
  readonly min: number;
  readonly max: number;
}

export const ONE_SEAT: Seats = { min: 1, max: 1 };

export function seatsIn(category: Category, { rules }: BoardSpec): Seats {
  return isForOne(category) ? ONE_SEAT : VARIANTS[rules].seats;
}

export const hasNames = (players: readonly Player[]): boolean =>
  players.some((player) => player.bot || isNamedPerson(player));

/** The picture is the one that the player would have beside the `others`. */
export function playerChoice(
  player: Player,
  session: MenuSession,
  others: readonly Player[] = [],
): Choice<Player> {
  const { words } = session.ui;
  const avatars = avatarsOf([...others, player], session.preferences.current).slice(-1);
  return {
    value: player,
    name: shownName(player, words),
    about: player.bot && words.bots[player.bot].about,
    icon: { kind: 'people', avatars },
  };
}

/** Everyone who could join the `others`. A person always comes first, and needs no name. */
export function joinerChoices(
  others: readonly Player[],
  seats: Seats,
  games: readonly Summary[],
  session: MenuSession,
): Choice<Player>[] {
  const known = knownPlayers(session.preferences.current, games).filter(({ name }) => !isTaken(name, others));
  const bots = seats.max > 1 ? BOT_LEVELS.map((level) => botPlayer(level, others)) : [];
  return [...known, namelessPlayer(others), ...bots].map((player) => playerChoice(player, session, others));
}

/** Reads the names of those who join the `others`. */
export function readJoiners(
  text: string,
  others: readonly Player[],
  seats: Seats,
  words: Words,
): Answer<Player[]> {
  const [name = '', ...more] = namesIn(text);
  if (seats.max === 1) {
    const typed = more.length > 0 ? ({ fault: 'onlyAPerson' } as const) : readPerson(name);
    return mapAnswer(withFaultInWords(typed, words), (person) => [person]);
  }
  if (others.length + 1 + more.length > seats.max)
    return { refusal: words.players.seats(seats.min, seats.max) };
  return withFaultInWords(readPlayers([name, ...more], others), words);
}

export function joinersQuestion(
  prompt: string,
  others: readonly Player[],
  seats: Seats,
  words: Words,
): Question<Player[]> {
  return { prompt, letsPasteRunOn: true, read: (text) => readJoiners(text, others, seats, words) };
}

/** Changes one seat at a time. A table that has no names yet is seated from the start. */
export async function choosePlayers(
  current: readonly Player[],
  seats: Seats,
  session: MenuSession,
): Promise<readonly Player[] | undefined> {
  if (seats.max === 1 || !hasNames(current)) return seatEveryone(seats, session);
  const { menus, words } = session.ui;
  const { players: own } = words;
  for (let players = current; ; ) {
    const avatars = avatarsOf(players, session.preferences.current);
    const chosen = await menus.choose<number | 'done' | 'everyone'>({
      id: 'seats',
      title: own.whoIsPlaying,
      choices: compact([
        doneChoice('done', words),
        ...shownNames(players, words).map((name, value) => ({
          value,
          name,
          about: own.changeSeat,
          icon: { kind: 'people' as const, avatars: avatars.slice(value, value + 1) },
        })),
        players.length < seats.max && { value: players.length, name: own.add, icon: iconOf('➕') },
        { value: 'everyone', name: own.chooseAgain, icon: iconOf('🔄') },
      ]),
    });
    if (chosen === undefined || chosen === 'done') return players;
    if (chosen === 'everyone') return (await seatEveryone(seats, session)) ?? players;
    const others = players.toSpliced(chosen, 1);
    const canLeave = chosen < players.length && others.length >= seats.min;
    const choices = canLeave ? [{ value: [], name: own.nobody, icon: iconOf('❌') }] : [];
    const joiners = await chooseForSeat({ title: own.seat(chosen + 1), choices }, others, seats, session);
    for (const joiner of joiners ?? []) await askForPicture(joiner, session);
    if (joiners) players = players.toSpliced(chosen, 1, ...joiners);
  }
}

export function doneChoice<T>(value: T, { questions }: Words): Choice<T> {
  return { value, name: questions.thatIsEveryone, icon: iconOf('✅') };
}

/** Seats one player after another, starting with any that have been `typed` already. Going back takes the last one away. */
export async function seatEveryone(
  seats: Seats,
  session: MenuSession,
  typed: readonly Player[] = [],
): Promise<Player[] | undefined> {
  const table = await seatEach(typed, [], seats, session);
  while (table.length < seats.max) {
    const joiners = await chooseForSeat(nextSeatMenu(table, seats, session.ui.words), table, seats, session);
    if (joiners?.length === 0) break;
    if (joiners) table.push(...(await seatEach(joiners, table, seats, session)));
    else if (table.length > 0) table.pop();
    else return undefined;
  }
  return table;
}

function nextSeatMenu(table: readonly Player[], { min, max }: Seats, words: Words): Menu<Player[]> {
  const { players } = words;
  if (max === 1) return { title: players.whoIsPlaying, choices: [] };
  return {
    title: players.seat(table.length + 1),
    panels: [remark(table.length > 0 ? players.soFar(shownNames(table, words)) : players.seats(min, max))],
    choices: table.length >= min ? [doneChoice([], words)] : [],
  };
}

/** Lets each newcomer pick a picture. Returns the joiners, with any whose names were typed in place of picking. */
async function seatEach(
  joiners: readonly Player[],
  others: readonly Player[],
  seats: Seats,
  session: MenuSession,
): Promise<Player[]> {
  const { words } = session.ui;
  const all = [...joiners];
  // The loop also comes to those who are added on the way.
  for (const joiner of all) {
    const table = [...others, ...all];
    const next =
      table.length < seats.max ? joinersQuestion(words.players.nextName, table, seats, words) : undefined;
    all.push(...(await askForPicture(joiner, session, next)));
  }
  return all;
}

/** Offers the menu's own choices, and then everyone who could join the `others`. New names can be typed. */
function chooseForSeat(
  menu: Menu<Player[]>,
  others: readonly Player[],
  seats: Seats,
  session: MenuSession,
): Promise<Player[] | undefined> {
  const { archive, preferences } = session;
  const { menus, words } = session.ui;
  const typing = joinersQuestion(words.players.orChoose, others, seats, words);
  const usualId = seats.max === 1 && idOf(lastToPlayAlone(preferences.current));
  const menuWith = (games: readonly Summary[]): Menu<Player[]> => {
    const joiners = joinerChoices(others, seats, games, session).map((choice) => ({
      ...choice,
      value: [choice.value],
    }));
    const usual = joiners.find(({ value }) => value.some((player) => idOf(player) === usualId));
    return { ...menu, choices: [...menu.choices, ...joiners], initialValue: usual?.value, typing };
  };
  return menus.choose({
    ...menuWith(archive.finishedSoFar()),
    later: async () => menuWith(await archive.finished()),
  });
}

/** A newcomer picks a picture. Typing goes on to the `next` players, who are then returned. */
export async function askForPicture(
  player: Player,
  session: MenuSession,
  next?: Question<Player[]>,
): Promise<Player[]> {
  const { preferences } = session;
  const { menus, words } = session.ui;
  if (!isNamedPerson(player) || personOf(player, preferences.current)) return [];
  preferences.remember((old) => withPeople(old, [player]));
  const chosen = await menus.choose<Portrait | Player[]>({
    ...portraitMenu(personOf(player, preferences.current) as Person, session),
    title: words.players.pickPicture(player.name),
    typing: next,
  });
  if (typeof chosen !== 'string') return chosen ?? [];
  preferences.change((old) => withPerson(old, player, { picture: chosen }));
  return [];
}

export function portraitMenu(person: Person, session: MenuSession): Menu<Portrait> {
  return avatarMenu(person, 'picture', PORTRAITS, session.ui.words.people.portraits, session);
}

export function colourMenu(person: Person, session: MenuSession): Menu<ColourName> {
  return avatarMenu(person, 'colour', COLOURS, session.ui.words.people.colours, session);
}

/** The pictures or the colours that a person can have. Each says who else has it. */
function avatarMenu<Part extends 'picture' | 'colour'>(
  person: Person,
  part: Part,
  values: readonly Person[Part][],
  names: Record<Person[Part], string>,
  { ui, preferences }: MenuSession,
): Menu<Person[Part]> {
  const { words } = ui;
  const others = preferences.current.people.filter(({ id, isRemoved }) => id !== person.id && !isRemoved);
  const choices = values.map((value) => ({
    value,
    name: names[value],
    about: words.list(others.filter((other) => other[part] === value).map(({ name }) => name)),
    icon: { kind: 'people' as const, avatars: [{ ...person, [part]: value, hue: 0 }] },
  }));
  return { title: words.people[part], choices, initialValue: person[part] };
}
