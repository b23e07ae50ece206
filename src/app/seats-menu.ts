// Choosing who plays: someone who has played here, a typed name, or a bot.

import { BOT_LEVELS } from '../bots/bot.ts';
import type { Answer } from '../game/answers.ts';
import { nameKey, type Player, readPerson, readPlayer } from '../game/players.ts';
import type { Category } from '../game/setup.ts';
import { type Recipe, VARIANTS } from '../game/variants.ts';
import { isNamedPerson } from '../history/roster.ts';
import type { Pages } from '../ui/live/pages.ts';
import type { Choice, Menu } from '../ui/menus.ts';
import { shownName, shownNames } from '../ui/words/names.ts';
import { worded } from './questions.ts';
import type { Session } from './session.ts';
import { withKnownNames } from './waiting.ts';

interface Seats {
  readonly min: number;
  readonly max: number;
}

const ONE_SEAT: Seats = { min: 1, max: 1 };

export function seatsIn(category: Category, recipe: Recipe): Seats {
  return category === 'solo' ? ONE_SEAT : VARIANTS[recipe.rules].seats;
}

export async function choosePerson(session: Session, pages: Pages): Promise<Player | undefined> {
  return (await seatEveryone(ONE_SEAT, session, pages))?.[0];
}

/** Changes one seat at a time. A table that has no names yet is seated from the start. */
export async function choosePlayers(
  current: readonly Player[],
  seats: Seats,
  session: Session,
  pages: Pages,
): Promise<readonly Player[] | undefined> {
  if (seats.max === 1 || !current.some((player) => player.bot || isNamedPerson(player)))
    return seatEveryone(seats, session, pages);
  const { players: own } = session.words;
  for (let players = current; ; ) {
    const chosen = await pages.choose<number | 'done' | 'everyone'>({
      message: own.whoIsPlaying,
      choices: [
        { value: 'done', name: own.thatIsEveryone },
        ...shownNames(players, session.words).map((name, value) => ({ value, name, about: own.changeSeat })),
        ...(players.length < seats.max ? [{ value: players.length, name: own.add }] : []),
        { value: 'everyone', name: own.chooseAgain },
      ],
    });
    if (chosen === undefined || chosen === 'done') return players;
    if (chosen === 'everyone') return (await seatEveryone(seats, session, pages)) ?? players;
    const others = players.toSpliced(chosen, 1);
    const canLeave = chosen < players.length && others.length >= seats.min;
    const menu = {
      message: own.seat(chosen + 1),
      choices: canLeave ? [{ value: 'nobody' as const, name: own.nobody }] : [],
    };
    const next = await chooseForSeat(menu, others, seats, session, pages);
    if (next) players = next === 'nobody' ? others : players.toSpliced(chosen, 1, next);
  }
}

/** Seats one player after another. Going back takes the last one away again. */
async function seatEveryone(seats: Seats, session: Session, pages: Pages): Promise<Player[] | undefined> {
  const { words } = session;
  const seated: Player[] = [];
  while (seated.length < seats.max) {
    const names = shownNames(seated, words);
    const next = await chooseForSeat<'done'>(
      {
        message: seats.max > 1 ? words.players.seat(seated.length + 1) : words.players.whoIsPlaying,
        remarks:
          seats.max === 1
            ? []
            : [names.length > 0 ? words.players.soFar(names) : words.players.seats(seats.min, seats.max)],
        choices: seated.length >= seats.min ? [{ value: 'done', name: words.players.thatIsEveryone }] : [],
      },
      seated,
      seats,
      session,
      pages,
    );
    if (next === 'done') break;
    if (next) seated.push(next);
    else if (!seated.pop()) return undefined;
  }
  return seated;
}

/** Offers the menu's own choices, and then everyone who could join the `others`. A new name can be typed. */
function chooseForSeat<Own>(
  menu: Menu<Own>,
  others: readonly Player[],
  seats: Seats,
  session: Session,
  pages: Pages,
): Promise<Player | Own | undefined> {
  const { words } = session;

  const read = (text: string): Answer<Player> =>
    worded(seats.max === 1 ? readPerson(text) : readPlayer(text, others), words.questions);
  const offer = (text: string, about?: string): Choice<Player>[] => {
    const answer = read(text);
    return 'value' in answer ? [{ value: answer.value, name: shownName(answer.value, words), about }] : [];
  };
  const menuWith = (people: () => readonly Player[]): Promise<Player | Own | undefined> =>
    pages.typeOrChoose<Player | Own>({
      message: menu.message,
      remarks: menu.remarks,
      read,
      choicesFor(typed) {
        const everyone = [
          ...people().flatMap(({ name }) => offer(name)),
          ...BOT_LEVELS.flatMap((level) => offer(`bot:${level}`, words.bots[level].about)),
        ];
        if (typed.trim() === '') return [...menu.choices, ...everyone];
        const own = offer(typed);
        const alike = everyone.filter(
          ({ name }) => name !== own[0]?.name && nameKey(name).startsWith(nameKey(typed)),
        );
        return own.length > 0 ? [...own, ...alike] : [];
      },
    });
  return withKnownNames(session, menuWith);
}
