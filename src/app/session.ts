// What the places share for one run of the program: a front end, the stores and the notices.

import { resolve } from 'node:path';
import { Evening } from '../game/evening.ts';
import { PlayClock } from '../game/play.ts';
import { Archive } from '../saves/archive.ts';
import { PreferencesFile } from '../saves/preferences-file.ts';
import { Saver } from '../saves/saver.ts';
import { type StoreFault, storeFolder, type Warn } from '../saves/stored-games.ts';
import type { Host } from '../terminal/host.ts';
import type { FrontEnd } from '../ui/front-end.ts';
import type { LiveUi } from '../ui/live/live-ui.ts';
import type { Services } from '../ui/live/runtime.ts';
import type { Menus } from '../ui/menus.ts';
import { LettersDialogue } from '../ui/plain/letters.ts';
import { SymbolsDialogue } from '../ui/plain/symbols.ts';
import { SPOKEN } from '../ui/spoken/spoken-words.ts';
import { ENGLISH, type Words } from '../ui/words/english.ts';
import { Notices } from './notices.ts';
import { commandName } from './shell.ts';

export type FrontEndName = 'live' | 'plain' | 'spoken';

export interface SessionOptions {
  readonly frontEnd: FrontEndName;
  /** Which specification's words the plain front end uses. */
  readonly dialogue: 'letters' | 'symbols';
  readonly withReview: boolean;
  /** Something about the command line that the players should hear. */
  readonly warning?: string;
}

export interface Session {
  readonly host: Host;
  readonly frontEnd: FrontEndName;
  readonly ui: FrontEnd;
  /** The same front end, if it is the full-screen one. */
  readonly live?: LiveUi;
  /** The plain dialogue has no menus, so it never reaches a place that needs them. */
  readonly menus: Menus;
  readonly words: Words;
  readonly notices: Notices;
  /** The folder that holds all that is stored. */
  readonly store: string;
  readonly saver: Saver;
  readonly archive: Archive;
  readonly preferences: PreferencesFile;
  readonly clock: PlayClock;
  readonly evening: Evening;
  close(): Promise<void>;
}

export async function openSession(options: SessionOptions, host: Host): Promise<Session> {
  const { frontEnd, warning } = options;
  const notices = new Notices(host, frontEnd === 'live');
  const warn: Warn = (fault) =>
    notices.warn(storeFaultText(fault), (words) => words.warning(storeFaultText(fault, words)));
  const store = storeOf(host);
  const clock = new PlayClock(host.clock.now);
  const preferences = new PreferencesFile(store, warn);
  // Scripts and tests leave no trace, unless they say where.
  const saver = new Saver(host.stdin.isTTY || host.env.MEMORY_GAME_HOME ? store : undefined, warn);
  const closing = new AbortController();
  host.ending.addEventListener('abort', () => closing.abort());

  const { ui, live, menus } = await openFrontEnd(options, host, { clock, notices, preferences });
  if (warning) notices.warn(warning, (words) => words.warning(warning));
  const currentWords = (): Words => live?.pages.theme.words ?? (frontEnd === 'spoken' ? SPOKEN : ENGLISH);
  return {
    host,
    frontEnd,
    ui,
    live,
    get menus() {
      if (!menus) throw new Error('the plain dialogue has no menus');
      return menus;
    },
    get words() {
      return currentWords();
    },
    notices,
    store,
    saver,
    archive: new Archive(store, closing.signal, () => preferences.current),
    preferences,
    clock,
    evening: new Evening(),
    async close() {
      closing.abort();
      preferences.flush();
      await ui.close();
      notices.printInShell();
      if (saver.canResume)
        host.stdout.write(`${currentWords().gameIsSaved(commandFor(host, frontEnd, 'resume'))}\n`);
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

/** Only the front end that is wanted is loaded. */
async function openFrontEnd(
  { frontEnd, dialogue, withReview }: SessionOptions,
  host: Host,
  services: Services,
): Promise<{ ui: FrontEnd; live?: LiveUi; menus?: Menus }> {
  if (frontEnd === 'plain')
    return { ui: new (dialogue === 'letters' ? LettersDialogue : SymbolsDialogue)(host, withReview) };
  if (frontEnd === 'spoken') {
    const ui = new (await import('../ui/spoken/spoken-ui.ts')).SpokenUi(host, withReview);
    return { ui, menus: ui };
  }
  const live = new (await import('../ui/live/live-ui.ts')).LiveUi(host, services);
  await live.loadLanguage();
  return { ui: live, live, menus: live.pages };
}
