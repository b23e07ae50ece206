// From a command to a game. Going back from a question leads to the home screen.

import { dayOf } from '../game/dates.ts';
import { idOf, type Player } from '../game/players.ts';
import { dailyBoard } from '../game/variants.ts';
import { identified, roundNow } from '../history/roster.ts';
import { readDailyGames } from '../saves/stored-games.ts';
import { openNamedBoard } from './lists/open-deck.ts';
import { ONE_SEAT, seatEveryone } from './menus/seats.ts';
import { type DeckPlace, HOME, type Place, placeFor, type QuestionsPlace } from './places.ts';
import { askAbout, personQuestion } from './questions.ts';
import { hasScreen, type Session } from './session.ts';

export async function askThenPlay(
  { topics, setup, overrides, isPlayAgain }: Omit<QuestionsPlace, 'kind'>,
  session: Session,
): Promise<Place> {
  // The symbols specification starts with a welcome. The dialogues say theirs as they open.
  const greeting = setup.rules === 'symbols' ? session.ui.words.play.welcome : undefined;
  const answered = await askAbout(topics, setup, session, { greeting, isPlayAgain });
  return answered ? placeFor(answered, overrides) : HOME;
}

export async function setUpDeck({ deck, setup, topics }: DeckPlace, session: Session): Promise<Place> {
  const board = await openNamedBoard(deck, session);
  return board ? askThenPlay({ topics, setup: { ...setup, ...board } }, session) : HOME;
}

/** A first attempt that was left is resumed. Once it is finished, the rest of the day is practice. */
export async function setUpDaily(given: readonly Player[], session: Session): Promise<Place> {
  const { host, store, preferences } = session;
  const player = given[0] ?? (await askForOne(session));
  if (!player) return HOME;

  const today = dayOf(host.clock.date());
  const id = idOf(identified(player, preferences.current));
  const attempts = readDailyGames(store, today)
    .map((game) => ({ ...game, round: roundNow(game, preferences.current) }))
    .filter(({ round }) => round.players.map(idOf).includes(id));
  return {
    kind: 'game',
    setup: { ...dailyBoard(today), players: [player], cheatSheet: false },
    overrides: { isFirstAttempt: attempts.length === 0 },
    begun: attempts.find(({ game }) => !game.view().over),
  };
}

/** Asks who is playing alone. Undefined, if they go back. */
export async function askForOne(session: Session): Promise<Player | undefined> {
  if (!hasScreen(session)) return session.ui.ask(personQuestion(session.ui.words));
  const players = await seatEveryone(ONE_SEAT, session);
  return players?.[0];
}
