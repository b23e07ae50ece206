// A game, its end, and the way from there to the next game.

import { setImmediate } from 'node:timers/promises';
import type { Game } from '../core/game.ts';
import { dayOf, minutesToMidnight } from '../game/dates.ts';
import { play, type Save } from '../game/play.ts';
import { areAllBots, isSolo } from '../game/players.ts';
import type { GameOverrides, Round } from '../game/round.ts';
import type { RoundInfo } from '../game/round-info.ts';
import { roundInfoOf } from '../game/round-info.ts';
import { categoryOf, type Setup } from '../game/setup.ts';
import { type BoardSpec, VARIANTS } from '../game/variants.ts';
import { withSetup } from '../history/preferences.ts';
import { bestBefore } from '../history/records.ts';
import { type Result, resultOf, soloResultOf } from '../history/result.ts';
import { seated, withHelpingHands, withPeople } from '../history/roster.ts';
import type { Archive } from '../saves/archive.ts';
import type { Offer } from '../ui/front-end.ts';
import { compact } from '../ui/menus.ts';
import { dailyLine, singlesText, tallyText, winnersText } from '../ui/sentences.ts';
import { withShownNames } from '../ui/words/names.ts';
import { deckToLearn, readProgress, reopenDeck } from './lists/open-deck.ts';
import { EXIT, HOME, type Place, setUpFor } from './places.ts';
import { readAllGames, type Session } from './session.ts';

export async function playGame(place: Place & { name: 'game' }, session: Session): Promise<Place> {
  const { ui, saver, tally, clock, notices } = session;
  const { begun } = place;
  const setup = withPlayersLookedUp(place.setup, session);
  const overrides = begun
    ? undefined
    : { selection: await chooseBestPairs(setup, place.overrides, session), ...place.overrides };
  const dealt = tally.nextRound(setup, overrides, begun?.round);
  notices.keepResult([]);
  saver.begin(begun?.path);

  const info = withBestLater(roundInfoOf(dealt), dealt, session.archive);
  const { round, game, exit } = await play(dealt, { info, ui, save: createSave(setup, session), clock });

  if (exit === 'home') return HOME;
  if (exit === 'new-deal') {
    saver.discardCurrent();
    return { name: 'game', setup };
  }
  return { name: 'end', setup, round, game };
}

/** The set-up with its players looked up, and as this front end can play it. */
function withPlayersLookedUp(wanted: Setup, { screen, saver, preferences }: Session): Setup {
  const setup = saver.isStoring
    ? { ...wanted, players: seated(wanted.players, preferences.current) }
    : wanted;
  if (screen) return withHelpingHands(setup, preferences.current);
  // Only the full-screen game can keep the cards face up.
  return setup.faceUp ? { ...setup, faceUp: undefined, cheatSheet: true } : setup;
}

/** Chooses the pairs that are most worth playing. A seed must give the same deal to everyone, so it rules that out. */
async function chooseBestPairs(
  setup: Setup,
  overrides: GameOverrides | undefined,
  session: Session,
): Promise<BoardSpec | undefined> {
  const deck = deckToLearn(setup);
  if (!deck || setup.seed !== undefined || overrides?.selection || areAllBots(setup.players))
    return undefined;
  const games = await readAllGames(session);
  if (games.length === 0) return undefined;
  const { pairsWorthPlaying } = await import('./lessons/learners.ts');
  const pairs = pairsWorthPlaying(deck, setup, games, session.host.clock.date());
  return { ...setup, deck: { ...deck, pairs } };
}

export function createSave(setup: Setup, { saver, host, screen, preferences }: Session): Save {
  let isRemembered = !saver.isStoring;
  return (round, when) => {
    saver.save(round, when, host.clock.date());
    // A game becomes "last time" at its first flip, which keeps the writing out of start-up.
    if (!isRemembered)
      preferences.remember((old) => withPeople(screen ? withSetup(old, setup) : old, setup.players));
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

export async function endGame(setup: Setup, round: Round, game: Game, session: Session): Promise<Place> {
  const { ui, tally, notices, host, words } = session;
  const now = host.clock.date();
  const result = {
    ...resultOf(round, game, tally.countWins(round, game)),
    minutesToNextBoard: setup.day === dayOf(now) ? minutesToMidnight(now) : undefined,
  };
  const info = withShownNames(roundInfoOf(round), words);
  notices.keepResult(
    compact([
      singlesText(result.view, words),
      winnersText(info, result.view, words),
      tallyText(info, result, words),
    ]),
  );

  const offers: Offer[] = VARIANTS[setup.rules].isFixed
    ? ['again', 'home', 'quit']
    : ['again', 'set-up', 'home', 'quit'];
  const whole = withHistory(result, setup, round, session);
  const next = await ui.finish({ ...result, later: () => whole }, offers);

  if (next === 'quit') {
    notices.keep(words.farewell);
    return EXIT;
  }
  if (next === 'home') return HOME;
  if (setup.day) return setUpFor({ kind: 'daily', players: setup.players });
  // The list may have been edited since it was read.
  const fresh = setup.deck?.isWhole ? await reopenDeck(setup, session) : setup;
  if (next === 'set-up') return setUpFor({ kind: 'menu', category: categoryOf(setup), setup: fresh });
  // Only a game from the home screen's list passes its first turn on. Flags keep the order that they give.
  const passes = setup.category && session.screen ? (setup.passes ?? 0) + 1 : undefined;
  return setUpFor({
    kind: 'questions',
    setup: { ...fresh, passes },
    topics: fresh.asks ? [fresh.asks] : [],
  });
}

/** The result with all that depends on earlier games, which may take a while to read. */
async function withHistory(result: Result, setup: Setup, round: Round, session: Session): Promise<Result> {
  const { screen, archive, saver, notices } = session;
  const hasStanding = isSolo(round) && (session.frontEnd !== 'plain' || setup.day);
  if (!hasStanding && !(screen && deckToLearn(setup))) return result;
  // The end screen is drawn first.
  await setImmediate();
  const whole = {
    ...result,
    standing: hasStanding ? soloResultOf(round, await archive.finished(saver.currentPath)) : undefined,
    progress: screen && (await readProgress(setup, session)),
  };
  const line = dailyLine(whole);
  if (line) notices.keep(line);
  return whole;
}
