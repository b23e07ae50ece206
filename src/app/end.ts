// The end of a game, and the way from there to the next one.

import { dayOf, minutesToMidnight } from '../game/dates.ts';
import { isSolo } from '../game/players.ts';
import { roundInfoOf } from '../game/round-info.ts';
import { categoryOf } from '../game/setup.ts';
import { VARIANTS } from '../game/variants.ts';
import { type Result, resultOf, soloResultOf } from '../history/result.ts';
import { compact } from '../text/collections.ts';
import { memoized } from '../text/memoized.ts';
import type { Offer } from '../ui/front-end.ts';
import { dailyLine, singlesText, tallyText, winnersText } from '../ui/sentences.ts';
import { shownNames, withShownNames } from '../ui/words/names.ts';
import { readProgress } from './lessons/progress.ts';
import { reopenDeck } from './lists/open-deck.ts';
import { type EndPlace, EXIT, HOME, type Place } from './places.ts';
import { hasScreen, type Session } from './session.ts';

export async function endGame(place: EndPlace, session: Session): Promise<Place> {
  const { setup, round, game } = place;
  const { ui, tally, notices, clock } = session;
  const { words } = ui;
  const now = clock.date();
  const result = {
    ...resultOf(round, game, tally.countWins(round, game)),
    minutesToNextBoard: setup.day === dayOf(now) ? minutesToMidnight(now) : undefined,
  };
  const info = withShownNames(roundInfoOf(round), words);
  // Someone who plays alone beats nobody. But the symbols specification names a winner even then.
  const hasWinnersLine = !isSolo(round) || setup.rules === 'symbols';
  notices.keepResult(
    compact([
      singlesText(result.view, words),
      hasWinnersLine && winnersText(info, result.view, words),
      tallyText(info, result, words),
    ]),
  );

  const offers: Offer[] = VARIANTS[setup.rules].isFixed
    ? ['again', 'home', 'quit']
    : ['again', 'set-up', 'home', 'quit'];
  const later = memoized(1, () => addHistory(result, place, session));
  const next = await ui.finish({ ...result, later }, offers);

  if (next === 'quit') {
    // The daily board's line to paste must reach the shell, however soon the player leaves.
    if (setup.day) await later();
    notices.keep(words.farewell);
    return EXIT;
  }
  if (next === 'home') return HOME;
  if (setup.day) return { kind: 'daily', players: setup.players };
  // The list may have been edited since it was read.
  const fresh = setup.deck?.isWhole ? await reopenDeck(setup, session) : setup;
  if (next === 'set-up') return { kind: 'set-up', category: categoryOf(setup), setup: fresh };
  // Only a game from the home screen passes its first turn on. Flags keep the order that they give.
  const firstTurnMoves = setup.category && hasScreen(session) ? (setup.firstTurnMoves ?? 0) + 1 : undefined;
  // The letters specification asks for the level before each game. On the home screen, no option has answered that.
  const topic = setup.category === 'letters' ? 'level' : fresh.topicToAskAgain;
  return {
    kind: 'questions',
    setup: { ...fresh, firstTurnMoves },
    topics: compact([topic]),
    isPlayAgain: true,
  };
}

/** The result with all that depends on earlier games, which may take a while to read. */
async function addHistory(result: Result, { setup, round }: EndPlace, session: Session): Promise<Result> {
  const { archive, saver, notices } = session;
  const whole = {
    ...result,
    standing: isSolo(round) ? soloResultOf(round, await archive.finished(saver.currentPath)) : undefined,
    progress: await readProgress(setup, session),
  };
  const line = dailyLine(whole);
  if (line) notices.keepDailyLine(shownNames(round.players, session.ui.words).join(), line);
  return whole;
}
