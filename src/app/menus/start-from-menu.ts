// From an entry of the home screen to a game, starting from what was played last time.

import { builtInDeck } from '../../decks/built-in.ts';
import type { DeckLabel } from '../../decks/deck.ts';
import { areAllBots, numberedPlayers, type Player } from '../../game/players.ts';
import { type Category, isForOne, type Setup, type StoredSetup, withBoard } from '../../game/setup.ts';
import { type BoardSpec, boardWith, LEVEL_1_BOARD, symbolsBoard } from '../../game/variants.ts';
import { type Preferences, withLastAlone, withSetup } from '../../history/preferences.ts';
import { lastToPlayAlone, withHelpingHands } from '../../history/roster.ts';
import { abilitiesOf } from '../../terminal/abilities.ts';
import type { Host } from '../../terminal/host.ts';
import { ENGLISH } from '../../ui/words/english.ts';
import { openBoard } from '../lists/open-deck.ts';
import { FROM_MENU } from '../lists/opening.ts';
import { HOME, type Place, placeFor } from '../places.ts';
import { hasScreen, type MenuSession, type Session } from '../session.ts';
import { askThenPlay } from '../start.ts';
import { chooseCards } from './decks.ts';
import { seatsIn } from './seats.ts';
import { chooseSetup } from './set-up.ts';

export async function setUpFromMenu(
  category: Category,
  given: Setup | undefined,
  session: MenuSession,
): Promise<Place> {
  const last = given ?? (await openLastSetup(category, session));
  const first = { ...last, category, topicToAskAgain: undefined, firstTurnMoves: undefined };
  if (!hasScreen(session)) return setUpByEar(category, first, session);

  const setup = await chooseSetup(category, first, session);
  if (!setup) return HOME;
  const isForAllGames = setup.cheatSheet !== first.cheatSheet && category !== 'solo' && !setup.faceUp;
  const changed = isForAllGames ? { cheatSheet: setup.cheatSheet } : {};
  session.preferences.remember((old) => ({ ...withLastAlone(withSetup(old, setup), setup), ...changed }));
  return placeFor(setup);
}

/** A few questions are quicker to hear than a summary whose rows each open a menu. */
async function setUpByEar(category: Category, first: Setup, session: MenuSession): Promise<Place> {
  const { ui } = session;
  const setup = { ...first, players: [] };
  if (category === 'letters')
    return askThenPlay(
      { topics: ['names', 'level'], setup: { ...setup, topicToAskAgain: 'level' } },
      session,
    );
  if (category === 'symbols')
    return askThenPlay(
      { topics: ['columns', 'count-or-names'], setup: { ...setup, topicToAskAgain: 'columns' } },
      session,
    );
  const board = (await chooseCards(category, setup, session))?.value;
  if (!board) return HOME;
  if (board.deck) ui.introduce(board.deck);
  return askThenPlay(
    { topics: [isForOne(category) ? 'name' : 'count-or-names'], setup: withBoard(setup, board) },
    session,
  );
}

export async function sameAgain(past: StoredSetup, session: MenuSession): Promise<Place> {
  const board = await openPastBoard(past, session);
  if (!board) return HOME;
  return { kind: 'game', setup: withHelpingHands(withBoard(past, board), session.preferences.current) };
}

export async function openLastSetup(category: Category, session: Session): Promise<Setup> {
  const { setups, cheatSheet } = session.preferences.current;
  const past = setups.find((setup) => setup.category === category);
  const board = (past && (await openPastBoard(past, session))) ?? defaultBoard(category, session.host);
  // A solo game starts without a cheat sheet, so that it can set a record.
  return {
    ...board,
    players: lastPlayers(category, board, session.preferences.current),
    cheatSheet: cheatSheet && !isForOne(category),
    faceUp: past?.faceUp,
  };
}

/** The board of a remembered set-up. Undefined, if its deck can no longer be opened. */
export async function openPastBoard(
  { rules, shape, deck, count = 0 }: BoardSpec<DeckLabel>,
  session: Session,
): Promise<BoardSpec | undefined> {
  return rules === 'deck' ? (await openBoard(deck, count, FROM_MENU, session))?.value : { rules, shape };
}

export function defaultBoard(category: Category, host: Host): BoardSpec {
  if (category === 'letters') return LEVEL_1_BOARD;
  if (category === 'symbols') return symbolsBoard(4, 4);
  const deck = builtInDeck(
    category === 'words' || category === 'learn' ? 'times-tables' : 'animals',
    abilitiesOf(host).unicode,
    ENGLISH.pictures,
  );
  return boardWith(deck, category === 'pictures' ? 6 : 8);
}

/** The last table that this game can seat. It always has a person, so that Start never leaves a child watching. */
function lastPlayers(category: Category, board: BoardSpec, preferences: Preferences): readonly Player[] {
  if (isForOne(category)) return [lastToPlayAlone(preferences)];
  const { min, max } = seatsIn(category, board);
  const last = preferences.setups
    .filter((past) => !isForOne(past.category) && !areAllBots(past.players))
    .find(({ players }) => players.length >= min && players.length <= max);
  return last?.players ?? numberedPlayers(2);
}
