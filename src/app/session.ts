// What the places share for one run of the program: a front end, the stores and the notices.

import { resolve } from 'node:path';
import { PlayClock } from '../game/play-clock.ts';
import { Tally } from '../game/tally.ts';
import type { Summary } from '../history/summary.ts';
import { Archive } from '../saves/archive.ts';
import type { OwnListFile } from '../saves/own-lists.ts';
import { PreferencesFile } from '../saves/preferences-file.ts';
import { Saver } from '../saves/saver.ts';
import { type StoreFault, storeFolder, type Warn } from '../saves/stored-games.ts';
import type { Host } from '../terminal/host.ts';
import type { FrontEnd, MenuFrontEnd, ScreenFrontEnd, Services } from '../ui/menu-front-ends.ts';
import type { Choice } from '../ui/menus.ts';
import { ENGLISH, type Words } from '../ui/words/english.ts';
import type { Language } from '../ui/words/languages.ts';
import { Notices } from './notices.ts';
import { commandName } from './shell.ts';

export type FrontEndName = FrontEnd['kind'];

export interface SessionOptions {
  readonly frontEnd: FrontEndName;
  open(services: Services): Promise<FrontEnd>;
  /** Something about the command line that the players should hear. */
  readonly warning?: string;
}

export interface Session<F extends FrontEnd = FrontEnd> {
  readonly host: Host;
  readonly ui: F;
  readonly notices: Notices;
  /** The folder that holds all that is stored. */
  readonly store: string;
  readonly saver: Saver;
  readonly archive: Archive;
  readonly preferences: PreferencesFile;
  readonly clock: PlayClock;
  readonly tally: Tally;
  /** What was chosen for folders of pictures, and not saved in them. */
  readonly unsavedFolders: Map<string, OwnListFile>;
}

export type MenuSession = Session<MenuFrontEnd>;
export type ScreenSession = Session<ScreenFrontEnd>;

// These two are the only ways in which the app asks which front end a session has.
export const hasMenus = (session: Session): session is MenuSession => session.ui.kind !== 'plain';
export const hasScreen = (session: Session): session is ScreenSession => session.ui.kind === 'live';

/** By ear, a menu may end in Back. The full screen has a button for that. */
export const backChoices = (session: Session): Choice<undefined>[] =>
  hasScreen(session) ? [] : [{ value: undefined, name: session.ui.words.back }];

/** The dialogues are always in English. */
export const languageOf = (session: Session): Language => (hasScreen(session) ? session.ui.language : 'en');

export async function openSession(
  options: SessionOptions,
  host: Host,
): Promise<{ session: Session; close(): Promise<void> }> {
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
  const archive = new Archive(store, closing.signal, () => preferences.current);
  return {
    session: {
      host,
      ui,
      notices,
      store,
      saver,
      archive,
      preferences,
      clock,
      tally: new Tally(),
      unsavedFolders: new Map(),
    },
    async close() {
      closing.abort();
      preferences.flush();
      saver.flush();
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

/** All the stored games, for a step that can't do without them. If they take long, the screen says so. */
export function readAllGames(session: Session): Promise<Summary[]> {
  const games = session.archive.all();
  return hasScreen(session) ? session.ui.waitFor(games, session.ui.words.scores.reading) : games;
}
