// Going on with a stored game.

import { pairsOf } from '../decks/deal.ts';
import type { DeckFault } from '../decks/fault.ts';
import { type Round, setupOf } from '../game/round.ts';
import { isLesson, type Setup, withBoard } from '../game/setup.ts';
import { failure, Stop } from '../game/stop.ts';
import { VARIANTS } from '../game/variants.ts';
import { roundNow } from '../history/roster.ts';
import { readGame, readUnfinishedGames, type StoredGame } from '../saves/stored-games.ts';
import { abilitiesOf } from '../terminal/abilities.ts';
import { complain, type Host } from '../terminal/host.ts';
import { whyUnshowable } from '../ui/faces.ts';
import { ENGLISH } from '../ui/words/english.ts';
import { reopenDeck } from './lists/open-deck.ts';
import { HOME, type Place } from './places.ts';
import { commandFor, type FrontEndName, hasMenus, type Session, storeFaultText, storeOf } from './session.ts';

/** The game for the `resume` command. It ends the run if there is none, or if this terminal can't show it. */
export function findGameToResume(host: Host, frontEnd: FrontEndName): StoredGame {
  const [stored] = readUnfinishedGames(storeOf(host), (fault) => complain(host, storeFaultText(fault)));
  if (!stored) throw failure(`nothing to resume; to start a game, run: ${commandFor(host, frontEnd)}`);
  const fault = whyNotHere(stored, host, frontEnd !== 'plain');
  if (fault) throw failure(fault.describe('the stored game', ENGLISH.faults));
  return stored;
}

/**
 * The latest unfinished games, with today's names. Damaged files are passed over in silence here. `resume`, `stats`
 * and Scores report them.
 */
export function readUnfinished({ store, preferences }: Session, most = Infinity): StoredGame[] {
  const games: StoredGame[] = [];
  try {
    for (const game of readUnfinishedGames(store, () => {})) {
      games.push({ ...game, round: roundNow(game, preferences.current) });
      if (games.length === most) break;
    }
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
  }
  return games;
}

export async function resume(listed: StoredGame, session: Session): Promise<Place> {
  const { host, notices } = session;
  const { words } = session.ui;
  // Another terminal may have played on since the game was listed. Each flip gives its file a new name.
  const begun = readGame(listed.path, () => {});
  const fault = begun && whyNotHere(begun, host, hasMenus(session));
  if (!begun || fault) {
    const why = fault ? fault.describe(words.home.continue, words.faults) : words.home.playedElsewhere;
    if (!hasMenus(session)) throw failure(why);
    notices.refuse(why);
    return HOME;
  }

  const round = roundNow(begun, session.preferences.current);
  const own = setupOf(round);
  if (isLesson(own)) return { kind: 'lesson', setup: await reopenDeck(own, session) };
  // A game plays again as it began, except in the plain dialogue, whose questions scripts rely on.
  const setup = hasMenus(session)
    ? await reopenDeck(own, session, round.setup.count)
    : plainSetup(own, round);
  return { kind: 'game', setup, begun: { ...begun, round } };
}

function plainSetup(own: Setup, { players }: Round): Setup {
  const { cheatSheet, faceUp, rules } = own;
  return withBoard({ players, cheatSheet, faceUp, topicToAskAgain: VARIANTS[rules].firstQuestion }, own);
}

function whyNotHere({ round }: StoredGame, host: Host, withMenus: boolean): DeckFault | undefined {
  return whyUnshowable(pairsOf(round.deal), abilitiesOf(host), withMenus);
}
