// From a request to a game. Going back from a question leads to the home screen.

import { builtInDeck } from '../decks/built-in.ts';
import { deckBoard } from '../decks/deal.ts';
import { MIN_PAIRS, TooManyPairs } from '../decks/deck.ts';
import { DeckFault } from '../decks/fault.ts';
import { dayOf } from '../game/dates.ts';
import { idOf, numberedPlayers, type Player } from '../game/players.ts';
import type { GameOverrides } from '../game/round.ts';
import { type Category, isForOne, isLesson, type Setup, type StoredSetup, withBoard } from '../game/setup.ts';
import { failure, usageError } from '../game/stop.ts';
import { type BoardSpec, boardWith, dailyBoard, LEVEL_1_BOARD, symbolsBoard } from '../game/variants.ts';
import { canBeLearned } from '../history/learning/evidence.ts';
import { withSetup } from '../history/preferences.ts';
import { identified, roundNow, withHelpingHands } from '../history/roster.ts';
import { readDailyGames } from '../saves/stored-games.ts';
import { abilitiesOf } from '../terminal/abilities.ts';
import { printable } from '../text/safe.ts';
import { ENGLISH } from '../ui/words/english.ts';
import { openBoard, openNamedDeck } from './lists/open-deck.ts';
import { chooseCards } from './menus/decks.ts';
import { ONE_SEAT, seatEveryone, seatsIn } from './menus/seats.ts';
import { chooseSetup } from './menus/set-up.ts';
import { type DeckRequest, type GameRequest, HOME, type LessonRequest, type Place } from './places.ts';
import { askAbout, type Topic } from './questions.ts';
import { resume } from './resume.ts';
import type { Session } from './session.ts';

export async function setUp(request: GameRequest, session: Session): Promise<Place> {
  switch (request.kind) {
    case 'questions':
      return askThenPlay(request.topics, request.setup, session, request.overrides);
    case 'deck':
      return setUpDeck(request, session);
    case 'menu':
      return setUpFromMenu(request.category, request.setup, session);
    case 'lesson':
      return setUpLesson(request, session);
    case 'same-again':
      return sameAgain(request.past, session);
    case 'daily':
      return setUpDaily(request.players, session);
    case 'resume':
      return resume(request.stored, session);
  }
}

const placeFor = (setup: Setup, overrides?: GameOverrides): Place =>
  isLesson(setup) ? { name: 'lesson', setup } : { name: 'game', setup, overrides };

async function askThenPlay(
  topics: readonly Topic[],
  first: Setup,
  { ui, words }: Session,
  overrides?: GameOverrides,
): Promise<Place> {
  // The symbols specification starts with a welcome. The dialogues say theirs as they open.
  const greeting = first.rules === 'symbols' ? words.play.welcome : undefined;
  const setup = await askAbout(topics, first, ui, words, greeting);
  return setup ? placeFor(setup, overrides) : HOME;
}

async function setUpDeck(request: DeckRequest, session: Session): Promise<Place> {
  const { pairCount, table, topics } = request;
  const board = await openNamedBoard(request, pairCount, session);
  return board ? askThenPlay(topics, { ...table, ...board }, session) : HOME;
}

/** A deck that was named on the command line and can't be used ends the run. */
async function openNamedBoard(
  { source, answers }: Pick<DeckRequest, 'source' | 'answers'>,
  pairCount: number | undefined,
  session: Session,
): Promise<BoardSpec | undefined> {
  try {
    const deck = await openNamedDeck(source, answers, session);
    const board = deck && deckBoard(deck, pairCount);
    if (deck) session.ui.introduce?.(deck);
    return board && { rules: 'deck', ...board };
  } catch (error) {
    if (error instanceof TooManyPairs)
      throw usageError(`--pairs takes ${MIN_PAIRS} to ${error.most} here: ${error.message}`);
    throw error instanceof DeckFault ? failure(error.describe(source, ENGLISH.faults)) : error;
  }
}

async function setUpLesson({ players, deck }: LessonRequest, session: Session): Promise<Place> {
  const table = { players, cheatSheet: false, category: 'learn' } as const;
  if (!deck && session.screen) {
    const last = await openLastSetup('learn', session);
    return setUpFromMenu('learn', players.length > 0 ? { ...last, players } : last, session);
  }
  const board = !deck
    ? await chooseCards('learn', defaultBoard('learn', session), session)
    : 'source' in deck
      ? await openNamedBoard(deck, undefined, session)
      : await openPastBoard({ ...defaultBoard('learn', session), ...table, deck }, session);
  if (!board) return HOME;
  if (deck && 'source' in deck && !canBeLearned(board.deck))
    throw failure(`${printable(deck.source)}: ${ENGLISH.lesson.needsSides}`);
  const player = players[0] ?? (await askForOne({ ...table, ...board }, session));
  return player ? { name: 'lesson', setup: { ...table, ...board, players: [player] } } : HOME;
}

