import type { Player } from '../game/players.ts';
import { knownPlayers } from '../history/roster.ts';
import type { Summary } from '../history/summary.ts';
import type { Session } from './session.ts';

/** Time for a screen to be drawn, before anything else is begun. */
export const AFTER_FIRST_FRAME_MS = 50;

/**
 * Runs a menu that shows something of the stored games, and never keeps it waiting for them. `current` gives
 * `first` until `later` is ready, and then the menu is drawn again.
 */
export async function withoutWaiting<Shown, Answer>(
  { host, live }: Session,
  { first, later }: { first: Shown; later: () => Promise<Shown> },
  menu: (current: () => Shown) => Promise<Answer>,
): Promise<Answer> {
  let shown = first;
  let isOpen = true;
  const update = async (): Promise<void> => {
    const ready = await later();
    if (!isOpen || JSON.stringify(ready) === JSON.stringify(shown)) return;
    shown = ready;
    live?.pages.terminal.redraw();
  };
  const cancel = host.clock.after(AFTER_FIRST_FRAME_MS, update);
  try {
    return await menu(() => shown);
  } finally {
    isOpen = false;
    cancel();
  }
}

/** Runs a menu that offers the names of those who have played here. */
export function withKnownNames<Answer>(
  session: Session,
  menu: (names: () => Player[]) => Promise<Answer>,
): Promise<Answer> {
  const { archive, preferences } = session;
  const first = knownPlayers(preferences.current, archive.finishedSoFar());
  return withoutWaiting(
    session,
    { first, later: async () => knownPlayers(preferences.current, await archive.finished()) },
    menu,
  );
}

const PATIENCE_MS = 200;

/** All the stored games, for a step that can't do without them. If they take long, the screen says so. */
export async function readAllGames({ archive, host, live, words }: Session): Promise<Summary[]> {
  const cancel = host.clock.after(PATIENCE_MS, () => live?.pages.showWorking(words.scores.reading));
  return archive.all().finally(cancel);
}
