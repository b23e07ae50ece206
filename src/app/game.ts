// A game, its end, and the way from there to the next game.

import { setImmediate } from 'node:timers/promises';
import type { Game } from '../core/game.ts';
import { changesOf, pairsOn } from '../game/changes.ts';
import { dayOf, minutesToMidnight } from '../game/dates.ts';
import { play, type Save } from '../game/play.ts';
import { areAllBots } from '../game/players.ts';
import { type Round, twoSidedPairs } from '../game/round.ts';
import { seatingOf } from '../game/seating.ts';
import { laterSetup, type Setup } from '../game/setup.ts';
import { CHANGES, type Offer } from '../game/ui.ts';
import { VARIANTS } from '../game/variants.ts';
import { categoryOf, withSetup } from '../history/preferences.ts';
import { bestBefore, isSolo } from '../history/records.ts';
import { type Result, resultOf, standingOf } from '../history/result.ts';
import { withPeople } from '../history/roster.ts';
import type { StoredGame } from '../saves/stored-games.ts';
import { dailyLine, tallyText, winnersText } from '../ui/sentences.ts';
import { shownSeating } from '../ui/words/names.ts';
import { progressFor, recipeToLearn, reopened } from './lists.ts';
import { EXIT, HOME, type Place, setUpFor } from './places.ts';
import type { Session } from './session.ts';
import { AFTER_FIRST_FRAME_MS, readAllGames } from './waiting.ts';

export async function playGame(
  first: Setup,
  begun: StoredGame | undefined,
  session: Session,
): Promise<Place> {
  const { ui, saver, evening, clock, notices } = session;
  // Only the full-screen game can keep the cards face up.
  const wanted = first.faceUp && !session.live ? { ...first, faceUp: undefined, cheatSheet: true } : first;
  const dealt = evening.nextRound(begun ? wanted : await withSelection(wanted, session), begun?.round);
  const setup = laterSetup(wanted);
  notices.keepResult([]);
  saver.begin(begun?.path);

  const hasEnded = new AbortController();
  void showBest(dealt, hasEnded.signal, session);
  void showNew(dealt, hasEnded.signal, session);
  const { round, game, departure } = await play(dealt, ui, saveFor(setup, session), () => clock.now());
  hasEnded.abort();

  if (departure === 'home') return HOME;
  if (departure === 'new-deal') {
    saver.discardCurrent();
    return { name: 'game', setup };
  }
  return { name: 'end', setup, round, game };
}

/** Chooses the pairs that are most worth playing. A seed must give the same deal to everyone, so it rules that out. */
async function withSelection(setup: Setup, session: Session): Promise<Setup> {
  const recipe = recipeToLearn(setup);
  if (!recipe || setup.seed !== undefined || setup.selection || areAllBots(setup.players)) return setup;
  const games = await readAllGames(session);
  if (games.length === 0) return setup;
  const { selectionFor } = await import('./learning.ts');
  return { ...setup, selection: selectionFor(recipe, setup.players, games, session.host.clock.date()) };
}

function saveFor(setup: Setup, { saver, host, live, preferences }: Session): Save {
  let isRemembered = false;
  return (round, when) => {
    saver.save(round, when, host.clock.date());
    // A game becomes "last time" at its first flip, which keeps the writing out of start-up.
    if (live && !isRemembered) preferences.change((old) => withPeople(withSetup(old, setup), setup.players));
    isRemembered = true;
  };
}

/** The stored games are read while a solo game goes on, so that many of them delay nothing. */
async function showBest(round: Round, hasEnded: AbortSignal, { ui, archive }: Session): Promise<void> {
  if (!isSolo(round) || !ui.showBest) return;
  const best = bestBefore(round, await archive.finished());
  if (best && !hasEnded.aborted) ui.showBest(best);
}

async function showNew(round: Round, hasEnded: AbortSignal, { ui, archive, host }: Session): Promise<void> {
  const pairs = twoSidedPairs(round);
  // They are marked only on the cheat sheet that comes before a game.
  const opensWithSheet = round.cheatSheet && !round.faceUp && round.flips.length === 0;
  if (!ui.showNew || pairs.length === 0 || !opensWithSheet) return;
  await new Promise<void>((resolve) =>
    hasEnded.addEventListener('abort', host.clock.after(AFTER_FIRST_FRAME_MS, resolve)),
  );
  const games = await archive.all();
  const unseen =
    games.length === 0
      ? pairs
      : (await import('./learning.ts')).newPairsAt(
          { players: round.players, pairs },
          games,
          host.clock.date(),
        );
  if (!hasEnded.aborted) ui.showNew(unseen);
}

export async function endGame(setup: Setup, round: Round, game: Game, session: Session): Promise<Place> {
  const { ui, evening, notices, host, words } = session;
  const now = host.clock.date();
  const result = {
    ...resultOf(round, game, evening.countWins(round, game)),
    minutesToNextBoard: round.day === dayOf(now) ? minutesToMidnight(now) : undefined,
  };
  const seating = shownSeating(seatingOf(round), words);
  notices.keepResult(
    [winnersText(seating, result.view, words), tallyText(seating, result, words) ?? []].flat(),
  );

  const changes = changesOf(setup, result.pairs);
  const ownOffers: Offer[] = VARIANTS[round.rules].isFixed
    ? []
    : [...CHANGES.filter((change) => changes[change]), 'set-up'];
  const next = await ui.finish(
    result,
    ['again', ...ownOffers, 'home'],
    withHistory(result, setup, round, session),
  );

  if (next === 'stop') return EXIT;
  if (next === 'home') return HOME;
  if (round.day) return setUpFor({ kind: 'daily', players: setup.players });
  const chosen = next === 'again' || next === 'set-up' ? setup : (changes[next] ?? setup);
  if (next === 'missed' && chosen.selection) {
    const missed = result.pairs.filter(({ misses }) => misses > 0).length;
    const others = pairsOn(chosen.selection) - missed;
    if (others > 0) notices.tell(words.learning.filledUp(missed, others));
  }
  // The list may have been edited since it was read.
  const fresh =
    'deck' in chosen.recipe && chosen.recipe.deck.isWhole
      ? { ...chosen, recipe: await reopened(chosen.recipe, session) }
      : chosen;
  if (next === 'set-up') return setUpFor({ kind: 'menu', category: categoryOf(setup), setup: fresh });
  // Only a game from the home screen's list passes its first turn on. Flags keep the order that they give.
  const passes = setup.category && session.live ? (setup.passes ?? 0) + 1 : undefined;
  return setUpFor({
    kind: 'questions',
    setup: { ...fresh, passes },
    topics: fresh.asks ? [fresh.asks] : [],
  });
}

/** The result with all that depends on earlier games, which may take a while to read. */
async function withHistory(result: Result, setup: Setup, round: Round, session: Session): Promise<Result> {
  const { ui, live, archive, saver, notices } = session;
  const hasStanding = isSolo(round) && (ui.showBest || round.day);
  if (!hasStanding && !(live && recipeToLearn(setup))) return result;
  // The end screen is drawn first.
  await setImmediate();
  const whole = {
    ...result,
    standing: hasStanding ? standingOf(round, await archive.finished(saver.currentPath)) : undefined,
    progress: live && (await progressFor(setup, session)),
  };
  const line = dailyLine(whole);
  if (line) notices.keep(line);
  return whole;
}
