// The one loop of the whole program: it goes from place to place until the players leave.

import type { Host } from '../terminal/host.ts';
import { endGame, playGame } from './game.ts';
import { home } from './menus/home.ts';
import { scores } from './menus/scores.ts';
import { settings } from './menus/settings.ts';
import type { Place } from './places.ts';
import { openSession, type Session, type SessionOptions } from './session.ts';
import { setUp } from './start.ts';

export async function runApp(first: Place, options: SessionOptions, host: Host): Promise<void> {
  const session = await openSession(options, host);
  try {
    for (let place = first; place.name !== 'exit'; ) place = await visit(place, session);
  } finally {
    await session.close();
  }
}

async function visit(place: Exclude<Place, { name: 'exit' }>, session: Session): Promise<Place> {
  switch (place.name) {
    case 'home':
      return home(session);
    case 'set-up':
      return setUp(place.request, session);
    case 'game':
      return playGame(place, session);
    case 'end':
      return endGame(place.setup, place.round, place.game, session);
    case 'lesson':
      return (await import('./lessons/lesson.ts')).learn(place.setup, session);
    case 'scores':
      return scores(session);
    case 'settings':
      return settings(session);
  }
}
