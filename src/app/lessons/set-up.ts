// Who takes a lesson, and on which list.

import { failure } from '../../game/stop.ts';
import type { BoardSpec } from '../../game/variants.ts';
import { canBeLearned, whyNotLearned } from '../../history/learning/evidence.ts';
import { printable } from '../../text/safe.ts';
import { ENGLISH } from '../../ui/words/english.ts';
import { openNamedBoard } from '../lists/open-deck.ts';
import { chooseCards } from '../menus/decks.ts';
import { defaultBoard, openLastSetup, openPastBoard } from '../menus/start-from-menu.ts';
import { HOME, type LessonSetupPlace, type Place } from '../places.ts';
import { hasScreen, type MenuSession } from '../session.ts';
import { askForOne } from '../start.ts';

export async function setUpLesson({ players, deck }: LessonSetupPlace, session: MenuSession): Promise<Place> {
  if (!deck && hasScreen(session)) {
    const last = await openLastSetup('learn', session);
    return { kind: 'set-up', category: 'learn', setup: players.length > 0 ? { ...last, players } : last };
  }
  const board = await openLessonBoard(deck, session);
  const player = board && (players[0] ?? (await askForOne(session)));
  if (!board || !player) return HOME;
  return { kind: 'lesson', setup: { ...board, players: [player], cheatSheet: false, category: 'learn' } };
}

async function openLessonBoard(
  deck: LessonSetupPlace['deck'],
  session: MenuSession,
): Promise<BoardSpec | undefined> {
  const usual = defaultBoard('learn', session.host);
  if (!deck) return (await chooseCards('learn', usual, session))?.value;
  if (!('source' in deck)) return openPastBoard({ ...usual, deck }, session);
  const board = await openNamedBoard(deck, session);
  if (board && !canBeLearned(board.deck))
    throw failure(`${printable(deck.source)}: ${ENGLISH.lesson[whyNotLearned(board.deck)]}`);
  return board;
}
