// What the places share for one run of the program: a front end, the stores and the notices.

import { resolve } from 'node:path';
import { PlayClock } from '../game/play-clock.ts';
import { Tally } from '../game/tally.ts';
import type { Summary } from '../history/summary.ts';
import type { OwnList } from '../lists/own-list.ts';
import { Archive } from '../saves/archive.ts';
import { PreferencesFile } from '../saves/preferences-file.ts';
import { Saver } from '../saves/saver.ts';
import { type StoreFault, storeFolder, type Warn } from '../saves/stored-games.ts';
import type { Host } from '../terminal/host.ts';
import type { FrontEnd, FullScreen, Services } from '../ui/front-end.ts';
import type { Menus } from '../ui/menus.ts';
import { ENGLISH, type Words } from '../ui/words/english.ts';
import { Notices } from './notices.ts';
import { commandName } from './shell.ts';

export type FrontEndName = 'live' | 'plain' | 'spoken';

export interface SessionOptions {
  readonly frontEnd: FrontEndName;
  open(services: Services): Promise<FrontEnd>;
  /** Something about the command line that the players should hear. */
  readonly warning?: string;
}

export interface Session {
  readonly host: Host;
  readonly frontEnd: FrontEndName;
  readonly ui: FrontEnd;
  readonly screen?: FullScreen;
  readonly menus: Menus;
  readonly words: Words;
  readonly notices: Notices;
  /** The folder that holds all that is stored. */
  readonly store: string;
  readonly saver: Saver;
  readonly archive: Archive;
  readonly preferences: PreferencesFile;
  readonly clock: PlayClock;
  readonly tally: Tally;
  /** What was chosen for folders of pictures, and not saved in them. */
  readonly unsavedFolders: Map<string, OwnList>;
  close(): Promise<void>;
}

export async function openSession(options: SessionOptions, host: Host): Promise<Session> {
  const { frontEnd, warning } = options;
  const notices = new Notices(host, frontEnd === 'live');
  const warn: Warn = (fault) =>
    notices.warn(storeFaultText(fault), (words) => words.warning(storeFaultText(fault, words)));
  const store = storeOf(host);
  const clock = new PlayClock(host.clock);
  const preferences = new PreferencesFile(store, warn);
  // A run from a pipe stores nothing, unless MEMORY_GAME_HOME names a folder.
  const saver = new Saver(host.stdin.isTTY || host.env.MEMORY_GAME_HOME ? store : undefined, warn);
  const closing = new AbortController();
  host.ending.addEventListener('abort', () => closing.abort());

  const ui = await options.open({ clock, notices, preferences });
  if (warning) notices.warn(warning, (words) => words.warning(warning));
  return {
    host,
    frontEnd,
    ui,
    screen: ui.screen,
    get menus() {
      if (!ui.menus) throw new Error('the plain dialogue has no menus');
      return ui.menus;
    },
    get words() {
      return ui.words;
    },
    notices,
    store,
    saver,
    archive: new Archive(store, closing.signal, () => preferences.current),
    preferences,
    clock,
    tally: new Tally(),
    unsavedFolders: new Map(),
    async close() {
      closing.abort();
      preferences.flush();
      await ui.close();
      notices.printInShell();
      if (saver.canResume)
        host.stdout.write(`${ui.words.gameIsSaved(commandFor(host, frontEnd, 'resume'))}\n`);
    },
  };
}

export function storeFaultText({ kind, path, cause }: StoreFault, words: Words = ENGLISH): string {
  return words.storeFaults[kind](path, cause);
}

export function storeOf(host: Host): string {
  const chosen = host.env.MEMORY_GAME_HOME;
  return storeFolder(chosen && resolve(host.cwd, chosen));
}

/** Advice that is given by ear keeps `--spoken`, or following it would lead to a screen. */
export function commandFor(host: Host, frontEnd: FrontEndName, ...words: string[]): string {
  return [commandName(host), ...words, ...(frontEnd === 'spoken' ? ['--spoken'] : [])].join(' ');
}

const PATIENCE_MS = 200;

/** All the stored games, for a step that can't do without them. If they take long, the screen says so. */
export function readAllGames({ archive, host, screen, words }: Session): Promise<Summary[]> {
  const cancel = host.clock.after(PATIENCE_MS, () => screen?.showWorking(words.scores.reading));
  return archive.all().finally(cancel);
}
