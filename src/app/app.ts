// The one loop of the whole program: it goes from place to place until the players leave.

import type { Host } from '../terminal/host.ts';
import { endGame } from './end.ts';
import { playGame } from './game.ts';
import { setUpLesson } from './lessons/set-up.ts';
import { home } from './menus/home.ts';
import { scores } from './menus/scores.ts';
import { settings } from './menus/settings.ts';
import { sameAgain, setUpFromMenu } from './menus/start-from-menu.ts';
import type { Place } from './places.ts';
import { EXIT } from './places.ts';
import { resume } from './resume.ts';
import type { MenuSession, Session, SessionOptions } from './session.ts';
import { hasMenus, openSession } from './session.ts';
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

async function visit(place: Place, session: Session): Promise<Place> {
  // The plain dialogue has no menus, so for it a place that needs them is the way out.
  const withMenus = (run: (session: MenuSession) => Promise<Place>): Promise<Place> | Place =>
    hasMenus(session) ? run(session) : EXIT;

  switch (place.kind) {
    case 'questions':
      return askThenPlay(place, session.ui);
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
    case 'scores':
      return withMenus(scores);
    case 'settings':
      return withMenus(settings);
    case 'set-up':
      return withMenus((session) => setUpFromMenu(place.category, place.setup, session));
    case 'same-again':
      return withMenus((session) => sameAgain(place.past, session));
    case 'lesson-set-up':
      return withMenus((session) => setUpLesson(place, session));
    case 'lesson': {
      const { learn } = await import('./lessons/lesson.ts');
      return withMenus((session) => learn(place.setup, session));
    }
  }
}