async function askForOne(setup: Setup, session: Session): Promise<Player | undefined> {
  return session.screen
    ? (await seatEveryone(ONE_SEAT, session))?.[0]
    : (await askAbout(['name'], setup, session.ui, session.words))?.players[0];
}

async function setUpFromMenu(category: Category, given: Setup | undefined, session: Session): Promise<Place> {
  const { preferences, screen } = session;
  const first = {
    ...(given ?? (await openLastSetup(category, session))),
    category,
    asks: undefined,
    passes: undefined,
  };
  if (!screen) return setUpByEar(category, first, session);

  const setup = await chooseSetup(category, first, session);
  if (!setup) return HOME;
  const isForAllGames = setup.cheatSheet !== first.cheatSheet && category !== 'solo' && !setup.faceUp;
  const changed = isForAllGames ? { cheatSheet: setup.cheatSheet } : {};
  preferences.remember((old) => ({ ...withSetup(old, setup), ...changed }));
  return placeFor(setup);
}

/** A few questions are quicker to hear than a summary whose rows each open a menu. */
async function setUpByEar(category: Category, first: Setup, session: Session): Promise<Place> {
  const setup = { ...first, players: [] };
  if (category === 'letters') return askThenPlay(['names', 'level'], { ...setup, asks: 'level' }, session);
  if (category === 'symbols')
    return askThenPlay(['columns', 'count-or-names'], { ...setup, asks: 'columns' }, session);
  const board = await chooseCards(category, setup, session);
  if (board?.deck) session.ui.introduce?.(board.deck);
  return board
    ? askThenPlay([isForOne(category) ? 'name' : 'count-or-names'], withBoard(setup, board), session)
    : HOME;
}

async function sameAgain(past: StoredSetup, session: Session): Promise<Place> {
  const board = await openPastBoard(past, session);
  if (!board) return HOME;
  return { name: 'game', setup: withHelpingHands(withBoard(past, board), session.preferences.current) };
}

async function openLastSetup(category: Category, session: Session): Promise<Setup> {
  const { setups, cheatSheet } = session.preferences.current;
  const past = setups.find((setup) => setup.category === category);
  const board = (past && (await openPastBoard(past, session))) ?? defaultBoard(category, session);
  // A solo game starts without a cheat sheet, so that it can set a record.
  return {
    ...board,
    players: lastPlayers(category, board, setups),
    cheatSheet: cheatSheet && !isForOne(category),
    faceUp: past?.faceUp,
  };
}

/** Undefined, if its deck can no longer be opened. */
async function openPastBoard(
  { rules, shape, deck, count = 0 }: StoredSetup,
  session: Session,
): Promise<BoardSpec | undefined> {
  return rules === 'deck' ? openBoard(deck, count, 'if-unsure', session) : { rules, shape };
}

function defaultBoard(category: Category, { host }: Session): BoardSpec {
  if (category === 'letters') return LEVEL_1_BOARD;
  if (category === 'symbols') return symbolsBoard(4, 4);
  const deck = builtInDeck(
    category === 'words' || category === 'learn' ? 'times-tables' : 'animals',
    abilitiesOf(host).unicode,
    ENGLISH.pictures,
  );
  return boardWith(deck, category === 'pictures' ? 6 : 8);
}

/** The last table that this game can seat. Solo games have a last player of their own. */
function lastPlayers(
  category: Category,
  board: BoardSpec,
  setups: readonly StoredSetup[],
): readonly Player[] {
  const { min, max } = seatsIn(category, board);
  const seatable = setups.filter(({ players }) => players.length >= min && players.length <= max);
  if (!isForOne(category))
    return seatable.find((past) => !isForOne(past.category))?.players ?? numberedPlayers(2);
  const person = [...seatable, ...setups].flatMap(({ players }) => players).find(({ bot }) => !bot);
  return person ? [person] : numberedPlayers(1);
}

/** A first attempt that was left is resumed. Once it is finished, the rest of the day is practice. */
async function setUpDaily(given: readonly Player[], session: Session): Promise<Place> {
  const { host, store } = session;
  const today = (): string => dayOf(host.clock.date());
  const setupFor = (players: readonly Player[]): Setup => ({
    ...dailyBoard(today()),
    players,
    cheatSheet: false,
  });
  const player = given[0] ?? (await askForOne(setupFor([]), session));
  if (!player) return HOME;

  const attempts = readDailyGames(store, today())
    .map((game) => ({ ...game, round: roundNow(game, session.preferences.current) }))
    .filter(({ round }) =>
      round.players.map(idOf).includes(idOf(identified(player, session.preferences.current))),
    );
  const begun = attempts.find(({ game }) => !game.view().over);
  return {
    name: 'game',
    setup: setupFor([player]),
    overrides: { isFirstAttempt: attempts.length === 0 },
    begun,
  };
}
