// Choosing who plays: someone who has played here, a typed name, or a bot.

import { BOT_LEVELS } from '../../bots/bot.ts';
import { botPlayer, isTaken, type Player, readPerson, readPlayer } from '../../game/players.ts';
import { type Category, isForOne } from '../../game/setup.ts';
import { type BoardSpec, VARIANTS } from '../../game/variants.ts';
import { COLOURS, type ColourName, PORTRAITS, type Portrait } from '../../history/avatars.ts';
import type { Person } from '../../history/preferences.ts';
import {
  avatarsOf,
  isNamedPerson,
  knownPlayers,
  personOf,
  withPeople,
  withPerson,
} from '../../history/roster.ts';
import type { Summary } from '../../history/summary.ts';
import { compact } from '../../text/collections.ts';
import { type Choice, iconOf, type Menu, type Question, remark } from '../../ui/menus.ts';
import type { Words } from '../../ui/words/english.ts';
import { shownName, shownNames } from '../../ui/words/names.ts';
import { withFaultInWords } from '../questions.ts';
import type { MenuSession } from '../session.ts';
import { playersIcon } from './icons.ts';

export type PeopleContext = Pick<MenuSession, 'ui' | 'preferences' | 'archive'>;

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

export function playerChoice(player: Player, context: PeopleContext): Choice<Player> {
  const { words } = context.ui;
  return {
    value: player,
    name: shownName(player, words),
    about: player.bot && words.bots[player.bot].about,
    icon: playersIcon([player], context.preferences.current),
  };
}

/** Asks for the name of someone who joins the `others`. */
export function playerQuestion(
  prompt: string,
  others: readonly Player[],
  seats: Seats,
  words: Words,
): Question<Player> {
  return {
    prompt,
    letsPasteRunOn: true,
    read: (text) => withFaultInWords(seats.max === 1 ? readPerson(text) : readPlayer(text, others), words),
  };
}

/** Changes one seat at a time. A table that has no names yet is seated from the start. */
export async function choosePlayers(
  current: readonly Player[],
  seats: Seats,
  context: PeopleContext,
): Promise<readonly Player[] | undefined> {
  if (seats.max === 1 || !hasNames(current)) return seatEveryone(seats, context);
  const { menus, words } = context.ui;
  const { players: own } = words;
  for (let players = current; ; ) {
    const avatars = avatarsOf(players, context.preferences.current);
    const chosen = await menus.choose<number | 'done' | 'everyone'>({
      title: own.whoIsPlaying,
      choices: compact([
        doneChoice(words),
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
    if (chosen === 'everyone') return (await seatEveryone(seats, context)) ?? players;
    const others = players.toSpliced(chosen, 1);
    const canLeave = chosen < players.length && others.length >= seats.min;
    const choices = canLeave ? [{ value: 'nobody' as const, name: own.nobody, icon: iconOf('❌') }] : [];
    const next = await chooseForSeat({ title: own.seat(chosen + 1), choices }, others, seats, context);
    if (next === 'nobody') players = others;
    else if (next) {
      await askForPicture(next, context);
      players = players.toSpliced(chosen, 1, next);
    }
  }
}

const doneChoice = ({ questions }: Words): Choice<'done'> => ({
  value: 'done',
  name: questions.thatIsEveryone,
  icon: iconOf('✅'),
});

/** Seats one player after another, from the `first` if a name has been typed already. Going back takes the last one away. */
export async function seatEveryone(
  seats: Seats,
  context: PeopleContext,
  first?: Player,
): Promise<Player[] | undefined> {
  const { players: own } = context.ui.words;
  const table: Player[] = [];
  for (let typed = first; table.length < seats.max; ) {
    const names = shownNames(table, context.ui.words);
    const menu = {
      title: seats.max > 1 ? own.seat(table.length + 1) : own.whoIsPlaying,
      panels:
        seats.max > 1 ? [remark(names.length > 0 ? own.soFar(names) : own.seats(seats.min, seats.max))] : [],
      choices: table.length >= seats.min ? [doneChoice(context.ui.words)] : [],
    };
    const next: Player | 'done' | undefined = typed ?? (await chooseForSeat(menu, table, seats, context));
    if (next === 'done') break;
    if (!next && !table.pop()) return undefined;
    if (next) table.push(next);
    const question =
      table.length < seats.max ? playerQuestion(own.nextName, table, seats, context.ui.words) : undefined;
    typed = next && (await askForPicture(next, context, question));
  }
  return table;
}

/** Offers the menu's own choices, and then everyone who could join the `others`. A new name can be typed. */
function chooseForSeat<Own>(
  menu: Menu<Own>,
  others: readonly Player[],
  seats: Seats,
  context: PeopleContext,
): Promise<Player | Own | undefined> {
  const { archive, preferences } = context;
  const { menus, words } = context.ui;
  const typing = playerQuestion(words.players.orChoose, others, seats, words);
  const bots = seats.max > 1 ? BOT_LEVELS.map((level) => botPlayer(level, others)) : [];
  const menuWith = (games: readonly Summary[]): Menu<Player | Own> => {
    const people = knownPlayers(preferences.current, games).filter(({ name }) => !isTaken(name, others));
    const choices = [...menu.choices, ...[...people, ...bots].map((player) => playerChoice(player, context))];
    return {
      ...menu,
      choices,
      typing: choices.length > 0 ? typing : { ...typing, prompt: words.players.typeAName },
    };
  };
  return menus.choose({
    ...menuWith(archive.finishedSoFar()),
    later: async () => menuWith(await archive.finished()),
  });
}

/** A newcomer picks a picture. Typing goes on to the `next` player, who is then returned. */
export async function askForPicture(
  player: Player,
  context: PeopleContext,
  next?: Question<Player>,
): Promise<Player | undefined> {
  const { preferences } = context;
  const { menus, words } = context.ui;
  if (!isNamedPerson(player) || personOf(player, preferences.current)) return undefined;
  preferences.remember((old) => withPeople(old, [player]));
  const chosen = await menus.choose<Portrait | Player>({
    ...portraitMenu(personOf(player, preferences.current) as Person, context),
    title: words.players.pickPicture(player.name),
    typing: next,
  });
  if (typeof chosen !== 'string') return chosen;
  preferences.change((old) => withPerson(old, player, { picture: chosen }));
  return undefined;
}

export function portraitMenu(person: Person, context: PeopleContext): Menu<Portrait> {
  return avatarMenu(person, 'picture', PORTRAITS, context.ui.words.people.portraits, context);
}

export function colourMenu(person: Person, context: PeopleContext): Menu<ColourName> {
  return avatarMenu(person, 'colour', COLOURS, context.ui.words.people.colours, context);
}

/** The pictures or the colours that a person can have. Each says who else has it. */
function avatarMenu<Part extends 'picture' | 'colour'>(
  person: Person,
  part: Part,
  values: readonly Person[Part][],
  names: Record<Person[Part], string>,
  { ui, preferences }: PeopleContext,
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
