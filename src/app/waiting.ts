import type { Summary } from '../game/summary.ts';
import type { Session } from './session.ts';

/** Time for a menu to be drawn, before anything else is begun. */
const AFTER_FIRST_FRAME_MS = 50;

/**
 * Runs a menu that shows something of the stored games, and never keeps it waiting for them. `current` gives what
 * `derive` makes of the games that have been read, and the menu is drawn again when that changes.
 */
export async function withoutWaiting<Shown, Answer>(
  { history, host, live }: Session,
  derive: (games: readonly Summary[]) => Shown,
  menu: (current: () => Shown) => Promise<Answer>,
): Promise<Answer> {
  let shown = derive(history.soFar());
  let isOpen = true;
  const update = async (): Promise<void> => {
    const games = await history.finished();
    const later = isOpen ? derive(games) : shown;
    if (JSON.stringify(later) === JSON.stringify(shown)) return;
    shown = later;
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

const PATIENCE_MS = 200;

/** All the stored games, for a step that can't do without them. If they take long, the screen says so. */
export async function patientlyRead({ history, host, live, words }: Session): Promise<Summary[]> {
  const cancel = host.clock.after(PATIENCE_MS, () => live?.pages.showWorking(words.scores.reading));
  return history.finished().finally(cancel);
}
