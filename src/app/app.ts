// The one loop of the whole program: it goes from place to place until the players leave.

import type { Host } from '../terminal/host.ts';
import { endGame } from './end.ts';
import { playGame } from './game.ts';
import { home } from './menus/home.ts';
import { EXIT, type Place } from './places.ts';
import { resume } from './resume.ts';
import { hasMenus, type MenuSession, openSession, type Session, type SessionOptions } from './session.ts';
import { askThenPlay, setUpDaily, setUpDeck } from './start.ts';

export async function runApp(first: Place, options: SessionOptions, host: Host): Promise<void> {
  const { session, close } = await openSession(options, host);
  try {
    let place = first;
    while (place.kind !== 'exit') place = await visit(place, session);
  } finally {
    await close();
  }
}

/** The later menus and the lessons are loaded when they are wanted, so that a game starts sooner. */
async function visit(place: Place, session: Session): Promise<Place> {
  // The plain dialogue has no menus, so for it a place that needs them is the way out.
  const withMenus = (run: (session: MenuSession) => Promise<Place>): Promise<Place> | Place =>
    hasMenus(session) ? run(session) : EXIT;

  switch (place.kind) {
    case 'questions':
      return askThenPlay(place, session);
    case 'deck':
      return setUpDeck(place, session);
    case 'daily':
      return setUpDaily(place.players, session);
    case 'resume':
      return resume(place.stored, session);
    case 'game':
      return playGame(place, session);
    case 'end':
      return endGame(place, session);
    case 'exit':
      return EXIT;
    case 'home':
      return withMenus(home);
    case 'scores': {
      const { scores } = await import('./menus/scores.ts');
      return withMenus(scores);
    }
    case 'settings': {
      const { settings } = await import('./menus/settings.ts');
      return withMenus(settings);
    }
    case 'set-up': {
      const { setUpFromMenu } = await import('./menus/start-from-menu.ts');
      return withMenus((session) => setUpFromMenu(place.category, place.setup, session));
    }
    case 'same-again': {
      const { sameAgain } = await import('./menus/start-from-menu.ts');
      return withMenus((session) => sameAgain(place.past, session));
    }
    case 'lesson-set-up': {
      const { setUpLesson } = await import('./lessons/set-up.ts');
      return withMenus((session) => setUpLesson(place, session));
    }
    case 'lesson': {
      const { learn } = await import('./lessons/lesson.ts');
      return withMenus((session) => learn(place.setup, session));
    }
  }
}
