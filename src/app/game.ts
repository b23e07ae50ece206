// One game: it is dealt, played and stored.

import { play, type Save } from '../game/play.ts';
import type { Round } from '../game/round.ts';
import { type RoundInfo, roundInfoOf } from '../game/round-info.ts';
import type { Setup } from '../game/setup.ts';
import { withLastAlone, withSetup } from '../history/preferences.ts';
import { bestBefore } from '../history/records.ts';
import { seated, withHelpingHands, withPeople } from '../history/roster.ts';
import type { Archive } from '../saves/archive.ts';
import { chooseBestPairs } from './lessons/progress.ts';
import { type GamePlace, HOME, type Place } from './places.ts';
import { hasScreen, type Session } from './session.ts';

export async function playGame(place: GamePlace, session: Session): Promise<Place> {
  const { ui, saver, archive, tally, clock, notices } = session;
  const { begun } = place;
  const setup = withPlayersLookedUp(place.setup, session);
  const selection = place.overrides?.selection ?? (begun ? undefined : await chooseBestPairs(setup, session));
  const dealt = tally.nextRound(setup, { ...place.overrides, selection }, begun?.round);
  notices.keepResult([]);
  saver.begin(begun?.path);

  const info = withBestLater(roundInfoOf(dealt), dealt, archive);
  const { round, game, exit } = await play(dealt, { info, ui, save: createSave(setup, session), clock });

  if (exit === 'home') return HOME;
  if (exit === 'new-deal') {
    saver.discardCurrent();
    return { kind: 'game', setup };
  }
  return { kind: 'end', setup, round, game };
}

/** The set-up with its players looked up, and as this front end can play it. */
function withPlayersLookedUp(wanted: Setup, session: Session): Setup {
  const { saver, preferences } = session;
  const setup = saver.isStoring
    ? { ...wanted, players: seated(wanted.players, preferences.current) }
    : wanted;
  if (hasScreen(session)) return withHelpingHands(setup, preferences.current);
  // Only the full-screen game can keep the cards face up.
  return setup.faceUp ? { ...setup, faceUp: undefined, cheatSheet: true } : setup;
}

export function createSave(setup: Setup, session: Session): Save {
  const { saver, preferences, clock } = session;
  let isRemembered = !saver.isStoring;
  return (round, when) => {
    saver.save(round, when, clock.date());
    // A game becomes "last time" at its first flip, which keeps the writing out of start-up.
    if (!isRemembered)
      preferences.remember((old) =>
        withPeople(withLastAlone(hasScreen(session) ? withSetup(old, setup) : old, setup), setup.players),
      );
    isRemembered = true;
  };
}

function withBestLater(info: RoundInfo, round: Round, archive: Archive): RoundInfo {
  const { solo } = info;
  if (!solo) return info;
  const later = async (): Promise<RoundInfo> => {
    const best = bestBefore(round, await archive.finished());
    return { ...info, solo: { ...solo, bestTurns: best?.turns } };
  };
  return { ...info, later };
}
