// What a command that plays has to work with.

import { PlayClock } from '../game/play-clock.ts';
import type { Category } from '../game/preferences.ts';
import type { Topic } from '../game/questions.ts';
import type { Setup } from '../game/setup.ts';
import type { Ui } from '../game/ui.ts';
import { storeFolder } from '../saves/folders.ts';
import type { History } from '../saves/history.ts';
import type { PreferencesFile } from '../saves/preferences-file.ts';
import { Saver } from '../saves/saver.ts';
import type { StoredGame } from '../saves/stored-games.ts';
import type { LiveUi } from '../ui/live/live-ui.ts';
import type { Host } from '../ui/terminal/host.ts';
import type { Flags } from './arguments.ts';

type FrontEnd = 'live' | 'plain' | 'spoken';

export interface Live {
  readonly ui: LiveUi;
  readonly preferences: PreferencesFile;
}

export interface Run {
  readonly host: Host;
  readonly frontEnd: FrontEnd;
  readonly ui: Ui;
  /** Only the live front end has menus, and only it reads or writes preferences. */
  readonly live?: Live;
  readonly store: string;
  readonly saver: Saver;
  readonly clock: PlayClock;
  /** Only the first call says anything. */
  greet(): void;
  history(): Promise<History>;
  close(): void;
}

export async function openRun(flags: Flags, dialogue: 'letters' | 'symbols', host: Host): Promise<Run> {
  const store = storeFolder(host.env.MEMORY_GAME_HOME);
  const clock = new PlayClock(host.clock.now);
  const frontEnd = frontEndFor(flags, host);
  const live = frontEnd === 'live' ? await openLive(host, store, clock) : undefined;
  const ui = live?.ui ?? new (await dialogueClass(frontEnd, dialogue))(host, 'review' in flags);
  // Scripts and tests leave no trace, unless they say where.
  const saver = new Saver(host.stdin.isTTY || host.env.MEMORY_GAME_HOME ? store : undefined, (message) =>
    ui.warn(message),
  );

  const reading = new AbortController();
  host.ending.addEventListener('abort', () => reading.abort());
  let history: Promise<History> | undefined;
  let hasGreeted = false;
  return {
    host,
    frontEnd,
    ui,
    live,
    store,
    saver,
    clock,
    greet() {
      if (!hasGreeted) ui.greet();
      hasGreeted = true;
    },
    history() {
      history ??= import('../saves/history.ts').then(({ History }) => new History(store, reading.signal));
      return history;
    },
    close() {
      reading.abort();
      ui.close();
    },
  };
}

function frontEndFor(flags: Flags, { stdin, stdout, env }: Host): FrontEnd {
  if ('spoken' in flags) return 'spoken';
  return !('plain' in flags) && stdin.isTTY && stdout.isTTY && env.TERM !== 'dumb' ? 'live' : 'plain';
}

async function dialogueClass(
  frontEnd: FrontEnd,
  dialogue: 'letters' | 'symbols',
): Promise<new (host: Host, withReview: boolean) => Ui> {
  if (frontEnd === 'spoken') return (await import('../ui/spoken/spoken-ui.ts')).SpokenUi;
  return (await import('../ui/plain/dialogues.ts')).DIALOGUES[dialogue];
}

async function openLive(host: Host, store: string, clock: PlayClock): Promise<Live> {
  const { LiveUi } = await import('../ui/live/live-ui.ts');
  const { PreferencesFile } = await import('../saves/preferences-file.ts');
  const ui = new LiveUi(host, clock);
  const preferences = new PreferencesFile(store, (message) => ui.warn(message));
  ui.useTextCards(preferences.current.textCards);
  ui.onTextCards = (textCards) => preferences.change((old) => ({ ...old, textCards }));
  return { ui, preferences };
}

/** The way into a game. */
export interface Start {
  readonly setup: Setup;
  /** What is still to be asked. */
  readonly open?: readonly Topic[];
  readonly begun?: StoredGame;
  /** The entry of the home screen that led to it. */
  readonly category?: Category;
}
